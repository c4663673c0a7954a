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
      bad_spec: A file of overrides is not valid. The reason gives its file and line.
      confirmation_needed: The command needs `--yes`.
      gate_closed: The gate is closed.
      tracked_by_git: Git tracks the file that would hold your approval, so it would approve nothing.
      radar_down: The policy needs the world model's exam to be up.
      tampered: The frozen set is not the one that was frozen, or the cases changed during a training.
      overlap: The adapter has learned a case of the frozen split.
      not_eligible: The adapter is down, or a suite is, so it cannot be forced.
      too_few_rows: There is not enough to train on or to freeze yet.
      over_budget: Training passed its wall clock, memory, case or row budget.
      not_finite: A score was NaN or infinite.
      crashed: The training process ended without a result.
      nothing_frozen: There is no frozen set to examine on.
      nothing_serves: No checkpoint is active.
      no_calls: The paths hold no tool call.
      no_reward: A log has no pass or fail.
      partial_score: A log has a score between pass and fail, and no pass mark was given.
      bad_case: A case is not valid. The reason gives its file and line.
      unknown_adapter: No adapter has this name or number.
      bad_name: An adapter's name is not one plain word.
      name_taken: Another adapter is published under this name.
      unknown_belief: No belief has this key.
      damaged: A file of navin's cannot be used. The reason names the repair.
      newer_format: A file was written by a newer navin, and is left untouched.
      unsafe_path: A part of `.navin/` is a symbolic link, or a host's settings lead out of the project.
      bad_settings: A host's settings file does not parse, and is left untouched.
      unhealthy: "`doctor` found something broken."
      busy: The panel is still doing something slow for this learner.
      port_in_use: The panel's port is taken.
      io: The system refused to read or write.
      demo_failed: The demo could not make its calls, or a step did not go as it must.
