kind: results
doc: The results of the commands that only the policy has.
records:
  Row: policy/records.Row
  StoredResult: lifecycle/records.Result
results:
  BacktestRadar:
    doc: The world model that a backtest used.
    fields:
      up: {type: bool, doc: Whether it passes its exam.}
      from: {type: text, doc: "`project` for the project's own, or `logs` for one trained on the same logs."}
      log_loss_without: {type: real, doc: The policy's log-loss when it is told nothing of the world model.}
      useless: {type: list of text, doc: "The actions that are never suggested, because it expects them to be useless."}
  RunsWithPattern:
    doc: How many runs have a pattern.
    fields:
      with: {type: count, doc: The runs that have it.}
      runs: {type: count, doc: The runs that were compared.}
  RunPlace:
    doc: Where to open a run.
    fields:
      case: {type: text, doc: Its case.}
      path: {type: text, doc: Its log.}
      line: {type: optional count, doc: "Its line there, if it has one."}
      run: {type: text, doc: "Its name in the log, if it has one."}
  ExampleRun:
    doc: A run to compare with another.
    extends: [RunPlace]
    fields:
      passed: {type: bool, doc: Whether it passed.}
  RunPair:
    doc: Two runs that show a contrast.
    fields:
      with: {type: ExampleRun, doc: One that has the pattern.}
      without: {type: ExampleRun, doc: One that lacks it.}
  Contrast:
    doc: "A pattern that goes with passing or failing. That is an association, and may not be a cause."
    fields:
      kind: {type: text, doc: "`action`, `sequence` or `answer`."}
      text: {type: text, doc: The pattern in words.}
      actions: {type: list of text, doc: "Its actions, in order."}
      answer: {type: optional text, doc: The class with which its action ended.}
      goes_with: {type: text, doc: "`passing` or `failing`."}
      failed: {type: RunsWithPattern, doc: Among the failed runs.}
      passed: {type: RunsWithPattern, doc: Among the passed runs.}
      p: {type: real, doc: The chance of as strong a pattern among shuffled runs.}
      examples: {type: list of RunPair, doc: Runs to open.}
  Compared:
    doc: What the search for contrasts covered.
    fields:
      patterns: {type: count, doc: The patterns that it tried.}
      cases_with_both: {type: count, doc: The cases that both passed and failed.}
      runs_within_cases: {type: count, doc: The runs that were compared within such a case.}
      runs_across_cases: {type: count, doc: The runs that were compared across cases.}
  Contrasts:
    doc: What sets passed runs apart from failed ones.
    fields:
      contrasts: {type: list of Contrast, doc: The strongest comes first.}
      compared: {type: Compared, doc: What was tried.}
  PolicyBacktest:
    doc: What the policy would learn from eval logs.
    extends: [Done, RunsRead, Rehearsal, Contrasts]
    fields:
      project: {type: text, doc: The project's folder.}
      folds: {type: Tested, doc: The result when each case is predicted from the others.}
      radar: {type: BacktestRadar, doc: The world model behind it.}
      reward: {type: optional Reward, doc: What the rewards add.}
      next: {type: list of text, doc: The commands that would put it to use.}
  AddedRuns:
    doc: The runs that an import added to the step log.
    extends: [Added, RunsRead]
    fields:
      differing: {type: count, doc: The runs that were stored with the opposite reward.}
      corrected: {type: count, doc: How many of those took the reward of these logs.}
      commands: {type: list of text, doc: "The commands to run next, in order."}
  ImportedRuns:
    doc: Eval runs were added to the step log.
    extends: [LearnerState, AddedRuns]
    fields:
      stale: {type: list of text, doc: "Why a new freeze is worth making, if it is."}
  StepLog:
    doc: The latest steps.
    extends: [Done]
    fields:
      rows: {type: list of Row, doc: The oldest comes first.}
  PlannedStep:
    doc: One step on the way to suggestions.
    fields:
      command: {type: text, doc: The command that a person could run for it.}
      does: {type: text, doc: What it does.}
  Steering:
    doc: "The steps that a person is asked to allow, as they went on a copy of the project."
    fields:
      steps: {type: list of PlannedStep, doc: In order.}
      imported: {type: AddedRuns, doc: What the import added.}
      is_new: {type: bool, doc: Whether a new checkpoint takes over.}
      reviewed: {type: bool, doc: Whether a person was shown this and agreed.}
  SteeringOffer:
    doc: "Nothing was changed, because nobody could be asked."
    extends: [Refused, Steering]
    fields:
      exam: {type: optional StoredResult, doc: The exam on the copy.}
      ab: {type: optional StoredResult, doc: The A/B test on the copy.}
      reward: {type: optional Reward, doc: What the rewards add there.}
  ApprovedSteering:
    doc: "The steps are done, and suggestions are on."
    extends: [Switched, Steering]
  CaseCheck:
    doc: One thing that a case expects.
    fields:
      key: {type: text, doc: The kind of check.}
      wanted: {type: text, doc: What it looks for.}
      held: {type: bool, doc: Whether it found that.}
  CheckedCase:
    doc: "One of the project's cases, after it ran."
    fields:
      id: {type: text, doc: Its id.}
      suite: {type: text, doc: Its suite.}
      split: {type: optional text, doc: "`train` or `heldout`."}
      place: {type: text, doc: The file and line that define it.}
      passed: {type: bool, doc: Whether every check held.}
      checks: {type: list of CaseCheck, doc: Its checks.}
      failed_calls: {type: list of text, doc: The calls of its script that failed.}
  CheckedCases:
    doc: "The project's cases are valid, whether they pass or not."
    extends: [Done]
    fields:
      file: {type: text, doc: The path of `cases.jsonl`.}
      cases: {type: list of CheckedCase, doc: Each case.}
  NewCase:
    doc: A starter case was written.
    extends: [Done]
    fields:
      file: {type: text, doc: Its file.}
      id: {type: text, doc: Its id.}
  Publication:
    doc: The active checkpoint was published.
    extends: [Done]
    fields:
      name: {type: text, doc: Its published name.}
      path: {type: text, doc: Its file.}
      checkpoint: {type: count, doc: Its number in this project.}
      scores: {type: map of real, doc: The measures of its exam.}
  ListedPublication:
    doc: A published checkpoint.
    fields:
      name: {type: text, doc: Its name.}
      fault: {type: text, sometimes: true, doc: Why it cannot be read. It then has none of the keys below.}
      ts: {type: text, sometimes: true, doc: When it was published.}
      rows: {type: count, sometimes: true, doc: The steps that it learned from.}
      scores: {type: map of real, sometimes: true, doc: Its measures in its own project.}
  PublishedList:
    doc: The checkpoints that are published on this machine.
    extends: [Done]
    fields:
      folder: {type: text, doc: Where they are kept.}
      published: {type: list of ListedPublication, doc: In order of their names.}
  Unpublished:
    doc: A published checkpoint was removed.
    extends: [Done]
    fields:
      name: {type: text, doc: Its name.}
  SuggestedAction:
    doc: The action that the active checkpoint would take next.
    extends: [Done]
    fields:
      checkpoint: {type: count, doc: Its number.}
      intent: {type: Intent, doc: How it reads the user's message.}
      prev: {type: list of text, doc: "The last actions, as ACTION:CLASS."}
      action: {type: text, doc: The likeliest action.}
      confidence: {type: real, doc: Its chance.}
      confident: {type: bool, doc: Whether that is enough to suggest it.}
      reasons: {type: list of text, doc: Why.}
      useless: {type: list of text, doc: The actions that the world model expects to be useless.}
      avoid: {type: list of text, doc: The actions that only failed runs took here.}
      text: {type: text, doc: What an agent would be told.}
      p: {type: map of real, doc: The chance of each action.}
      evidence: {type: list of CountTable, doc: The counts behind it.}
  NextAction:
    doc: The answer to a person's question about the next action.
    extends: [SuggestedAction]
    fields:
      misread: {type: optional text, doc: What looks mistyped in the actions so far.}
