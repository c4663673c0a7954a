kind: records
doc: What `navin fix` remembers. It holds no line that a person wrote.
records:
  Swap:
    doc: One name that was replaced in a line.
    fields:
      column: {type: count, doc: Where the new name starts.}
      length: {type: count, doc: Its length.}
      old: {type: text, doc: The name that stood there.}
  PastSessions:
    doc: The latest sessions of one host and model before a fix. Hosts delete their transcripts, and `navin effect` needs them later.
    sparse: true
    fields:
      host: {type: text, default: "", doc: "The host, if the logs name it."}
      model: {type: text, default: "", doc: "The model, if the logs name it."}
      made: {type: text, doc: "One character for each session, the earliest first. It is `x` if the session had the mistake, and a full stop if not."}
  Fix:
    doc: One change to one file, or one finding that was dismissed.
    sparse: true
    fields:
      run: {type: text, doc: "When the command began, in UTC. It is empty for `beliefs --discard`, which `fix --undo` does not take back."}
      id: {type: text, doc: The finding.}
      action: {type: Action, doc: What was done.}
      last: {type: text, default: "", doc: When the mistake had last been made.}
      aliases: {type: list of text, default: [], doc: "The other ids of a finding that was dismissed, by which advice knows its mistakes."}
      worktree: {type: text, default: "", doc: "The worktree, unless it was the project's own folder."}
      file: {type: text, default: "", doc: "The file, from the checkout if it lies there."}
      created: {type: bool, default: false, doc: Whether navin created the file.}
      had_block: {type: bool, default: false, doc: "Whether the file had an empty block of the person's, which stays."}
      digest: {type: text, default: "", doc: The hash of the line as navin left it.}
      number: {type: count, default: 0, doc: The number of a mended line.}
      copies: {type: count, default: 0, doc: How many lines of the file already read like the mended one.}
      swaps: {type: list of Swap, default: [], doc: What changed in a mended line.}
      line: {type: text, default: "", doc: "A line of navin's own that was removed, or the part of a setting that was written."}
      was_absent: {type: bool, default: false, doc: Whether a missing program was also missing from the person's PATH.}
      hosts: {type: list of text, default: [], doc: The hosts that load the file.}
      setting: {type: text, default: "", doc: The remedy that a setting belongs to.}
      new_tables: {type: count, default: 0, doc: How many of the tables around a setting's key navin created.}
      before: {type: list of PastSessions, default: [], doc: The sessions between the finding and the fix.}
      sessions_before: {type: count, default: 0, doc: "Their number, which earlier releases noted in their place."}
      mistakes_before: {type: count, default: 0, doc: Those of them that had the mistake.}
      was_idle: {type: bool, default: false, doc: "Whether a line was removed for changing nothing, so that plain `--yes` does not add it again."}
      is_pending: {type: bool, default: false, doc: "Whether navin was making this change or taking it back, so that only its file can say if it stands."}
  Fixes:
    doc: The file `fixes/done.json`.
    schema: fixes
    example:
      {v: 1, fixes: [{run: "2026-01-05T09:30:00.000Z", id: missing-path-617983, action: add, file: AGENTS.md, digest: 9f2c4e1ab07d3856}]}
    version: 1
    fields:
      fixes: {type: list of Fix, doc: "Those that have not been undone, oldest first."}
