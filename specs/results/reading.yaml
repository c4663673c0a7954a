kind: results
doc: "What was read from logs, and what was left out."
results:
  Skipped:
    doc: A file or a line that was not read.
    fields:
      path: {type: text, doc: The file.}
      line: {type: optional count, doc: "The line, or null for the whole file."}
      why: {type: text, doc: The reason.}
  LeftOut:
    doc: The parts of the logs that could not be read.
    fields:
      skipped_lines: {type: count, doc: Lines that were skipped.}
      skipped_files: {type: count, doc: Files that were skipped.}
      skipped_runs: {type: count, doc: Eval runs that were skipped.}
      unread_calls: {type: count, doc: Calls in a form that navin cannot read.}
      skipped: {type: list of Skipped, doc: "The first of all those, each with its reason."}
      ignored_keys: {type: map of count, doc: "The keys of plain calls that navin does not know, with the number of calls that have each."}
  SessionFolder:
    doc: A checkout in which some of the project's sessions ran.
    fields:
      folder: {type: text, doc: Its path.}
      sessions: {type: count, doc: How many ran there.}
      removed: {type: bool, doc: Whether the folder is gone.}
  Unsure:
    doc: What a report adds if sessions of removed folders may be the project's.
    fields:
      unsure_sessions: {type: count, sometimes: true, doc: "The sessions that were passed over because their folder is gone, although they may be the project's. `--with-removed` reads them."}
  WithRemoved:
    doc: What `--with-removed` adds to a report.
    fields:
      with_removed: {type: bool, sometimes: true, doc: "It is present, and true, with that option."}
  LogsRead:
    doc: The logs that were read.
    extends: [LeftOut, Unsure]
    fields:
      files: {type: count, doc: How many.}
      formats: {type: map of count, doc: How many of each format.}
      found_in: {type: list of SessionFolder, sometimes: true, doc: "Where their sessions ran, if navin found the logs by itself. `scan --all` leaves this key out."}
      replayed: {type: count, doc: Calls or runs that repeat those of another log.}
      without_result: {type: count, doc: Calls that have no result in any log.}
      passed_over: {type: count, doc: "Logs that were not read although they may be the project's. With `scan --all`, those that name no folder."}
      passed_over_logs: {type: list of Skipped, doc: The first of those.}
  CallsRead:
    doc: The tool calls that were read.
    extends: [LogsRead]
    fields:
      calls: {type: count, doc: How many.}
      useless: {type: count, doc: "The calls that ended in not found, denied or a timeout."}
      sessions: {type: count, doc: The sessions that made the calls.}
      unanswered: {type: count, doc: Calls that a person refused or that were cancelled. They are left out.}
  RunCounts:
    doc: The size of some eval runs.
    fields:
      steps: {type: count, doc: The steps of all the runs.}
      episodes: {type: count, doc: The runs.}
      passed: {type: count, doc: The runs that passed.}
      cases: {type: count, doc: The cases that they ran.}
      heldout_cases: {type: count, doc: The cases that are held out for the exam.}
  RunLogsRead:
    doc: The eval logs that were read.
    extends: [LogsRead]
    fields:
      unscored: {type: count, doc: Runs with no pass or fail. They are left out.}
  RunsRead:
    doc: The eval runs that were read.
    extends: [RunCounts, RunLogsRead]
