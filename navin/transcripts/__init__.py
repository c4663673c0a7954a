"""Turns agents' logs into calls. Each format is recognised by its content and read as a stream."""
