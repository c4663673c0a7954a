"""Connects Claude Code, Codex and Gemini CLI to a project, and serves its tools over MCP."""
