"""The two learners, and the mixer that combines the count tables of each."""
