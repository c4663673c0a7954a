"""Ties the sessions of folders that are gone to their projects."""
