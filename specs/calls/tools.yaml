kind: vocabulary
doc: Each host's tools and arguments, in navin's own names. Host names are matched in lower case.
entries:
  tool_names:
    doc: navin's name for each host's tool. A tool that is not listed keeps its name.
    groups:
      exec:
        [exec, bash, shell, sh, exec_command, shell_command, local_shell, container.exec, run_shell_command,
         run_command, run_shell, execute_command, execute_bash, run_terminal_cmd, terminal]
      read_file: [read_file, read, readfile, view_file, view_image, read_text_file, notebookread]
      edit_file: [edit_file, edit, multiedit, notebookedit, replace, str_replace, apply_patch]
      write_file: [write_file, write, writefile, create_file]
      delete_file: [delete_file, remove_file]
      grep: [grep, grep_search, search_file_content, grep_files]
      find_files: [find_files, glob, file_search]
      list_dir: [list_dir, ls, list_directory, list_files]
      web_fetch: [web_fetch, webfetch, fetch, fetch_url, http_get]
      web_search: [web_search, websearch, google_web_search]
      skill: [skill, activate_skill]
      agent: [agent, task, spawn_agent]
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
  patched_file:
    doc: How a patch names a file, and whether it adds it.
    patterns: ['(?m:^\*\*\* (?P<verb>Add|Update|Delete) File: (?P<path>.+)$)']
    matches: ["*** Begin Patch\n*** Update File: a.py\n@@"]
  worktree:
    doc: Folders inside a project that hold another checkout of it.
    patterns: ['^(?:\.worktrees|\.claude/worktrees)/[^/]+(?:/|$)']
    matches: [.worktrees/2/src/a.py, .claude/worktrees/agent-1]
    misses: [src/worktrees/a.py]
