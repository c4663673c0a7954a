kind: commands
doc: The policy's commands.
groups:
  agi policy: "The policy: which action comes next?"
  agi policy cases: The project's own scripted cases.
commands:
  agi policy backtest:
    doc: Cross-validate an adapter on eval logs. Needs no flag and writes nothing in the project.
    on_project: opening.project
    calls: evals.backtest
    view: evals_view.backtest
    progress: true
    params:
      paths: &paths {type: paths, required: true, metavar: PATH..., doc: Eval logs or folders of them.}
      pass_mark: &mark {type: real, option: [--pass-mark], metavar: SCORE, doc: "With partial scores, the lowest that passes."}
      rows: {type: path, option: [--rows], metavar: FILE, doc: Write each step with its prediction to this file.}
  agi policy status:
    doc: Show the flags, the radar, the cases, the frozen split, the adapter and the gate.
    on_project: opening.policy
    calls: status.learner
    view: status_view.learner
  agi policy on:
    doc: Switch training on. Refused while the world model's exam is not up. Steer stays off.
    on_project: opening.policy
    calls: switches.turn_on
    view: status_view.switched
  agi policy off:
    doc: Switch the policy off, steer too.
    on_project: opening.policy
    calls: switches.turn_off
    view: status_view.switched
  agi policy set:
    doc: Set one flag.
    lists_flags: policy/flags
    on_project: opening.policy
    calls: switches.set_flag
    view: status_view.switched
    params:
      flag: {type: text, doc: The flag's name.}
      value: {type: text, doc: "`on`, `off` or a number."}
  agi policy import:
    doc: Add the runs of eval logs to the trajectories. Twice adds nothing.
    on_project: opening.policy
    calls: evals.add
    view: evals_view.imported
    progress: true
    params: {paths: *paths, pass_mark: *mark}
  agi policy cases check:
    doc: Validate and run the project's cases, and show each check. Needs no flag.
    on_project: opening.policy
    calls: own_cases.check
    view: policy_view.checked
  agi policy cases new:
    doc: Write a working case, to copy and change.
    on_project: opening.policy
    calls: own_cases.new
    view: policy_view.new_case
    params:
      form: {type: text, option: [--format], metavar: FORMAT, default: jsonl, doc: "`jsonl` adds a line to `cases.jsonl`; `json` or `yaml` writes a file in `cases/`."}
  agi policy log:
    doc: Show the latest steps.
    on_project: opening.policy
    calls: listings.log
    view: policy_view.steps
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 20, doc: How many.}
  agi policy train:
    doc: Replay the cases and train an adapter now, in a child process.
    on_project: opening.policy
    calls: learning.train
    view: learning_view.trained
  agi policy run:
    doc: Do what is due after a turn.
    on_project: opening.policy
    calls: learning.run
    view: learning_view.ran
    params:
      deadline: {type: count, option: [--deadline], metavar: SECONDS, doc: Give up after this long.}
  agi policy exam:
    doc: Score the active adapter on the frozen split again.
    on_project: opening.policy
    calls: learning.exam
    view: learning_view.exam
  agi policy ab:
    doc: Take the offline A/B of the active adapter.
    on_project: opening.policy
    calls: learning.ab
    view: learning_view.ab
  agi policy freeze:
    doc: Freeze a new held-out version, then examine what serves.
    on_project: opening.policy
    calls: learning.freeze
    view: learning_view.frozen
    confirm: Scores on a new frozen split cannot be compared with earlier ones.
  agi policy checkpoints:
    doc: List the adapters.
    on_project: opening.policy
    calls: listings.checkpoints
    view: listing_view.checkpoints
  agi policy scoreboard:
    doc: List each exam, baseline against adapter and N against N+1.
    on_project: opening.policy
    calls: listings.scoreboard
    view: policy_view.scoreboard
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 50, doc: How many.}
  agi policy rollback:
    doc: Go back to the adapter that served before.
    on_project: opening.policy
    calls: learning.rollback
    view: learning_view.rolled_back
  agi policy force:
    doc: Serve a flat adapter. It is traced, `rollback` undoes it, and the gate decides as ever.
    on_project: opening.policy
    calls: adapters.force
    view: learning_view.trained
    params:
      number: {type: count, option: [--number], metavar: N, doc: "The adapter; by default the newest."}
  agi policy publish:
    doc: Copy the active adapter to `~/.navin/policy/published`.
    on_project: opening.policy
    calls: adapters.publish
    view: policy_view.publication
    confirm: Every project on this machine will be able to adopt this adapter.
    params:
      name: {type: text, option: [--name], doc: "Its name; by default the project's, with a hash."}
  agi policy published:
    doc: List the adapters published on this machine.
    on_project: opening.policy
    calls: adapters.list_published
    view: policy_view.published
  agi policy adopt:
    doc: Examine a published adapter here. It serves only if it wins.
    on_project: opening.policy
    calls: adapters.adopt
    view: learning_view.trained
    params:
      name: &name {type: text, doc: The published adapter.}
  agi policy unpublish:
    doc: Remove a published adapter. Projects that adopted it keep their copy.
    on_project: opening.policy
    calls: adapters.unpublish
    view: policy_view.unpublished
    params: {name: *name}
  agi policy next:
    doc: Show the serving adapter's suggestion, and the counts behind it.
    on_project: opening.policy
    calls: prediction.next_action
    view: policy_view.suggestion
    params:
      prompt: {type: text, doc: The user's message.}
      prev: {type: texts, option: [--prev], metavar: "ACTION:CLASS", doc: "An action so far. Repeat it, oldest first."}
  agi policy journal:
    doc: Show the latest events, such as trainings, rollbacks and cuts.
    on_project: opening.policy
    calls: listings.journal
    view: listing_view.events
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 30, doc: How many.}
