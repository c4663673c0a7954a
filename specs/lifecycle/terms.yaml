kind: vocabulary
doc: The words that the lifecycle of every learner uses.
entries:
  actor:
    doc: Who caused an event in the journal.
    terms:
      human: A person, through a command.
      auto: navin, after a turn or a call.
  refusal_code:
    doc: The `error` of a refusal.
    terms:
      usage: A wrong flag name, value, argument or folder. The exit status is 2.
      disabled: The learner is off.
      bad_flags: The flag file cannot be read.
      confirmation_needed: The command needs `--yes`.
      gate_closed: The gate is closed.
      tampered: The frozen set is not the one that was frozen.
      too_few_rows: There is not enough to train on or to freeze yet.
      over_budget: Training passed its wall clock, memory or row budget.
      not_finite: A score was NaN or infinite.
      nothing_serves: No checkpoint is active.
      no_calls: The paths hold no tool call.
      unknown_belief: No belief has this key.
      damaged: A file of navin's cannot be used. The reason names the repair.
      newer_format: A file was written by a newer navin, and is left untouched.
      unsafe_path: A part of `.navin/` is a symbolic link.
      io: The system refused to read or write.
      demo_failed: The demo could not make its calls, or a step did not go as it must.
