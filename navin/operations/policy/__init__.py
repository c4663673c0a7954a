"""The commands that only `navin agi policy` has."""
