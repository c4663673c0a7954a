kind: vocabulary
doc: What a call can answer, and what an answer can be about.
entries:
  call_class:
    doc: Every answered call has exactly one class.
    terms:
      ok: It answered.
      changed: A write succeeded.
      empty: It answered with nothing, as a search without a match does.
      not_found: A file, program, module, sub-command, script, target, skill or URL is missing.
      denied: A permission or a standing rule refused it.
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
