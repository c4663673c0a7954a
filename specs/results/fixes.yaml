kind: results
doc: The result of `navin fix`.
results:
  FileChange:
    doc: The change to one file.
    fields:
      file: {type: text, doc: "The file, from the checkout if it lies there."}
      audience: {type: Audience, doc: Who loads it.}
      diff: {type: list of text, doc: "The lines of a unified diff, with secrets masked."}
      note: {type: text, doc: "What a person should know about it, if anything."}
  Change:
    doc: "One thing that was done about a finding, or taken back."
    fields:
      id: {type: text, doc: The finding.}
      action: {type: Action, doc: What was done.}
      file: {type: optional text, doc: The file. A dismissal has none.}
      audience: {type: optional Audience, doc: Who loads the file.}
      diff: {type: list of text, doc: "The lines of a unified diff, with secrets masked."}
      note: {type: text, doc: "What a person should know about it, if anything."}
  LeftAlone:
    doc: A finding that was left as it was.
    fields:
      id: {type: text, doc: The finding.}
      why: {type: Left, doc: The reason.}
      detail: {type: text, doc: "The file, line or error that the reason is about, if any."}
  Changed:
    doc: What was changed in the instructions and the settings.
    extends: [Attempt]
    fields:
      project: {type: text, doc: The project's folder.}
      global: {type: bool, doc: Whether it was about the global instructions.}
      dry_run: {type: bool, doc: Whether the changes were only shown.}
      changes: {type: list of Change, doc: "Each change, in order."}
      files: {type: list of FileChange, doc: All the changes of each file together.}
      settings: {type: list of SettingReport, doc: "The settings that were written, with their side effects."}
      left: {type: list of LeftAlone, doc: The findings that were left.}
      notes: {type: list of text, doc: What else a person should know.}
  FixRun:
    doc: "What a run of `navin fix` did, or would do."
    extends: [Changed, WithRemoved]
    fields:
      undo: {type: bool, doc: Whether it took changes back.}
      reviewed: {type: bool, doc: Whether a person was asked about each change.}
      with_settings: {type: bool, doc: Whether `--settings` was given.}
      paths: {type: list of text, doc: The transcripts that were named.}
      ids: {type: list of text, doc: The findings that were named.}
  OwnLine:
    doc: A line that navin keeps in the instructions.
    fields:
      file: {type: text, doc: Its file.}
      id: {type: text, doc: Its finding.}
      action: {type: Action, doc: "Whether navin added or removed it, or mended a line of the person's."}
      text: {type: text, doc: "Its words, with secrets masked."}
  OwnSetting:
    doc: A setting that navin wrote.
    extends: [SettingReport]
    fields:
      fault: {type: optional text, doc: "What is wrong with it, if anything."}
