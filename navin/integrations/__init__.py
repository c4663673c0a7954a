"""Translations between navin and the outside: hosts, agent frameworks, logs and MCP."""
