kind: results
doc: The results of the commands that both learners have.
records:
  StoredResult: lifecycle/records.Result
  FrozenHeader: lifecycle/records.FrozenHeader
  Event: lifecycle/records.Event
  Versus: lifecycle/records.Versus
  Estimate: policy/records.Estimate
  Estimates: policy/records.Estimates
results:
  GateOutlook:
    doc: Whether a gate is open.
    fields:
      open: {type: bool, doc: Whether the learner may advise once a person agrees.}
      reasons: {type: list of text, doc: Why.}
  Gate:
    doc: "A learner's gate, with every clause behind it."
    extends: [GateOutlook]
    fields:
      evidence: {type: list of ClauseEvidence, doc: "Each clause, held or not."}
  Tested:
    doc: An exam or an A/B test.
    extends: [Decided]
    fields:
      scores: {type: map of any, doc: "The learner's own measures, as in its scoreboard."}
  Rehearsal:
    doc: The tests that a training would give. Nothing was written.
    fields:
      exam: {type: optional Tested, doc: "The exam, or null if there is too little to train on."}
      ab: {type: optional Tested, doc: The A/B test.}
      gate: {type: GateOutlook, doc: The gate that they would give.}
  Reward:
    doc: "What the rewards add to a checkpoint, beside copies that learned from shuffled rewards."
    extends: [Explained]
    fields:
      cases: {type: count, doc: The held-out cases with a passed run.}
      steps: {type: count, doc: The steps of those runs.}
      own: {type: Estimates, doc: The checkpoint's figures.}
      failed_runs: {type: optional count, doc: "The failed runs that it learned from, if the step log still holds them."}
      shuffled: {type: optional Estimates, doc: The figures of the copies together.}
      gain: {type: optional Estimate, doc: How much lower its log-loss is than theirs.}
      copies: {type: count, doc: How many copies were trained.}
      better: {type: count, doc: The copies with a higher log-loss than the checkpoint.}
      worse: {type: count, doc: The copies with a lower one.}
  NextStep:
    doc: What a person can do next.
    fields:
      next: {type: optional text, doc: The command to run.}
      waiting: {type: optional text, doc: "What navin waits for, where no command would help."}
  SwitchState:
    doc: The keys that differ between the two learners.
    fields:
      advise: {type: bool, sometimes: true, doc: "For the world model, that flag."}
      steer: {type: bool, sometimes: true, doc: "For the policy, that flag."}
      reward: {type: optional Reward, sometimes: true, doc: "For the policy, what the rewards add, once that is measured."}
  LearnerState:
    doc: Where a learner stands.
    extends: [Done, NextStep, SwitchState]
    fields:
      learner: {type: text, doc: "`world` or `policy`."}
      project: {type: text, doc: The project's folder.}
      switch: {type: text, doc: "The flag that lets it speak, `advise` or `steer`."}
      enabled: {type: bool, doc: Whether it is on.}
      live: {type: bool, doc: Whether it may speak now.}
      paused: {type: bool, doc: Whether it will speak again once its gate reopens.}
      reaches: {type: optional list of text, doc: "While it is live, the hosts whose hooks work."}
      tool_is_held: {type: bool, doc: Whether it is live and a running agent holds its tool.}
      has_advice: {type: optional bool, doc: "While it is live, whether it has anything to say."}
      flags: {type: map of bool or real, doc: All its flags.}
      rows: {type: count, doc: The rows of its log.}
      active: {type: optional count, doc: The active checkpoint.}
      verdict: {type: optional text, doc: "That of the test which the command took, or else of the last exam. It may be `tampered`."}
      exam: {type: optional StoredResult, doc: The exam of the active checkpoint.}
      ab: {type: optional StoredResult, doc: Its A/B test.}
      gate: {type: Gate, doc: Its gate.}
      notes: {type: list of text, doc: What else a person should know.}
  LiveWindow:
    doc: "The latest outcomes of live advice, which the kill switch watches."
    fields:
      outcomes: {type: count, doc: How many.}
      right: {type: count, doc: How many came true.}
  Radar:
    doc: "Whether the world model has passed its exam, which the policy needs."
    fields:
      up: {type: bool, doc: Whether it has.}
      reasons: {type: list of text, doc: Why.}
  Battery:
    doc: The bundled cases.
    fields:
      used: {type: bool, doc: Whether the policy learns from them.}
      cases: {type: count, doc: How many there are.}
      suites: {type: map of count, doc: How many each suite has.}
      fingerprint: {type: text, doc: The hash of their content.}
  OwnCases:
    doc: The project's own cases.
    fields:
      count: {type: count, doc: How many there are.}
      faults: {type: list of text, doc: Why they cannot be read.}
  LearnerFacts:
    doc: What only one of the learners has.
    fields:
      radar: {type: Radar, sometimes: true, doc: "For the policy, the world model that it needs."}
      battery: {type: Battery, sometimes: true, doc: "For the policy, the bundled cases."}
      cases: {type: OwnCases, sometimes: true, doc: "For the policy, the project's cases."}
  LearnerStatus:
    doc: "What a learner has learned, and what to do next."
    extends: [LearnerState, LearnerFacts]
    fields:
      frozen: {type: optional FrozenHeader, doc: The frozen set.}
      previous: {type: optional count, doc: The checkpoint that was active before.}
      stale: {type: list of text, doc: "Why a new freeze is worth making, if it is."}
      faults: {type: list of text, doc: What is wrong with its files.}
      live_window: {type: LiveWindow, doc: How its live advice has fared.}
  Part:
    doc: A part that navin may or may not include.
    fields:
      installed: {type: bool, doc: Whether it does.}
  PolicyStatus:
    doc: "The policy's status, among the parts."
    extends: [LearnerStatus, Part]
  Overview:
    doc: Both learners at a glance.
    extends: [Done]
    fields:
      world: {type: LearnerStatus, doc: The world model.}
      policy: {type: PolicyStatus, doc: The policy.}
      skills: {type: Part, doc: "Skills, which navin does not include."}
      memory: {type: Part, doc: "Memory, which navin does not include."}
  Switched:
    doc: A flag was set.
    extends: [LearnerState]
    fields:
      flag: {type: text, doc: Its name.}
  Added:
    doc: The rows that an import added to a log.
    fields:
      added: {type: count, doc: The rows that were not there yet.}
      kept: {type: count, doc: How many of those the log still holds.}
      rotated_out: {type: count, doc: "The oldest rows, which made room."}
      known: {type: count, doc: The rows that were there already.}
  Provenance:
    doc: Where a checkpoint comes from. One of these keys is present.
    fields:
      trained: {type: bool, sometimes: true, doc: True for a checkpoint that was trained here.}
      forced: {type: bool, sometimes: true, doc: True for one that was forced.}
      adopted: {type: text, sometimes: true, doc: "For one that was adopted, its published name."}
  Trained:
    doc: "A checkpoint was trained, adopted or forced, and then tested."
    extends: [LearnerState, Provenance]
    fields:
      checkpoint: {type: count, doc: Its number.}
      trained_rows: {type: count, doc: The rows that it learned from.}
      reasons: {type: list of text, doc: The reasons for the verdict that decided.}
      scores: {type: map of any, doc: The measures of its exam.}
      versus_baseline: {type: Explained, doc: How it did against the baseline.}
      versus_serving: {type: optional Versus, doc: How it did against the checkpoint that was active.}
      activated: {type: bool, doc: Whether it is active now.}
      activation: {type: Decided, doc: Why.}
      unreadable_rows: {type: count, doc: Damaged lines of the log.}
      stale: {type: list of text, doc: "Why a new freeze is worth making, if it is."}
  NotTrained:
    doc: No training was due.
    extends: [LearnerState]
    fields:
      trained: {type: bool, doc: It is false.}
      examined: {type: bool, doc: Whether the tests were taken again.}
      reasons: {type: list of text, doc: Why no training was due.}
  Retaken:
    doc: An exam or an A/B test was taken again.
    extends: [LearnerState]
    fields:
      checkpoint: {type: count, doc: The checkpoint that was tested.}
      version: {type: text, doc: The version of the frozen set.}
      reasons: {type: list of text, doc: The reasons for the verdict.}
      scores: {type: map of any, doc: The measures.}
      evidence: {type: list of map of any, doc: "Each clause of the rule, held or not."}
  Frozen:
    doc: A new test set was frozen.
    extends: [LearnerState]
    fields:
      frozen: {type: FrozenHeader, doc: The new set.}
      version: {type: text, doc: Its version.}
  RolledBack:
    doc: The active checkpoint was withdrawn.
    extends: [LearnerState]
    fields:
      withdrawn: {type: count, doc: Its number.}
  Journal:
    doc: The latest events.
    extends: [Done]
    fields:
      events: {type: list of Event, doc: The oldest comes first.}
  Scoreboard:
    doc: The latest exams.
    extends: [Done]
    fields:
      runs: {type: list of StoredResult, doc: The oldest comes first.}
  ListedCheckpoint:
    doc: A checkpoint on disk.
    fields:
      number: {type: count, doc: Its number.}
      active: {type: bool, doc: Whether it is in use.}
      previous: {type: bool, doc: Whether it was in use before the active one.}
      fault: {type: text, sometimes: true, doc: Why it cannot be read. It then has none of the keys below.}
      ts: {type: text, sometimes: true, doc: When it was trained.}
      rows: {type: count, sometimes: true, doc: The rows that it learned from.}
      verdict: {type: optional text, sometimes: true, doc: That of its last exam.}
      cut: {type: bool, sometimes: true, doc: Whether the kill switch cut it.}
  Rivalry:
    doc: How a checkpoint did against the one that was active.
    fields:
      checkpoint: {type: count, doc: The one that was active.}
      verdict: {type: text, doc: The verdict.}
  CheckpointExam:
    doc: How a checkpoint did on today's frozen set.
    fields:
      verdict: {type: text, doc: Against the baseline.}
      versus: {type: optional Rivalry, doc: Against the checkpoint that was active.}
  Checkpoints:
    doc: The checkpoints on disk.
    extends: [Done]
    fields:
      active: {type: optional count, doc: The one that is in use.}
      previous: {type: optional count, doc: The one that was in use before.}
      checkpoints: {type: list of ListedCheckpoint, doc: The oldest comes first.}
      exams: {type: map of CheckpointExam, doc: "By number, for those that were tested on today's frozen set."}
  CountTable:
    doc: The counts of one table behind a prediction.
    fields:
      table: {type: text, doc: What the table counts by.}
      weight: {type: real, doc: Its weight in the mix.}
      counts: {type: map of real, doc: How such calls or steps went.}
