kind: host
doc: An open-source coding agent. navin reads its database, also while it runs, and the files of `opencode export`.
title: OpenCode
tried: "opencode-ai@1.19.5"
transcripts: "`~/.local/share/opencode/opencode.db`. `$XDG_DATA_HOME` and `$OPENCODE_DB` move it."
hook_file: .opencode/plugins/navin.js
server_file: .opencode/plugins/navin.js
user_hook_file: plugins/navin.js
user_server_file: plugins/navin.js
hook_file_is_personal: true
instructions:
  shared: "`AGENTS.md`. Without one, `CLAUDE.md`, and then `CONTEXT.md`."
  personal: "`.opencode/navin.local.md`, which it loads only while navin is connected"
  global: "`~/.config/opencode/AGENTS.md`. Without one, `~/.claude/CLAUDE.md` if you have that."
approvals: OpenCode loads the plug-in when it next starts. It then fetches its own plug-in library from npm, once.
user_approvals: OpenCode loads the plug-in when it next starts. It then fetches its own plug-in library from npm, once.
runs_in_background: true
events:
  chat.message: prompt
  tool.execute.after: call
  message.part.updated: call
  session.status: stop
  session.compacted: start
forgets_after: [compact]
adds:
  tool_names:
    groups:
      edit_file: [apply_patch, patch, multiedit]
      list_dir: [list]
      web_fetch: [webfetch]
      web_search: [websearch]
      agent: [task]
  argument_names:
    groups: {pattern: [oldstring], patch: [patchtext]}
  incidental_arguments:
    words: [newstring]
  bookkeeping:
    words: [todowrite, todoread]
  tool_actions:
    groups: {ask: [question]}
  own_prefix:
    patterns: ['\Anavin_']
    matches: [navin_policy_next]
  instruction_files:
    words: [.opencode/navin.local.md, .opencode/agents/*.md, .opencode/commands/*.md, .opencode/skills/*/SKILL.md]
  envelope:
    patterns: ['</?(?:shell|bash)_metadata>']
    matches: [<shell_metadata>]
  no_answer:
    patterns:
      - '\A(?:Error: )?(?:The user (?:rejected permission|dismissed this question)|Tool execution (?:aborted|interrupted))'
      - 'User (?<![^\n]User )aborted the command\Z'
    matches: [The user rejected permission to use this specific tool call., "(no output)\nUser aborted the command"]
  host_denial:
    patterns: ['\A(?:Error: )?The user has specified a rule']
    matches: [The user has specified a rule which prevents you from using this specific tool call.]
  host_timeout:
    patterns: [' tool terminated command after exceeding timeout \d+ ms.*\Z']
    matches: [shell tool terminated command after exceeding timeout 500 ms.]
signals:
  edit-before-read:
    - match: '\A(?:Error: )?You must read (?:the )?file .* before overwriting'
      says: You must read file a.ts before overwriting it.
      unlike: You must read the docs before overwriting a template.
  edit-after-change:
    - match: '\A(?:Error: )?File .* has been modified since it was last read'
      says: File a.ts has been modified since it was last read.
      unlike: File a.ts has been modified by the formatter.
  edit-mismatch:
    - match: '\A(?:Error: )?(?:Could not find|Found multiple matches for) oldString'
      says: Could not find oldString in the file.
      unlike: Could not find a.ts in the project.
  unavailable-tool:
    - match: 'Model tried to call unavailable tool'
      says: Model tried to call unavailable tool 'lookup'.
      unlike: The model behind the tool 'lookup' is unavailable.
  invalid-arguments:
    - match: '\AThe \S+ tool was called with invalid arguments'
      says: "The read tool was called with invalid arguments: no path"
      unlike: The read tool was called with a path that is a socket
tells: [edit-before-read]
lines:
  wrong-folder: Set `workdir` on a command that belongs in a sub-folder, and give its paths from there.
remedies:
  zsh-options:
    - writes:
        "{zsh}/.zshenv": "if [[ ! -o interactive && -n ${OPENCODE-} ]]; then setopt no_nomatch no_equals; fi # navin"
      needs_posix: true
      side_effects: ["It holds in all your projects, and for the zsh scripts that the agent starts."]
