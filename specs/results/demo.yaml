kind: results
doc: The result of `navin demo`.
records:
  Row: world/records.Row
  StoredResult: lifecycle/records.Result
  Event: lifecycle/records.Event
results:
  DemoStep:
    doc: One step of the story. Each has only the keys that its text needs.
    fields:
      step: {type: text, doc: Its name.}
      calls: {type: count, sometimes: true, doc: The calls that the agent made.}
      rows: {type: count, sometimes: true, doc: The rows of the call log.}
      sessions: {type: count, sometimes: true, doc: The sessions that left them.}
      tail: {type: list of Row, sometimes: true, doc: The last of those rows.}
      refused_before: {type: list of text, sometimes: true, doc: Why a switch was refused before this step.}
      exam: {type: StoredResult, sometimes: true, doc: The exam that was passed.}
      ab: {type: StoredResult, sometimes: true, doc: The A/B test that was passed.}
      advice: {type: list of text, sometimes: true, doc: The lines that the agent got.}
      predictions: {type: list of map of any, sometimes: true, doc: The answers of `world_predict`.}
      push: {type: text, sometimes: true, doc: The command that it was asked about.}
      again: {type: optional text, sometimes: true, doc: The verdict of a second training.}
      heard: {type: list of list of text, sometimes: true, doc: "Each thing that happened, with what navin said after it."}
      warnings: {type: list of text, sometimes: true, doc: The notes that came with `set steer on`.}
      cuts: {type: list of Event, sometimes: true, doc: The journal's events of the cut.}
      gate: {type: Gate, sometimes: true, doc: The gate after it.}
      advise: {type: bool, sometimes: true, doc: The world model's switch after it.}
      steer: {type: bool, sometimes: true, doc: The policy's switch after it.}
  Demo:
    doc: "The whole life of both learners, in a scratch project."
    extends: [Done]
    fields:
      scan: {type: Scan, doc: What `navin scan` found there.}
      fix: {type: FixRun, doc: What `navin fix` did.}
      steps: {type: list of DemoStep, doc: "The steps, in order."}
