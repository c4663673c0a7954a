"""Reads and changes the files in which agents find their instructions."""
