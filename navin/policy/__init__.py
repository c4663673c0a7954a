"""Two documented paths: the training process and the bundled cases. The rest is in `navin.learners.policy`."""
