"""Finds logs, recognises their formats, and streams the calls or eval runs of many at once."""
