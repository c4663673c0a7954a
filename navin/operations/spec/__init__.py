"""The commands of `navin spec`."""
