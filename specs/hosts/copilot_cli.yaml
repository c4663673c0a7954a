kind: host
doc: GitHub's coding agent for the terminal.
title: Copilot CLI
tried: "@github/copilot@1.0.102"
transcripts: "`~/.copilot/session-state`, or `$COPILOT_HOME/session-state`"
hook_file: .github/hooks/navin.json
server_file: .github/mcp.json
user_hook_file: hooks/navin.json
user_server_file: mcp-config.json
hook_file_is_personal: true
instructions:
  shared: "`AGENTS.md`, `.github/copilot-instructions.md`, `CLAUDE.md` or `GEMINI.md`, which it all loads"
  personal: "`.github/instructions/navin.local.instructions.md`"
  global: "`~/.copilot/copilot-instructions.md`"
approvals: Copilot CLI runs a project's hooks and MCP servers only in a folder that you trust.
user_approvals: If you use navin's MCP server, Copilot CLI asks you to approve its tools when it first uses them.
runs_in_background: false
events:
  userPromptSubmitted: prompt
  postToolUse: call
  postToolUseFailure: call
  agentStop: stop
  preCompact: start
forgets_after: [manual, auto]
entries:
  ended:
    doc: The last line of a command that has ended.
    patterns: ['<(?:shellId: [^<>\n]* completed|exited|command with [^<>\n]* exited) with exit code (?P<code>-?\d{1,10})>\s*\Z']
    matches: ["<shellId: 0 completed with exit code 127>", "a\n<exited with exit code 0>"]
    misses: ["<exited with exit code 1>\nmore"]
  running:
    doc: The last line of a command that goes on.
    patterns: ['<command [a-z ]*with (?:shell|session)?[Ii]d: (?P<shell>[^\s>]+)[^<>\n]*>\s*\Z']
    matches: ["<command started in background with shellId: watch>", "<command with shellId: 8 is still running after 30 seconds.>"]
  polls:
    doc: The tools that bring more of a running command's output.
    words: [read_bash, write_bash, read_powershell, write_powershell]
  added_by_hooks:
    doc: Where the words of hooks begin in a result.
    patterns: ['\n\n(?:Tool "[^"\n]*" \w+\. )?Additional guidance from \w+ hooks']
    matches: ["a\n\nTool \"bash\" succeeded. Additional guidance from postToolUse hooks:\nb"]
adds:
  tool_names:
    groups:
      read_file: [view]
      write_file: [create]
      edit_file: [apply_patch]
      grep: [rg]
      agent: [task]
  argument_names:
    groups: {pattern: [old_str]}
  incidental_arguments:
    words: [new_str, initial_wait, shellid]
  bookkeeping:
    words: [report_intent, update_todo, read_bash, read_powershell]
  tool_actions:
    groups: {ask: [ask_user], stop: [task_complete]}
  own_prefix:
    patterns: ['\Anavin-']
    matches: [navin-policy_next]
  instruction_files:
    words: [.github/copilot-instructions.md, .github/instructions/**/*.instructions.md, .github/agents/*.md, .github/skills/*/SKILL.md]
  no_answer:
    patterns: ['\AThe user rejected this tool call']
    matches: [The user rejected this tool call.]
  host_denial:
    patterns: ['\APermission (?:to run this tool was denied|denied and could not request permission)|\ADenied by preToolUse hook']
    matches: ["Permission to run this tool was denied due to the following rules: `shell(git push)`"]
signals:
  guard-hook:
    - match: '\ADenied by preToolUse hook'
      says: Denied by preToolUse hook from "repo settings"
      unlike: Denied by the organization's content policy
  needs-approval:
    - match: '\APermission denied and could not request permission'
      says: Permission denied and could not request permission from user
      unlike: "Permission denied: the state file belongs to root"
  edit-mismatch:
    - match: '\A(?:No match|Multiple matches) found\Z'
      says: No match found
      unlike: {tool: lookup, args: {name: Ada}, says: No match found for that customer}
  unavailable-tool:
    - match: '\ATool \x27[^\x27]*\x27 does not exist'
      says: Tool 'lookup' does not exist.
      unlike: Tool 'lookup' does not accept an empty query.
tells: [waits-for-pager]
