kind: host
doc: A small open-source coding agent, extended in JavaScript.
title: pi
tried: "@earendil-works/pi-coding-agent@1.11.0"
transcripts: "`~/.pi/agent/sessions`, `$PI_CODING_AGENT_DIR/sessions`, or the folder that `sessionDir` or `$PI_CODING_AGENT_SESSION_DIR` names"
hook_file: .pi/extensions/navin.js
server_file: .pi/mcp.json
user_hook_file: extensions/navin.js
user_server_file: mcp.json
hook_file_is_personal: true
instructions:
  shared: "The first that exists of `AGENTS.override.md`, `AGENTS.md` and `CLAUDE.md`"
  personal: "`.pi/APPEND_SYSTEM.md`, which it reads in a trusted project. navin makes none that would hide your own in `~/.pi/agent`."
  global: "`~/.pi/agent/AGENTS.md`, or the file that takes its place there"
approvals: pi loads a project's extensions and MCP servers once you trust the project. In a running session, type `/reload`.
user_approvals: pi loads the extension when it next starts, or when you type `/reload`.
runs_in_background: true
events:
  before_agent_start: prompt
  tool_result: call
  turn_end: call
  agent_end: stop
  session_compact: start
forgets_after: [compact]
entries:
  exit_footer:
    doc: The last line of a command that failed.
    patterns: ['\ACommand exited with code (?P<code>-?\d{1,10})\Z']
    matches: [Command exited with code 127]
adds:
  tool_names:
    groups: {find_files: [find]}
  bookkeeping:
    words: [codemode, tool_search]
  own_prefix:
    patterns: ['\Amcp__navin__']
    matches: [mcp__navin__policy_next]
  instruction_files:
    words: [.pi/APPEND_SYSTEM.md, .pi/SYSTEM.md, .pi/prompts/*.md, .pi/skills/*/SKILL.md]
  no_answer:
    patterns: ['Command (?<![^\n]Command )aborted\Z', '\A(?:Operation aborted|Skipped due to queued user message)']
    matches: ["started\n\nCommand aborted", Operation aborted]
  host_denial:
    patterns: ['\ATool execution was blocked']
    matches: [Tool execution was blocked]
signals:
  edit-mismatch:
    - match: '\ACould not find (?:the exact text|edits\[\d+\]) in '
      says: Could not find the exact text in a.txt.
      unlike: Could not find the file a.txt.
  invalid-arguments:
    - match: '\AValidation failed for tool '
      says: 'Validation failed for tool "read":'
      unlike: 'Validation failed for the record "read":'
  unavailable-tool:
    - match: '\ATool [\w.-]+ not found\Z'
      says: Tool lookup not found
      unlike: "Tool lookup failed: index not ready"
