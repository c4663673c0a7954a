"""Adapters that add navin to an agent framework in one line."""
