"""The commands that only `navin agi world` has."""
