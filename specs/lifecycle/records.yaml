kind: records
doc: The files that every learner keeps.
records:
  FrozenHeader:
    doc: The first line of `heldout.jsonl`. The rows follow it.
    schema: heldout-header
    example: {v: 1, version: 9f2c4e1ab07d3856, rows: 120, ts: "2026-01-05T09:30:00.000Z"}
    version: 1
    fields:
      version: {type: text, doc: The hash of the ordered content of the rows.}
      rows: {type: count, doc: How many rows follow.}
      ts: {type: text, doc: When the set was frozen.}
  Checkpoint:
    doc: A file in `checkpoints/`. It is never rewritten.
    schema: checkpoint
    example:
      {v: 1, number: 1, ts: "2026-01-05T09:30:00.000Z", rows: 480, features: 1, digest: 9f2c4e1ab07d3856,
       head: {}}
    version: 1
    fields:
      number: {type: count, doc: Its place in the order of training.}
      ts: {type: text, doc: When it was trained.}
      rows: {type: count, doc: The rows that it learned from.}
      features: {type: count, doc: The feature version that it was trained with.}
      digest: {type: text, doc: The hash of `head`.}
      head: {type: raw, doc: The learner's counts.}
  Binding:
    doc: What a verdict depends on. When any of it changes, the verdict no longer counts.
    fields:
      checkpoint: {type: count, doc: The checkpoint's number.}
      digest: {type: text, doc: The checkpoint's content.}
      frozen: {type: text, doc: The frozen set's version.}
      rules: {type: text, doc: The hash of the thresholds and the feature version.}
  Result:
    doc: An exam in `scoreboard.jsonl`, or an A/B in `ab.jsonl`.
    schema: result
    example:
      {v: 1, ts: "2026-01-05T09:30:00.000Z", binding: {checkpoint: 1, digest: 9f2c4e1ab07d3856,
       frozen: 9f2c4e1ab07d3856, rules: 9f2c4e1ab07d3856}, verdict: flat, reasons: [no warning],
       scores: {rows: 120}, evidence: []}
    version: 1
    fields:
      ts: {type: text, doc: When it was taken.}
      binding: {type: Binding, doc: What was judged.}
      verdict: {type: text, doc: The rule's verdict.}
      reasons: {type: list of text, doc: "Why, in numbers."}
      scores: {type: map of any, doc: The measures.}
      evidence: {type: list of map of any, doc: "Each clause with its value and threshold, held or not."}
      activated: {type: optional bool, doc: "After training, whether the checkpoint took over."}
      versus: {type: optional map of any, doc: "After training, its verdict and scores against the checkpoint that was active."}
  Versus:
    doc: The `versus` of an exam.
    fields:
      checkpoint: {type: count, doc: The checkpoint that was active.}
      verdict: {type: text, doc: The rule's verdict.}
      reasons: {type: list of text, doc: "Why, in numbers."}
      scores: {type: map of any, doc: The measures.}
      evidence: {type: list of map of any, doc: As in the exam.}
  Served:
    doc: How well a checkpoint predicted while it was active.
    fields:
      binding: {type: Binding, doc: What was judged.}
      log_loss: {type: amount, doc: Its log-loss.}
  State:
    doc: "`active.json`: replacing this one file commits a change."
    schema: active
    example: {v: 1, active: 2, history: [1], approved: false}
    version: 1
    fields:
      active: {type: optional count, doc: The checkpoint that is in use.}
      history: {type: list of count, default: [], doc: "Those that were active before it, oldest first."}
      frozen: {type: optional FrozenHeader, doc: The frozen set.}
      exam: {type: optional Result, doc: The last exam of the active checkpoint.}
      ab: {type: optional Result, doc: Its last A/B.}
      approved: {type: bool, default: false, doc: A person switched advice on in this copy of the project.}
      window: {type: text, default: "", doc: Names the kill switch's current window.}
      withdrawals: {type: count, default: 0, doc: Cuts and rollbacks so far.}
      cut_digests: {type: list of text, default: [], doc: The content of each checkpoint that was cut.}
      last_cut: {type: optional count, doc: The last checkpoint that was cut.}
      cut_flags: {type: text, default: "", doc: "Marks the flag file as the last cut found it. While the file is that one, its switch counts as off."}
      trained_through: {type: text, default: "", doc: "How far the last training since the freeze got, as a row's id or a count of turns."}
      trained_after: {type: count, default: 0, doc: The cuts and rollbacks that came before the last training.}
      kept_down: {type: count, default: 0, doc: "New checkpoints in a row that were down or would have paused the advice, since the freeze."}
      served: {type: list of Served, default: [], doc: "The best checkpoints that have been active on this frozen set, and were not withdrawn."}
      discarded: {type: list of text, default: [], doc: "The beliefs that a person discarded with an earlier release. New ones go into `fixes/done.json`."}
  LiveOutcome:
    doc: A line of `live.jsonl`, one warning or suggestion compared with what then happened.
    schema: live
    example:
      {v: 1, ts: "2026-01-05T09:30:00.000Z", window: a07d3856, about: 9f2c4e1ab07d3856, expected: not_found,
       observed: ok, right: false, refuted: true}
    version: 1
    fields:
      ts: {type: text, doc: When the call ran.}
      window: {type: text, doc: "The kill switch's window. It is empty for a call that is only remembered, and not scored."}
      about: {type: text, doc: The hash of what was advised on.}
      expected: {type: text, doc: What the head said.}
      observed: {type: text, doc: What happened.}
      right: {type: bool, doc: Whether the head was right.}
      refuted: {type: bool, doc: Whether the call proved it wrong beyond doubt.}
  Staleness:
    doc: "`stale.json`: whether the last look found the frozen set stale."
    schema: stale
    example: {v: 1, frozen: 9f2c4e1ab07d3856, reasons: []}
    version: 1
    fields:
      frozen: {type: text, doc: The frozen set's version.}
      reasons: {type: list of text, doc: "Why a new freeze is worth making, if it is."}
      basis: {type: text, default: "", doc: "The hash of the gate as it then stood. Once that changes, the reasons no longer count."}
      evidence: {type: text, default: "", doc: The hash of the newest calls that could have changed the answer.}
  Imported:
    doc: A line of `imported.jsonl`.
    schema: imported
    example: {v: 1, ids: [9f2c4e1ab07d3856]}
    version: 1
    fields:
      ids: {type: list of text, doc: The ids of rows that an import added.}
  Event:
    doc: A line of `journal.jsonl`.
    schema: journal
    example:
      {v: 1, ts: "2026-01-05T09:30:00.000Z", event: rollback, actor: human, reason: checkpoint 1 is active again,
       checkpoint: 2}
    version: 1
    sparse: true
    fields:
      ts: {type: text, doc: When it happened.}
      event: {type: text, doc: "Such as `trained`, `activated`, `rollback` or `advise_cut`."}
      actor: {type: Actor, doc: Who caused it.}
      reason: {type: text, doc: Why.}
      checkpoint: {type: optional count, doc: The checkpoint concerned.}
      through: {type: optional text, doc: "For a training that did not finish, how far the project had got."}
      overrides: {type: optional map of text, doc: "After a threshold changed, all of the project's own, by RULE.PARAM."}
