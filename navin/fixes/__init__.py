"""Plans the fixes for findings, and makes them in the files where agents find their instructions."""
