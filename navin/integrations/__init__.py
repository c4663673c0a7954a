"""Translations between navin and the outside: hosts, their hooks, agent frameworks and MCP."""
