kind: vocabulary
doc: The words that the lifecycle of every learner uses.
entries:
  actor:
    doc: Who caused an event in the journal.
    terms:
      human: A person, through a command.
      auto: navin, after a turn or a call.
  passing:
    doc: The verdicts that the gate asks for.
    texts: {exam: up, ab: gain}
  comparisons:
    doc: An exam's verdicts in plain words.
    texts: {up: better, flat: not clearly better, down: worse}
  pauses:
    doc: What a person is told about a change that pauses live advice or suggestions.
    texts:
      freeze: "This will pause your agent's {what}, because on the new set {reason}."
      unless: This will pause your agent's {what}, unless the active checkpoint passes both tests on the new set.
      retest: This will pause your agent's {what} until the tests have been taken again and passed.
      force: This will pause your agent's {what}, because that checkpoint does not pass both tests.
      "off": This will also pause your agent's {what}, because the policy needs the world model.
      radar: "the policy's suggestions are paused, because {reason}"
  refusal_code:
    doc: The `error` of a refusal. On a terminal, its meaning is printed before the reasons.
    terms:
      usage: A name, a value or an argument is not valid.
      disabled: This command needs a learner that is switched on.
      bad_flags: The flag file cannot be read.
      bad_spec: A file of your own thresholds is not valid.
      confirmation_needed: This command needs your confirmation.
      gate_closed: The learner has not passed its tests, so it may not advise your agent.
      tracked_by_git: Git tracks the learner's private files, so your approval would approve nothing.
      radar_down: The policy cannot work without the world model.
      tampered: The test data has changed, so no score on it can be trusted.
      overlap: The checkpoint has learned a case of the frozen set.
      not_eligible: The checkpoint predicts worse, overall or in one suite, so it cannot be forced.
      too_few_rows: There is not enough to train on or to freeze yet.
      over_budget: Training went past its limit of time, memory, cases or rows.
      not_finite: A score was NaN or infinite.
      crashed: The training process ended without a result.
      nothing_frozen: There is no frozen set to examine on.
      nothing_serves: No checkpoint is active.
      no_calls: No tool calls were found.
      no_reward: A log has no pass or fail.
      partial_score: A log has a score between pass and fail, and no pass mark was given.
      unreached_mark: With this pass mark, every run would count as failed.
      other_rewards: Some runs are already stored with the opposite reward.
      bad_case: A case is not valid.
      unknown_adapter: No checkpoint has this name or number.
      bad_name: The name for a published checkpoint is not one plain word.
      name_taken: Another checkpoint is published under this name.
      unknown_belief: No belief has this key.
      unknown_finding: There is no such finding.
      damaged: One of navin's files is damaged.
      newer_format: A file was written by a newer navin, and is left untouched.
      unsafe_path: A symbolic link could make navin write outside the project.
      bad_settings: A host's settings file does not parse, and is left untouched.
      bad_instructions: An instruction file cannot be changed safely, and is left untouched.
      block_full: The block of navin's lines is full.
      nothing_written: A finding that you named could not be fixed.
      terminal_needed: Only a person at a terminal can change global instructions.
      unhealthy: "`doctor` found something broken."
      busy: The panel is still doing something slow for this learner.
      changed: What the panel showed has changed since, so its request was not carried out.
      port_in_use: The panel's port is taken.
      out_of_memory: The machine has too little memory for this.
      io: The system refused to read or write.
      demo_failed: The demo could not make its calls, or a step did not go as it must.
