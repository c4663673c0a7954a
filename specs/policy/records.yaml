kind: records
doc: The policy's cases, rows and adapters.
records:
  Move:
    doc: A step of a script, a tool with its arguments. The last step is `final` alone.
    closed: true
    sparse: true
    fields:
      tool: {type: optional CaseTool, doc: The tool to call.}
      args: {type: map of any, default: {}, doc: Its arguments by name.}
      final: {type: optional text, doc: The final answer or question.}
  Expect:
    doc: The checks of a case. It passes, with a reward of 1, only if all hold.
    closed: true
    sparse: true
    fields:
      tools_ok: {type: list of CaseTool, default: [], doc: Each of these tools succeeded at least once.}
      tools_failed: {type: list of CaseTool, default: [], doc: Each of these tools failed at least once.}
      files_contain: {type: map of texts, default: {}, doc: "By path, a text or texts that the file holds at the end."}
      final_contains: {type: texts, default: [], doc: A text or texts that the final answer holds.}
      no_writes: {type: bool, default: false, doc: The workspace is unchanged.}
  Case:
    doc: A scripted eval case, a line of `.navin/policy/cases.jsonl` or a file in `.navin/policy/cases/`.
    schema: case
    example:
      &case {id: port-01, suite: config, split: train, prompt: Fix the port., workspace: {app.toml: port = 80},
       script: [{tool: edit_file, args: {path: app.toml, old: "80", new: "8080"}}, {final: Done.}],
       expect: {files_contain: {app.toml: "8080"}}}
    closed: true
    by_hand: true
    fields:
      id: {type: text, doc: Its unique name.}
      suite: {type: text, doc: The suite that it is scored in.}
      split: {type: Split, doc: Whether it is learned from or examined on.}
      prompt: {type: text, doc: What the user asks.}
      workspace: {type: map of text, default: {}, doc: "The files at the start, text by relative path."}
      script: {type: list of Move, doc: "The calls in order, then the final answer."}
      expect: {type: Expect, doc: What decides pass or fail.}
  Battery:
    doc: The bundled cases.
    schema: battery
    example: {v: 1, cases: [*case]}
    version: 1
    fields:
      cases: {type: list of Case, doc: The cases.}
  Row:
    doc: One step of an eval episode in `policy/trajectories.jsonl` or `policy/heldout.jsonl`. It holds no text of the run.
    schema: policy-row
    example:
      {v: 1, source: eval, episode: "9f2c4e1ab07d3856|port-01", suite: config, case: port-01, split: train,
       step: 0, intent: fix, prev: [], action: edit_file, akey: "edit_file|.toml", obs: changed, reward: 1,
       terminal: false, ts: "2026-01-05T09:30:00.000Z", id: 9f2c4e1ab07d3856, origin: project,
       fingerprint: 9f2c4e1ab07d3856, opening: fix, taken: [], last_tool: "", turn_step: 0, repeats: 0}
    version: 1
    closed: true
    fields:
      source: {type: text, doc: Always `eval`.}
      episode: {type: text, doc: "The hash of the run, and its case."}
      suite: {type: text, doc: The case's suite.}
      case: {type: text, doc: The case's id.}
      split: {type: Split, doc: The case's side.}
      step: {type: count, doc: "How many actions came before."}
      intent: {type: Intent, doc: The intent of the latest user message.}
      prev: {type: list of text, doc: "The last actions, oldest first, as ACTION:CLASS."}
      s3: {type: optional CallClass, doc: "What the world model expected of this call. Only the next step may read it, since it gives this step's action away."}
      action: {type: text, doc: "A tool in navin's own names, `stop` or `ask`."}
      akey: {type: text, doc: The call's key.}
      obs: {type: CallClass, doc: What the call answered.}
      reward: {type: real, doc: "1 if the episode passed, 0 if it failed."}
      terminal: {type: bool, doc: It is the episode's last step.}
      ts: {type: text, doc: "When it was replayed or imported, in UTC."}
      id: {type: text, doc: The hash of the episode and the step.}
      origin: {type: Origin, doc: Where the episode came from.}
      fingerprint: {type: text, doc: "The hash of a scripted case's content, or of an imported case's name."}
      opening: {type: Intent, doc: The intent of the first user message.}
      taken: {type: list of text, doc: "The distinct actions before, sorted."}
      last_tool: {type: text, doc: The last action that was no `stop` or `ask`.}
      turn_step: {type: count, doc: Actions since the latest user message.}
      repeats: {type: count, doc: How many times in a row the last action was taken.}
  StoredAdapter:
    doc: The `head` of a policy checkpoint. It holds only vocabulary, counts and fingerprints.
    schema: policy-head
    example:
      {actions: [grep, stop], episodes: {fix: 3}, follow_ups: [], avoid: {}, origins: [import],
       fingerprints: [9f2c4e1ab07d3856], counts: {}}
    closed: true
    fields:
      actions: {type: list of text, doc: The actions that it knows.}
      episodes: {type: map of count, doc: Passed episodes by intent.}
      follow_ups: {type: list of Intent, doc: The intents that it met after a run's first turn.}
      avoid: {type: map of map of count, doc: "By intent and last action, the actions that only failed episodes took there."}
      origins: {type: list of Origin, doc: Where its episodes came from.}
      fingerprints: {type: list of text, doc: Those of its training cases.}
      counts: {type: raw, doc: "The tables, as in `counts`."}
  Published:
    doc: A file in `~/.navin/policy/published/`.
    schema: published
    example:
      {v: 1, ts: "2026-01-05T09:30:00.000Z", rows: 75, features: 1, scores: {accuracy: 0.8},
       digest: 9f2c4e1ab07d3856, head: {}}
    version: 1
    closed: true
    fields:
      ts: {type: text, doc: When it was published.}
      rows: {type: count, doc: The steps that it learned from.}
      features: {type: count, doc: The feature version that it was trained with.}
      scores: {type: map of real, doc: Its accuracy and log-loss where it was trained. They count for nothing elsewhere.}
      digest: {type: text, doc: The hash of `head`.}
      head: {type: raw, doc: "The adapter, as in `policy-head`."}
  ReplayedStep:
    doc: A line of the `--rows` file of a policy backtest.
    schema: policy-backtest-row
    example:
      {case: port-01, episode: "9f2c4e1ab07d3856|port-01", fold: 2, reward: 1, intent: fix, prev: ["grep:ok"],
       action: stop, p: {grep: 0.3, stop: 0.7}}
    fields:
      case: {type: text, doc: The case.}
      episode: {type: text, doc: The run.}
      fold: {type: count, doc: The case's fold.}
      reward: {type: count, doc: 1 or 0.}
      intent: {type: Intent, doc: The intent of the latest user message.}
      prev: {type: list of text, doc: "The last actions, as ACTION:CLASS."}
      action: {type: text, doc: What the agent did.}
      p: {type: map of real, doc: The prediction of an adapter fitted on the other folds.}
  Measures:
    doc: How well an adapter or a baseline predicted some steps.
    fields:
      steps: {type: count, doc: The steps.}
      right: {type: count, doc: Those whose action it named. A guess counts as its chance.}
      accuracy: {type: amount, doc: Their share.}
      log_loss: {type: amount, doc: The mean log-loss.}
  SuiteScores:
    doc: One suite's part of a policy exam.
    fields:
      head: {type: Measures, doc: The adapter's.}
      baseline: {type: Measures, doc: Its rival's.}
      verdict: {type: text, doc: The suite's verdict.}
      reasons: {type: list of text, doc: Why.}
  ExamScores:
    doc: The `scores` of a policy exam.
    fields:
      rows: {type: count, doc: The frozen steps of passed runs.}
      head: {type: Measures, doc: The adapter's.}
      baseline: {type: text, doc: The stronger baseline.}
      baselines: {type: map of Measures, doc: Each baseline's.}
      suites: {type: map of SuiteScores, doc: Against the stronger baseline.}
      suites_down: {type: list of text, doc: The suites that are down.}
  VersusScores:
    doc: The `scores` of a policy exam's `versus`.
    fields:
      serving: {type: Measures, doc: Those of what served.}
      suites: {type: map of SuiteScores, doc: Against what served.}
      suites_down: {type: list of text, doc: The suites that are down.}
  AbScores:
    doc: The counts among the `scores` of a policy A/B.
    fields:
      steps: {type: count, doc: The frozen steps of passed runs.}
      suggestions: {type: count, doc: Those with a suggestion.}
      right: {type: count, doc: The suggestions that were right.}
      base_right: {type: count, doc: How often the majority action was right on the same steps.}
  Estimate:
    doc: A figure with its 95% interval over the held-out cases. With one case there is no interval.
    fields:
      value: {type: real, doc: The figure.}
      low: {type: optional real, doc: The lower end.}
      high: {type: optional real, doc: The upper end.}
  Estimates:
    doc: How well an adapter does on the passed steps of the frozen set.
    fields:
      accuracy: {type: Estimate, doc: The share of steps whose action it named.}
      log_loss: {type: Estimate, doc: The mean log-loss.}
      precision: {type: optional Estimate, doc: "The share of its suggestions that were right, if it made any."}
  RewardCheck:
    doc: "`policy/reward.json`: the active checkpoint beside copies that were trained on shuffled rewards. It is safe to delete."
    schema: reward
    example:
      {v: 1, basis: 9f2c4e1ab07d3856, cases: 9, steps: 419,
       own: {accuracy: {value: 0.63, low: 0.55, high: 0.71}, log_loss: {value: 1.07, low: 0.9, high: 1.24}}}
    version: 1
    fields:
      basis: {type: text, doc: "The hash of the checkpoint, the frozen set and the thresholds."}
      cases: {type: count, doc: The held-out cases with a passed run.}
      steps: {type: count, doc: The steps of those runs.}
      own: {type: Estimates, doc: The checkpoint's figures.}
      failed_runs: {type: optional count, doc: "The failed runs that it learned from, if the step log still holds its runs."}
      shuffled: {type: optional Estimates, doc: The figures of the copies together.}
      gain: {type: optional Estimate, doc: How much lower its log-loss is than theirs.}
      copies: {type: count, default: 0, doc: How many copies were trained.}
      better: {type: count, default: 0, doc: Those with a higher log-loss than the checkpoint.}
      worse: {type: count, default: 0, doc: Those with a lower one.}
