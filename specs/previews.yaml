kind: vocabulary
doc: What `navin spec diff` says of the thresholds whose effect it cannot show in full.
entries:
  limits:
    doc: By parameter, by rule, or for any rule that gave no verdict in the preview.
    texts:
      unused: The project has no verdict of this rule to judge again.
      world.belief: "Past exams, the kill switch and older A/B tests are judged by their records, which this would also have changed."
      world.standing: The kill switch is judged by the warnings that were given, which this would also have changed.
      world.budget.max_seconds: Only a training shows how long it takes.
      world.budget.max_growth_mb: Only a training shows how much memory it takes.
      policy.suggestion: "The kill switch and older A/B tests are judged by their records, which this would also have changed."
      policy.veto: "The kill switch and older A/B tests are judged by their records, which this would also have changed."
      policy.avoid: It decides what the next training learns.
      policy.budget: "Only a training shows its time, its memory, its cases and their steps."
      policy.contrast: It decides only what `navin agi policy backtest` reports.
