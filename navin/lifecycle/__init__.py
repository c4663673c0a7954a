"""What every learner shares: log, frozen set, checkpoints, activation, gate and kill switch."""
