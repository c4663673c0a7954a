kind: vocabulary
doc: What a call can answer, and what an answer can be about.
entries:
  call_class:
    doc: >-
      Every answered call has exactly one class. The host's error flag and the exit status decide first, so reading a file
      that holds "permission denied" is `ok`. Behind a pipe or `|| true`, a call has failed if its output is short, is only
      an error and names the command, or if it holds the distinct message of a known cause. Where the command prints files
      or logs, that message must quote the call. A hidden status never proves that something worked. A call that a person
      refused or interrupted, or that was cancelled, has no class and no row.
    terms:
      ok: It answered.
      changed: A write succeeded.
      empty: It answered with nothing, as a search without a match does.
      not_found: A file, program, module, script, skill or URL is missing, or a program does not know an option or some syntax.
      denied: A permission, a sandbox or a standing rule refused it.
      timeout: It ran out of time.
      error: It ran and failed in any other way.
  useless:
    doc: The world did not move and the answer was a refusal. Advice tries to spare these calls.
    sequence: [not_found, denied, timeout]
  subject_kind:
    doc: A subject is the thing that a call depends on. It is the same across tools, worktrees and machines.
    terms:
      program: A program, such as `python`.
      command: A program with its sub-command, module or script, such as `make serve`.
      path: A file or folder that must exist.
      target: A file that is written.
      host: The host of a URL.
      skill: A skill or a kind of subagent.
      tool: A whole tool.
  trait_kind:
    doc: A trait is a part of how a call is made. The same subject may fail with it and work without it.
    terms:
      option: An option of a command, such as `-A`.
      field: A field that an option asks for, such as `merged` in `--json title,merged`.
      argument: An argument of a tool.
      variable: An environment variable that the command line sets.
      folder: The folder in which a command runs.
      wrapper: A program that runs the command, such as `timeout`.
      earlier: A command that comes before another in the same line.
      word: A command with its first words, which may be sub-commands or values. It is never stored by name.
      work: The program is run for work, and not to look at something or with a script on the command line.
      quoting: The command quotes one of its words.
      form: A way of writing a call that a cause describes, such as a pattern without quotes.
