kind: vocabulary
doc: Common tools and arguments, in navin's own names. They are matched in lower case, and each host's spec adds its own.
entries:
  tool_names:
    doc: navin's name for each host's tool. A tool that is not listed keeps its name.
    groups:
      exec: [exec, bash, shell, sh, run_command, run_shell, execute_command, execute_bash, run_terminal_cmd, terminal, powershell, pwsh]
      read_file: [read_file, read, readfile, view_file, read_text_file]
      edit_file: [edit_file, edit, str_replace]
      write_file: [write_file, write, writefile, create_file]
      delete_file: [delete_file, remove_file]
      grep: [grep]
      find_files: [find_files, glob, file_search]
      list_dir: [list_dir, ls, list_files]
      web_fetch: [web_fetch, fetch, fetch_url, http_get]
      web_search: [web_search]
      skill: [skill]
      agent: [agent]
  read_only_tools:
    doc: Only these can earn an "already seen" hint.
    words: [read_file, grep, find_files, list_dir, web_fetch, web_search]
  writing_tools:
    doc: Their success is `changed`, and their path is a target.
    words: [edit_file, write_file, delete_file]
  creating_tools:
    doc: Their path need not exist.
    words: [write_file]
  content_tools:
    doc: They return a document, whose text never says that a search was empty.
    words: [read_file, web_fetch]
  changing_tool:
    doc: An unlisted tool whose name starts with one of these verbs is a write.
    patterns:
      - '(?i:(?:^|__)(?:create|update|delete|remove|send|write|edit|book|cancel|modify|pay|insert|save|upload|rename|move|add|set)[_-](?!stdin$))'
    matches: [send_mail, mcp__tracker__create_issue]
    misses: [get_user, settings, address_lookup, write_stdin]
  argument_names:
    doc: The arguments that say what a call is about.
    groups:
      command: [command, cmd]
      folder: [workdir, cwd, directory]
      path: [file_path, path, absolute_path, notebook_path, filepath, filename, file, target_file, dir_path]
      pattern: [pattern, query, old_string]
      patch: [input, patch]
      url: [url, uri]
      skill: [skill, skill_name, subagent_type, agent_type]
  main_arguments:
    doc: The argument without which a call of one of these tools says nothing.
    texts: {exec: command, read_file: path, edit_file: path, write_file: path, delete_file: path, grep: pattern, find_files: pattern, web_fetch: url}
  patched_file:
    doc: How a patch names a file, and whether it adds it.
    patterns: ['(?m:^\*\*\* (?P<verb>Add|Update|Delete) File: (?P<path>.+)$)']
    matches: ["*** Begin Patch\n*** Update File: a.py\n@@"]
  worktree:
    doc: Folders inside a project that hold another checkout of it.
    patterns: ['^\.worktrees/[^/]+(?:/|$)']
    matches: [.worktrees/2/src/a.py]
    misses: [src/worktrees/a.py]
  caseless_roots:
    doc: Under these top folders of macOS, and on any drive of Windows, a project's folder is the same in any letter case.
    words: [users, volumes]
  linked_root:
    doc: On macOS, `/tmp`, `/var` and `/etc` are links into this folder.
    patterns: ['^/private(?=/(?:tmp|var|etc)(?:/|$))']
    matches: [/private/var/folders/a]
    misses: [/private/variants]
  instruction_files:
    doc: The files of a project in which agents find their instructions, as patterns. Each host's spec adds its own.
    words: [AGENTS.md, "*/AGENTS.md", "*/*/AGENTS.md", .agents/skills/*/SKILL.md, .cursorrules, .cursor/rules/*]
