"""What every learner shares: journal, frozen set, checkpoints, activation, gate and kill switch."""
