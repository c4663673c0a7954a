kind: records
doc: The world model's rows and its head.
records:
  Repair:
    doc: One difference between a call that failed and the call that soon did its job.
    sparse: true
    fields:
      of: {type: text, default: "", doc: "The id of the row that failed, with a dot and a number for one of its `also_failed`."}
      how: {type: RepairKind, doc: The kind of difference.}
      old: {type: optional text, doc: The name of what was left out.}
      new: {type: optional text, doc: The name of what was used.}
      joining: {type: text, default: "", doc: "The words between a wrapper and its command, such as `--`."}
      drops: {type: text, default: "", doc: The hash of the trait that was left out.}
      adds: {type: text, default: "", doc: The hash of the trait that was added.}
      after: {type: text, default: "", doc: The `detail` of a separate call that came first.}
      only_checks: {type: optional bool, doc: "Whether both calls only read, built, generated, tested or linted. Without it, names alone decide."}
      other_arguments: {type: bool, default: false, doc: The other program or the wrapper did not get the same arguments.}
  Retry:
    doc: The next try at the job of a failed step. It holds the hashes of the words that changed, and never the words.
    sparse: true
    fields:
      of: {type: text, doc: "The id of the row that failed, with a dot and a number for one of its `also_failed`."}
      how: {type: RetryKind, doc: What came between the two tries.}
      step: {type: count, default: 0, doc: Which step of the call it was.}
      adds: {type: list of text, default: [], doc: The words that the failed step lacked.}
      drops: {type: list of text, default: [], doc: The words that were left out.}
      is_other_program: {type: bool, default: false, doc: It ran another program than the failed step.}
      is_other_command: {type: bool, default: false, doc: It ran another command than the failed step.}
  Message:
    doc: What a row keeps of the line that stated an error.
    sparse: true
    fields:
      shape: {type: text, default: "", doc: "A short hash of the line without its names, values and numbers. It has no salt, since it gives a finding its id. It is empty if no line stated the error."}
      stems: {type: list of text, default: [], doc: "For a short shape, the same hash with each of its words left out in turn."}
      wording: {type: text, default: "", doc: The hash of the line with its names.}
      commands: {type: map of text, default: {}, doc: "The command or tool that failed, or all that may have. Each has its readable name by its hash."}
      narrower: {type: list of text, default: [], doc: "The traits to which a sentence about it may be narrowed: its longer sub-commands, and then its options."}
      is_refused: {type: bool, default: false, doc: "The host refused the call, by a rule or a guard."}
      may_be_a_guard: {type: bool, default: false, doc: Its words are those of a rule that someone has set.}
      has_strayed: {type: bool, default: false, doc: "It ran in a sub-folder that the call itself did not enter."}
      from_top: {type: text, default: "", doc: "For such a step, the hash of its missing path as read from the project's top folder."}
      is_ordinary: {type: bool, default: false, doc: "It reports on the code, or is the agent's own check."}
      only_asks: {type: bool, default: false, doc: "The call only looked, and learned that something is not there."}
  FailedStep:
    doc: A step that failed, and that did not give its call its class. Its fields are those of a row.
    sparse: true
    fields:
      cause: {type: text, doc: The id of its cause.}
      message: {type: Message, doc: Its error.}
      blames: {type: optional text, doc: The subject that it failed on.}
      kind: {type: optional SubjectKind, doc: The kind of that subject.}
      name: {type: optional text, doc: Its readable name.}
      trait: {type: text, default: "", doc: The trait that it failed on.}
      part: {type: optional text, doc: That trait's readable name.}
  Row:
    doc: >-
      One tool call in `world/trajectories.jsonl` or `world/heldout.jsonl`. It holds no output and no argument value;
      hashes are salted.
    schema: world-row
    example:
      {v: 1, id: 9f2c4e1ab07d3856, ts: "2026-01-05T09:30:00.000Z", session: 9f2c4e1ab07d, tool: exec,
       key: "exec|npm|test", cls: error}
    version: 1
    sparse: true
    fields:
      id: {type: text, doc: The hash of the call's id.}
      ts: {type: text, doc: "When it ran, in UTC."}
      session: {type: text, doc: The hash of its session.}
      tool: {type: text, doc: The tool in navin's own names.}
      key: {type: text, doc: "The tool with its program and sub-command, or its file extension."}
      cls: {type: CallClass, doc: What it answered.}
      heldout: {type: bool, default: false, doc: It is never trained on.}
      ms: {type: optional count, doc: How long it took.}
      episode: {type: optional text, doc: The host's id for the turn.}
      needs: {type: list of text, default: [], doc: "The hashes of its subjects, known before the call."}
      proves: {type: list of text, default: [], doc: The subjects that it showed to work.}
      blames: {type: optional text, doc: The subject that it failed on.}
      cause: {type: optional text, doc: The id of the cause of its failure.}
      message: {type: optional Message, doc: The error that it failed with.}
      also_failed: {type: list of FailedStep, default: [], doc: Its other steps that failed.}
      noise: {type: list of text, default: [], doc: The shapes of the error lines that it printed although its status shows that it worked.}
      retries: {type: list of Retry, default: [], doc: The failed steps whose job it tried again.}
      muted: {type: list of text, default: [], doc: The subjects of the steps whose errors it threw away or filtered.}
      traits: {type: text, default: "", doc: "The hashes of its traits, with spaces between them."}
      trait: {type: text, default: "", doc: The trait that it failed on.}
      part: {type: optional text, doc: That trait's readable name.}
      repairs: {type: list of Repair, default: [], doc: How it differed from a failed call whose job it did.}
      replaces: {type: optional text, doc: The missing subject that this success stood in for.}
      kind: {type: optional SubjectKind, doc: The kind of the subject that is named.}
      name: {type: optional text, doc: "The readable name of what is blamed, or of the replacement."}
      call: {type: text, default: "", doc: The hash of the exact call.}
      subject: {type: text, default: "", doc: The hash of its main subject.}
      detail: {type: text, default: "", doc: The hash of its program with its first words.}
      folder: {type: text, default: "", doc: The hash of its path's folder.}
      programs: {type: text, default: "", doc: The hash of its programs in order.}
      last: {type: text, default: "", doc: The hash of its last command.}
      options: {type: text, default: "", doc: The hash of its option or argument names.}
      form: {type: text, default: "", doc: "One letter each for pipes, redirections and the like."}
      size: {type: text, default: "", doc: The order of magnitude of its pattern or command.}
      previous_key: {type: text, default: "", doc: The key of the session's previous call.}
      previous_cls: {type: text, default: "", doc: That call's class.}
      key_last: {type: text, default: "", doc: What this key last gave in the session.}
      subject_last: {type: text, default: "", doc: "The tool that last used this subject in the session, and what it gave."}
      call_last: {type: text, default: "", doc: What this exact call last gave in the session.}
  Vote:
    doc: What one session saw of a form.
    sparse: true
    fields:
      session: {type: text, doc: The session's hash.}
      ts: {type: text, doc: When it last saw it.}
      saw: {type: text, doc: "The class of its failure, `worked`, or `doubt` behind a hidden status."}
      failures: {type: count, default: 0, doc: Its failed calls.}
      cause: {type: optional text, doc: The cause of the last of them.}
      repairs: {type: list of Repair, default: [], doc: What got the session past them.}
      instead: {type: optional text, doc: "What worked instead, from a row without `repairs`."}
  Tally:
    doc: The votes on one form.
    sparse: true
    fields:
      kind: {type: SubjectKind, doc: The kind of subject.}
      name: {type: text, doc: Its readable name.}
      part: {type: optional text, doc: The readable name of its trait.}
      unless: {type: list of text, default: [], doc: The traits with which a call has another form.}
      votes: {type: list of Vote, doc: "One for each session, oldest first."}
  StoredHead:
    doc: The `head` of a world checkpoint.
    schema: world-head
    example: {tallies: {}, counts: {}}
    fields:
      tallies: {type: map of Tally, doc: "The votes, by the hash of a subject, or by that, `+` and the hash of a trait."}
      counts: {type: raw, doc: "The tables, as in `counts`. Advice does not read them."}
  ReplayedCall:
    doc: A line of the `--rows` file of a world backtest. Unlike the journal, it holds the call's arguments.
    schema: world-backtest-row
    example: {session: s1, tool: bash, args: {command: npm test}, cls: error, p: {ok: 0.4, error: 0.6}, shown: false}
    fields:
      session: {type: text, doc: The session's id.}
      tool: {type: text, doc: The tool's name in the transcript.}
      args: {type: any, doc: The arguments as in the transcript.}
      cls: {type: CallClass, doc: What it answered.}
      p: {type: map of real, doc: "The prediction, from earlier sessions and this one's earlier calls."}
      shown: {type: bool, doc: A line of advice at the start of the session covered it.}
  Measures:
    doc: How well a head or a baseline predicted the frozen rows.
    fields:
      log_loss: {type: amount, doc: The mean log-loss.}
      wrong: {type: count, doc: Rows whose class was not the likeliest.}
      wrong_rate: {type: amount, doc: Their share.}
      ece: {type: amount, doc: The calibration error.}
  ExamScores:
    doc: The `scores` of a world exam.
    fields:
      rows: {type: count, doc: The frozen rows.}
      head: {type: Measures, doc: The checkpoint's.}
      baseline: {type: text, doc: The stronger baseline.}
      baselines: {type: map of Measures, doc: Each baseline's.}
  VersusScores:
    doc: The `scores` of a world exam's `versus`.
    fields:
      serving: {type: Measures, doc: Those of what served.}
      best_log_loss: {type: optional amount, doc: The lowest of a checkpoint that has served on this frozen set.}
  AbScores:
    doc: The counts among the `scores` of a world A/B.
    fields:
      rows: {type: count, doc: The frozen rows.}
      useless: {type: count, doc: The useless calls among them.}
      warnings: {type: count, doc: The calls that a warning covered.}
      spared: {type: count, doc: Those of them that were useless.}
      false_alarms: {type: count, doc: Those of them that were not.}
      sessions: {type: count, doc: The sessions that had a warning.}
  Rendered:
    doc: The file `world/rendered.json`, which tells this machine's lines in BELIEFS.md from a teammate's.
    schema: world-rendered
    example: {v: 1, lines: [9f2c4e1ab07d3856]}
    version: 1
    fields:
      lines: {type: list of text, doc: The hash of each line that was written here.}
  Latest:
    doc: The file `world/latest.json`. An import adds calls out of order, so it notes which are the newest.
    schema: world-latest
    example: {v: 1, newest: "2026-01-05T09:30:00.000Z", starts: {9f2c4e1ab07d: "2026-01-05T09:00:00.000Z"}}
    version: 1
    fields:
      newest: {type: text, default: "", doc: The time of the newest call.}
      starts: {type: map of text, doc: "When each of the newest sessions began, by its hash."}
  Absent:
    doc: The file `world/absent.json`, which tells a program that was installed later from a stub that was there all along.
    schema: world-absent
    example: {v: 1, programs: {9f2c4e1ab07d: "2026-01-05T09:30:00.000Z"}}
    version: 1
    fields:
      programs: {type: map of text, doc: "By a program's hash, the last time that it failed while it was not on the PATH."}
  Draw:
    doc: A line of `world/trial.jsonl`. It is written before its conversation's first call.
    schema: world-trial
    example:
      {v: 1, ts: "2026-01-05T09:30:00.000Z", session: 9f2c4e1ab07d, withheld: true, lines: {missing-program-617983: [9f2c4e1ab07d]}}
    version: 1
    fields:
      ts: {type: text, doc: When it was drawn.}
      session: {type: text, doc: "The conversation's hash, as in its rows."}
      withheld: {type: bool, doc: Whether it gets no advice.}
      lines: {type: map of list of text, doc: "The lines that it gets or would have got: by the id of each finding, the hashes of its forms."}
