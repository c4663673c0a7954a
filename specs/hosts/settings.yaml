kind: vocabulary
doc: What `connect` writes, and where.
entries:
  hook_files:
    doc: The project's file that holds a host's hooks.
    texts: {claude-code: .claude/settings.local.json, codex: .codex/hooks.json, gemini-cli: .gemini/settings.json}
  server_files:
    doc: The project's file that holds its MCP servers.
    texts: {claude-code: .mcp.json, codex: .codex/config.toml, gemini-cli: .gemini/settings.json}
  matchers:
    doc: Events of which navin wants only some.
    texts: {PreCompress: manual}
  approvals:
    doc: What the host wants a person to approve. navin approves nothing itself.
    texts:
      claude-code: Claude Code asks you to trust this folder, and to approve the MCP server `navin` and its tools.
      codex: >-
        Trust this project in Codex, then approve navin's hooks in `/hooks`, and again after each change.
        Until then `codex exec` skips them silently.
      gemini-cli: Gemini CLI runs a project's hooks and MCP servers only in a folder that you trust, and warns about new hooks.
