kind: host
doc: Google's coding agent.
title: Gemini CLI
tried: "@google/gemini-cli@0.72.0"
transcripts: "`~/.gemini/tmp`, and `~/.cache/.gemini/tmp` under the macOS sandbox. `$GEMINI_CLI_HOME` takes the place of `~`."
hook_file: .gemini/settings.json
server_file: .gemini/settings.json
user_hook_file: settings.json
user_server_file: settings.json
transcript_days: 30
instructions:
  shared: "`GEMINI.md`, a file that it imports, or one that `context.fileName` names"
  personal: "Its private memory of the project, `~/.gemini/tmp/PROJECT/memory/MEMORY.md`"
  global: "`~/.gemini/GEMINI.md`"
approvals: Gemini CLI runs a project's hooks and MCP servers only in a folder that you trust, and warns about new hooks.
user_approvals: Gemini CLI starts MCP servers only in a folder that you trust.
runs_in_background: false
events:
  BeforeAgent: prompt
  AfterTool: call
  AfterAgent: stop
  PreCompress: start
# An `auto` PreCompress comes before every request, so only the transcript shows an automatic compaction.
matchers: {PreCompress: manual}
forgets_after: [manual]
adds:
  tool_names:
    groups:
      exec: [run_shell_command]
      edit_file: [replace]
      grep: [grep_search, search_file_content]
      list_dir: [list_directory]
      web_search: [google_web_search]
      skill: [activate_skill]
  bookkeeping:
    words: [write_todos]
  tool_actions:
    groups: {ask: [ask_user]}
  own_prefix:
    patterns: ['\Amcp_navin_']
    matches: [mcp_navin_policy_next]
  instruction_files:
    words: [GEMINI.md, "*/GEMINI.md", "*/*/GEMINI.md"]
  worktree:
    patterns: ['^\.gemini/worktrees/[^/]+(?:/|$)']
    matches: [.gemini/worktrees/search]
  no_answer:
    patterns: ['\A(?:\[Operation Cancelled\]|User (?:cancelled|denied|rejected)|Command was cancelled by user)']
    matches: ["[Operation Cancelled] Reason: no"]
  host_denial:
    patterns: ['\ATool execution (?:for .* )?denied by policy|\APath not in workspace']
    matches: [Tool execution denied by policy.]
  host_timeout:
    patterns: ['Command (?<![^\n]Command )was automatically cancelled because it exceeded the timeout']
    matches: [Command was automatically cancelled because it exceeded the timeout of 5 minutes]
  unfinished:
    patterns: ['\ACommand (?:is running in|moved to) background']
    matches: [Command moved to background]
signals:
  outside-workspace:
    - match: '\APath not in workspace'
      says: "Path not in workspace: /etc/hosts"
      unlike: "Path not in the index: /etc/hosts"
tells: [edit-before-read, waits-for-pager, keeps-watching]
remedies:
  no-git-editor:
    - writes:
        .gemini/.env: GIT_EDITOR=true
      yields_to_environment: true
      hides: [.env, .gemini/.env]
      side_effects: ["Gemini CLI loads only the first `.env` that it finds, so `.gemini/.env` would hide one that you add later. `navin doctor` notices that."]
