kind: results
doc: The result of `navin scan`.
results:
  Wording:
    doc: What navin says of a mistake in the terms of beliefs.
    fields:
      id: {type: text, doc: "Its id, which is the same on every machine."}
      key: {type: text, doc: "Its kind and its name, as `beliefs --discard` takes them."}
      kind: {type: text, doc: "The kind of thing that fails, such as `program`."}
      name: {type: text, doc: The thing that fails.}
      instead: {type: optional text, doc: The name that its fix puts in place of that one.}
      claim: {type: text, doc: What goes wrong.}
      fix: {type: optional text, doc: What navin recommends.}
      text: {type: text, doc: The claim and the fix together.}
  BeliefReport:
    doc: "A mistake that recurs, with how sure navin is of it."
    extends: [Wording]
    fields:
      cls: {type: text, doc: The class of the calls that fail.}
      verdict: {type: text, doc: "`held`, `recurring` or `lapsed`."}
      confidence: {type: real, doc: The estimated chance that the next such call fails.}
      calls: {type: count, doc: The calls that failed.}
      sessions: {type: count, doc: The sessions in which they failed.}
      last_failed: {type: text, doc: "When one last failed, in UTC."}
  ListedBelief:
    doc: A finding in the terms of beliefs.
    extends: [BeliefReport]
    fields:
      scope: {type: Scope, doc: Whether it is about the project or the machine.}
  FindingFacts:
    doc: "What a finding says, whatever the project's files hold."
    fields:
      id: {type: text, doc: "Its id, which is the same on every machine."}
      cause: {type: text, doc: Its cause in the catalogue.}
      text: {type: text, doc: What goes wrong.}
      worked: {type: optional text, doc: What the sessions did that worked.}
      fix: {type: optional text, doc: What navin recommends.}
      fix_from: {type: optional FixSource, doc: Where the fix comes from.}
      scope: {type: Scope, doc: Whether it is about the project or the machine.}
      cls: {type: CallClass, doc: The class of the calls that fail.}
      calls: {type: count, doc: The calls that failed.}
      sessions: {type: count, doc: The sessions in which they failed.}
      first: {type: text, doc: "When the first failed, in UTC."}
      last: {type: text, doc: "When the last failed, in UTC."}
      seconds_until_it_worked: {type: optional real, doc: The median time from a failure to the retry that worked.}
      current: {type: bool, doc: Whether it still occurs.}
      warns: {type: bool, doc: Whether it is certain enough to become advice.}
  Position:
    doc: A line of a file.
    fields:
      path: {type: text, doc: The file.}
      line: {type: count, doc: The line's number.}
  SourceLine:
    doc: A line of the project's instructions that prescribes what fails.
    extends: [Position]
    fields:
      text: {type: text, doc: "The line, with secrets masked."}
  InProjects:
    doc: Where a finding about the machine was made.
    fields:
      projects: {type: list of text, sometimes: true, doc: "With `--all`, the projects in which it was made."}
  SettingReport:
    doc: A setting that ends a mistake in one host.
    fields:
      id: {type: text, doc: Its finding.}
      remedy: {type: text, doc: Its name in the specs.}
      host: {type: text, doc: The host.}
      does: {type: text, doc: What it does.}
      side_effects: {type: list of text, doc: What else changes with it.}
      files: {type: list of text, doc: The files that hold it.}
  FindingOutlook:
    doc: What `navin fix` would offer for a finding at a terminal.
    fields:
      settings: {type: list of SettingReport, doc: The settings that would end it.}
      line_action: {type: optional Action, doc: "Whether a line would be mended or added, or null if neither."}
      left: {type: optional Left, doc: Why neither would.}
      why_no_line: {type: optional text, doc: "The same, in words."}
      declined: {type: bool, doc: Whether the person has said no to its fix.}
      next: {type: optional text, doc: "The command that offers a fix, unless there is none or it was declined."}
  FindingReport:
    doc: "A mistake that recurs, with its evidence and its fix."
    extends: [FindingFacts, FindingOutlook, InProjects]
    fields:
      message: {type: optional text, doc: "The program's own words, with secrets masked. Each wording that recurs has a line."}
      message_is_gone: {type: bool, doc: "Whether no transcript holds its calls any more, so that its message cannot be read."}
      examples: {type: list of Position, doc: "Failed calls in the transcripts, one from each of the latest sessions."}
      sources: {type: list of SourceLine, doc: The lines that may lead an agent into it.}
      fixed_in: {type: list of text, doc: "The files that deal with it, if it needs nothing more."}
      needs_a_person: {type: bool, doc: Whether no line of instructions can put it right.}
  RealCall:
    doc: "A failed call as its transcript has it, with secrets masked."
    extends: [Position]
    fields:
      ts: {type: optional text, doc: When it was made.}
      tool: {type: text, doc: The tool.}
      call: {type: text, doc: "The command, or what the call names."}
      error: {type: list of text, doc: The lines of its error.}
      then: {type: optional text, doc: The call that then worked.}
  ProjectTotals:
    doc: One project among all those of a machine.
    fields:
      project: {type: text, doc: Its folder.}
      removed: {type: bool, doc: Whether the folder is gone.}
      findings: {type: count, doc: Its mistakes that still occur.}
      wasted: {type: count, doc: The calls that they cost.}
      calls: {type: count, doc: All its calls.}
      sessions: {type: count, doc: All its sessions.}
      problem: {type: optional text, doc: Why it could not be read.}
  MachineTotals:
    doc: What `scan --all` adds to a scan.
    fields:
      projects: {type: list of ProjectTotals, sometimes: true, doc: "With `--all`, every project, the most costly first."}
      unplaced: {type: count, sometimes: true, doc: "With `--all`, the logs that belong to no project."}
  HistoryRead:
    doc: The calls of the transcripts and the call log together.
    extends: [CallsRead]
    fields:
      from_call_log: {type: count, doc: The calls that no transcript holds.}
      unreadable_rows: {type: count, doc: Damaged lines of the call log.}
      call_log_is_tracked: {type: bool, doc: Whether the call log was left out because git tracks it.}
      unnamed: {type: count, doc: Useless calls of which navin could not safely say what failed.}
      discarded: {type: count, doc: Findings that a person has dismissed.}
      min_sessions: {type: count, doc: The sessions from which a mistake counts as recurring.}
  ShownCalls:
    doc: What `scan --show` adds to a scan.
    fields:
      shown: {type: list of RealCall, sometimes: true, doc: "With `--show`, its latest calls."}
  Scan:
    doc: The mistakes that recur.
    extends: [Done, HistoryRead, MachineTotals, ShownCalls, WithRemoved]
    fields:
      project: {type: text, doc: The project's folder.}
      paths: {type: list of text, doc: The transcripts that were named.}
      listed: {type: count, doc: How many findings the text prints.}
      findings: {type: list of FindingReport, doc: "All of them, the most costly first. With `--show`, only that one."}
