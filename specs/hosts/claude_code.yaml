kind: host
doc: Anthropic's coding agent.
title: Claude Code
tried: "@anthropic-ai/claude-code@2.1.358"
transcripts: "`~/.claude/projects`, or `$CLAUDE_CONFIG_DIR/projects`"
hook_file: .claude/settings.local.json
server_file: .mcp.json
user_hook_file: settings.json
user_server_file: .claude.json
hook_file_is_personal: true
shares_hooks_with_worktrees: true
project_variable: CLAUDE_PROJECT_DIR
transcript_days: 30
instructions:
  shared: "`CLAUDE.md`, or a file that it imports. Without one, `AGENTS.md`. Where a `CLAUDE.md` in another folder, `instructionFiles` or `claudeMdExcludes` keeps those from loading, `.claude/rules/navin.md`."
  personal: "`CLAUDE.local.md`. Without a `CLAUDE.md` that would hide `AGENTS.md`, so it is then `.claude/rules/navin.local.md`."
  global: "`~/.claude/CLAUDE.md`"
approvals: Claude Code asks you to trust this folder. If you use navin's MCP server, it also asks you to approve that and its tools.
user_approvals: If you use navin's MCP server, Claude Code asks you to approve its tools when it first uses them.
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
  foreign_fields:
    doc: Other agents run the hooks in its settings too, and send these. Such an event is ignored.
    words: [timestamp, tool_result, tool_output, conversation_id, sessionId]
  own_fields:
    doc: An event with one of these is its own, whatever else it has.
    words: [permission_mode, prompt_id]
  standing_denials:
    doc: The kinds of refusal that no person gave at the time.
    words: [permission-rule, automode-blocked]
  standing_sources:
    doc: The same, as its spans name them.
    words: [config, hook]
  failed_fetch:
    doc: A page that was not fetched, although the tool reports a success.
    patterns: ['\AThe server returned HTTP (?P<code>\d{3})\b']
    matches: [The server returned HTTP 404 Not Found.]
  stopped_search:
    doc: A search that was stopped before it found anything, although the tool reports a success.
    patterns: ['\A(?:No \w+ found\W*)?\(?The search stopped before it finished(?P<interrupted>, because a new message)?']
    matches: ["The search stopped before it finished, most likely at its time limit"]
    misses: ["a.py\nThe search stopped before it finished"]
  span_arguments:
    doc: The attributes of a span that hold a tool's argument, by that argument.
    groups: {command: [full_command, bash_command], file_path: [file_path], skill: [skill_name], subagent_type: [subagent_type]}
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
  instruction_files:
    words: [CLAUDE.md, CLAUDE.local.md, .claude/CLAUDE.md, .claude/AGENTS.md, "*/CLAUDE.md", "*/*/CLAUDE.md", .claude/rules/**/*.md, .claude/commands/**/*.md, .claude/skills/*/SKILL.md, .claude/agents/*.md]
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
      - '\APermission to (?:use|read|edit|write) (?s:.*)has been denied|\APermission for this (?:action|command) (?:was|has been) denied'
      - '\APreToolUse:\S+ hook (?:error|blocking error)'
      - '\A[\w ]+ requested permissions to .* haven.t granted'
      - '\A(?:This command requires approval|This Bash command contains .* requires? approval|Blocked: )'
      - '\A.* was blocked\. For security|\AFile is in a directory that is denied'
    matches:
      - Permission to use Bash with command rm x has been denied.
      - Claude requested permissions to use Bash, but you haven't granted it yet.
      - This command requires approval
      - "PreToolUse:Bash hook error: [./guard.sh]: no"
      - File is in a directory that is denied by your permission settings.
  host_timeout:
    patterns: ['Command (?<![^\n]Command )did not complete within its \S+ timeout and was moved to the background.*\Z']
    matches: [Command did not complete within its 1s timeout and was moved to the background (ID b1).]
  unfinished:
    patterns: ['Command (?<![^\n]Command )(?:running in background with ID|was moved to the background \(ID|was manually backgrounded)']
    matches:
      - "Command running in background with ID: b1"
      - "Command was moved to the background (ID: b1)."
      - "Listening\nCommand was manually backgrounded by user with ID: b1"
signals:
  edit-before-read:
    - match: '\AFile has not been read yet'
      says: File has not been read yet. Read it first before writing to it.
      unlike: File has not been written because the disk is full.
  edit-after-change:
    - match: '\AFile has been (?:modified since read|unexpectedly modified)'
      says: File has been modified since read, either by the user or by a linter.
      unlike: File has been moved or deleted since it was listed.
  file-too-large:
    - match: '\AFile content \(.*\) exceeds maximum allowed'
      says: File content (467.7KB) exceeds maximum allowed size (256KB).
      unlike: File content (binary) cannot be shown.
  edit-outside-worktree:
    - match: '\AThis (?:background session hasn.t isolated its changes|session is now isolated in )'
      says: This background session hasn't isolated its changes yet.
      unlike: This session is now read-only.
  long-sleep:
    - match: '\ABlocked: (?:standalone )?sleep \d'
      says: "Blocked: sleep 60 followed by: tail -5 build.log."
      unlike: {run: sleep 2; tail -5 build.log, says: "Blocked: tail may not read build.log"}
  guard-hook:
    - match: '\APreToolUse:\S+ hook (?:error|blocking error)'
      says: "PreToolUse:Bash hook error: [./guard.sh]: no"
      unlike: "PostToolUse:Bash hook error: [./format.sh]: no formatter"
  needs-approval:
    - match: '\A(?:This command requires approval|This Bash command contains .* requires? approval|[\w ]+ requested permissions to )'
      says: This command requires approval
      unlike: "Error: this plan requires approval in the web console"
  unknown-argument:
    - match: 'An unexpected parameter `(?P<name>[\w-]+)` was provided'
      says: "InputValidationError: failed:\nAn unexpected parameter `colour` was provided"
      unlike: "InputValidationError: failed:\nThe required parameter `colour` is missing"
  wrong-argument-type:
    - match: 'The parameter `(?P<name>[\w-]+)` type is expected as'
      says: "InputValidationError: failed:\nThe parameter `limit` type is expected as `number`"
      unlike: "InputValidationError: failed:\nThe required parameter `limit` is missing"
tells: [edit-before-read, long-sleep]
lines:
  # A team shares this line, and for those who have the setting, the folder does not last.
  wrong-folder: Give `cd` an absolute path, or use it inside parentheses, since the folder may last into your next command.
start_up:
  writes:
    .claude/settings.local.json: env.CLAUDE_ENV_FILE={project}/.claude/navin/env.sh
  needs_posix: true
  yields_to_environment: true
  also_set_in: [.claude/settings.json, "{user}/settings.json"]
  side_effects: ["Claude Code runs `.claude/navin/env.sh` before each command. If you move the project, run `navin doctor`."]
remedies:
  zsh-options:
    - uses_start_up: true
      writes:
        .claude/navin/env.sh: 'if [ -n "${ZSH_VERSION-}" ]; then setopt no_nomatch no_equals; fi'
    - writes:
        "{zsh}/.zshenv": "if [[ ! -o interactive && -n ${CLAUDECODE-} ]]; then setopt no_nomatch no_equals; fi # navin"
      needs_posix: true
      side_effects: ["It holds in all your projects, and for the zsh scripts that the agent starts."]
  reset-folder:
    - writes:
        .claude/settings.local.json: env.CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR=1
      yields_to_environment: true
      also_set_in: [.claude/settings.json, "{user}/settings.json"]
  python-name:
    - uses_start_up: true
      writes:
        .claude/navin/bin/python: |
          #!/bin/sh
          exec python3 "$@"
        .claude/navin/env.sh: 'export PATH="$PATH:${CLAUDE_ENV_FILE%/*}/bin"'
      rule_files: [.claude/settings*.json, "{user}/settings.json"]
      restricting_rule: '"(?:deny|ask)"\s*:\s*\[(?:\s*"(?:[^"\\]|\\.)*"\s*,)*?\s*"(?:[^"\\]|\\.)*PROGRAM'
