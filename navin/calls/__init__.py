"""Reads one tool call: what it asks for, and what its answer means."""
