"""What happens at a prompt, after a call and at the end of a turn. Hooks and the Python API both use it."""
