"""The commands that `navin agi world` and `navin agi policy` share."""
