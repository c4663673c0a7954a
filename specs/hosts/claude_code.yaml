kind: host
doc: Anthropic's coding agent.
title: Claude Code
transcripts: "`~/.claude/projects`, or `$CLAUDE_CONFIG_DIR/projects`"
hook_file: .claude/settings.local.json
server_file: .mcp.json
approvals: Claude Code asks you to trust this folder, and to approve the MCP server `navin` and its tools.
runs_in_background: true
events:
  SessionStart: start
  UserPromptSubmit: prompt
  PostToolUse: call
  PostToolUseFailure: call
  PostToolBatch: call
  Stop: stop
forgets_after: [compact, clear]
entries:
  machine_prompt:
    doc: A prompt that no person wrote. It starts no turn.
    patterns: ['\A\s*<task-notification>']
    matches: ["<task-notification>\n<task-id>"]
adds:
  tool_names:
    groups:
      read_file: [notebookread]
      edit_file: [multiedit, notebookedit]
      web_fetch: [webfetch]
      web_search: [websearch]
      agent: [task]
  bookkeeping:
    words: [todowrite, todoread, taskcreate, taskupdate, tasklist, taskget, toolsearch]
  tool_actions:
    groups: {ask: [askuserquestion]}
  own_prefix:
    patterns: ['\Amcp__navin__']
    matches: [mcp__navin__policy_next]
  worktree:
    patterns: ['^\.claude/worktrees/[^/]+(?:/|$)']
    matches: [.claude/worktrees/agent-1]
  envelope:
    patterns:
      - '</?tool_use_error>'
      - 'S(?<![^\n]S)hell cwd was reset to .*'
      - '<system-reminder>(?s:.{0,2000}?)</system-reminder>'
    matches: [<tool_use_error>x, Shell cwd was reset to /a, "<system-reminder>a\nb</system-reminder>"]
    misses: [echo Shell cwd was reset to /a]
  no_answer:
    patterns:
      - '\A(?:Error: )?The user doesn.t want to '
      - '\APermission for this tool use was denied\. The tool use was rejected'
      - '\[Request interrupted by user'
      - '\ASibling tool call errored|\ACancelled: parallel tool call'
    matches:
      - The user doesn't want to take this action right now.
      - Permission for this tool use was denied. The tool use was rejected
      - "[Request interrupted by user for tool use]"
      - "Cancelled: parallel tool call Bash(ls) errored"
  host_denial:
    patterns:
      - '\APermission to (?:use|read|edit|write) (?s:.*)has been denied|\APermission for this action was denied'
      - '\A[\w ]+ requested permissions to .* haven.t granted'
      - '\A(?:This command requires approval|This Bash command contains .* requires? approval|Blocked: )'
      - '\A.* was blocked\. For security|\AFile is in a directory that is denied'
    matches:
      - Permission to use Bash with command rm x has been denied.
      - Claude requested permissions to use Bash, but you haven't granted it yet.
      - This command requires approval
      - File is in a directory that is denied by your permission settings.
  host_timeout:
    patterns: ['Command (?<![^\n]Command )did not complete within its \S+ timeout and was moved to the background.*\Z']
    matches: [Command did not complete within its 1s timeout and was moved to the background (ID b1).]
  unfinished:
    patterns: ['\ACommand running in background with ID']
    matches: ["Command running in background with ID: b1"]
