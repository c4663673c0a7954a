kind: host
doc: OpenAI's coding agent.
title: Codex
tried: "@openai/codex@0.177.3"
transcripts: "`~/.codex`, or `$CODEX_HOME`"
hook_file: .codex/hooks.json
server_file: .codex/config.toml
user_hook_file: hooks.json
user_server_file: config.toml
instructions:
  shared: "The first that exists of `AGENTS.override.md`, `AGENTS.md` and the names in `project_doc_fallback_filenames`. Codex reads 32 KiB in all, or `project_doc_max_bytes`, from the top folder down to the one in which it starts. In a long file the lines come first, and a line that would take the instructions over that size goes into the personal file."
  personal: "`developer_instructions` in `.codex/config.toml`, which Codex reads in a trusted project. That is left alone if you use the setting yourself."
  global: "`~/.codex/AGENTS.md`, or `AGENTS.override.md` there"
approvals: >-
  Trust this project in Codex, then approve navin's hooks in `/hooks`, and again after each change.
  Until then `codex exec` skips them silently.
user_approvals: Approve navin's hooks once in Codex's `/hooks`. Until then `codex exec` skips them silently.
runs_in_background: true
events:
  SessionStart: start
  UserPromptSubmit: prompt
  PostToolUse: call
  Stop: stop
forgets_after: [compact, clear]
entries:
  instruction_bytes: {doc: "It reads this much of a project's instructions, unless its settings say more.", value: 32768}
  first_version_with_records:
    doc: From this major and minor version on, the calls inside a script get records of their own, except in the legacy history mode.
    sequence: ["0", "148"]
  recorded_tool:
    doc: The tools whose calls get such a record.
    patterns: ['\A(?:exec_command\Z|shell_command\Z|apply_patch\Z|mcp__)']
    matches: [exec_command, mcp__docs__search]
    misses: [write_stdin]
  throwing_tools:
    doc: Their failure ends a script, so in one that ran to its end they worked.
    words: [apply_patch, update_plan, view_image]
  max_script_steps: {doc: "The calls of a script that takes more steps to follow are counted as unread.", value: 100000}
adds:
  tool_names:
    groups:
      exec: [exec_command, shell_command, local_shell, container.exec]
      read_file: [view_image]
      edit_file: [apply_patch]
      grep: [grep_files]
      agent: [spawn_agent]
  bookkeeping:
    words: [update_plan, write_stdin, tool_search]
  tool_actions:
    groups: {ask: [request_user_input]}
  own_prefix:
    patterns: ['\Amcp__navin__']
    matches: [mcp__navin__policy_next]
  instruction_files:
    words: [AGENTS.override.md]
  incidental_arguments:
    words: [yield_time_ms, max_output_tokens, prefix_rule]
  no_answer:
    patterns:
      - '\A(?:Wall time: .*\n)?aborted(?: by user|\Z)'
      - '\A(?:exec command |patch )?rejected by user|Rejected\(\W*rejected by user'
    matches: [aborted by user after 3.1s, exec command rejected by user]
  host_denial:
    patterns: ['\A(?:\w+ failed.*?(?:Sandbox\(?Denied|Rejected\()|patch rejected: |failed in sandbox)']
    matches: ["exec_command failed for `x`: SandboxDenied { message: y }"]
signals:
  sandbox:
    - match: '\A(?:\w+ failed.*?Sandbox\(?Denied|failed in sandbox)'
      says: "exec_command failed for `x`: SandboxDenied { message: y }"
      unlike: "exec_command failed for `x`: CreateProcess { message: too many open files }"
  closed-input:
    - match: '\Awrite_stdin failed: stdin is closed'
      says: "write_stdin failed: stdin is closed for this session"
      unlike: "write_stdin failed: Unknown process id 7"
lines:
  wrong-folder: Set `workdir` on a command that belongs in a sub-folder, and give its paths from there.
start_up:
  writes:
    .codex/navin/.zshenv: "if [[ -f ~/.zshenv ]]; then ZDOTDIR=~ source ~/.zshenv; fi"
    .codex/navin/.zprofile: "if [[ -f ~/.zprofile ]]; then ZDOTDIR=~ source ~/.zprofile; fi"
    .codex/navin/.zshrc: "if [[ -f ~/.zshrc ]]; then ZDOTDIR=~ source ~/.zshrc; fi"
    .codex/navin/.zlogin: "if [[ -f ~/.zlogin ]]; then ZDOTDIR=~ source ~/.zlogin; fi"
    .codex/config.toml: shell_environment_policy.set.ZDOTDIR={project}/.codex/navin
  needs_posix: true
  yields_to_environment: true
  also_set_in: ["{user}/config.toml", "{home}/.zshenv"]
  side_effects:
    - Codex's zsh starts from the files in `.codex/navin/`, which load your own. If you move the project, run `navin doctor`.
    - Codex reads the setting only in a project that you have trusted.
remedies:
  zsh-options:
    - uses_start_up: true
      writes:
        .codex/navin/.zshenv: setopt no_nomatch no_equals
    - writes:
        "{zsh}/.zshenv": "if [[ ! -o interactive && -n ${CODEX_THREAD_ID-} ]]; then setopt no_nomatch no_equals; fi # navin"
      needs_posix: true
      side_effects: ["It holds in all your projects, and for the zsh scripts that the agent starts."]
  no-git-editor:
    - writes:
        .codex/config.toml: shell_environment_policy.set.GIT_EDITOR=true
      also_set_in: ["{user}/config.toml"]
      side_effects: [Codex reads the setting only in a project that you have trusted.]
    - writes:
        "{user}/config.toml": shell_environment_policy.set.GIT_EDITOR=true
      also_set_in: [.codex/config.toml]
      side_effects: [It holds in all your projects.]
  python-name:
    - uses_start_up: true
      writes:
        .codex/navin/bin/python: |
          #!/bin/sh
          exec python3 "$@"
        .codex/navin/.zshenv: 'export PATH="$PATH:$ZDOTDIR/bin"'
      said: 'command not found: '
      rule_files: [.codex/rules/*.rules, "{user}/rules/*.rules"]
      restricting_rule: 'prefix_rule\((?=(?:(?!prefix_rule)[\s\S])*PROGRAM)(?:(?!prefix_rule)[\s\S])*(?:forbidden|prompt)'
