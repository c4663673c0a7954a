kind: commands
doc: The policy's commands.
groups:
  agi policy: The policy learns from eval runs which action to take next.
  agi policy cases: Write and check scripted tasks to learn from.
commands:
  agi policy backtest:
    doc: Show what the policy would learn from eval logs, and what sets their passed runs apart. It works with navin off, and writes nothing in the project.
    on_project: operations.opening.project
    calls: operations.policy.eval_backtest.run
    result: PolicyBacktest
    view: evals_view.backtest
    progress: true
    params:
      paths: &paths {type: paths, required: true, metavar: PATH..., doc: Eval logs or folders of them.}
      pass_mark: &mark {type: real, option: [--pass-mark], metavar: SCORE, doc: "For logs with partial scores, the lowest score that counts as a pass."}
      rows: {type: path, option: [--rows], metavar: FILE, doc: Write each step with its prediction to this file.}
  agi policy status:
    doc: Show what has been learned, and what to do next.
    on_project: operations.opening.policy
    calls: operations.agi.status.learner
    result: LearnerStatus
    view: status_view.learner
  agi policy on:
    doc: Start learning from eval runs. This needs a trained world model. Your agent gets no suggestions yet.
    on_project: operations.opening.policy
    calls: operations.agi.switches.turn_on
    result: Switched
    view: status_view.switched
  agi policy off:
    doc: Stop training and suggestions. What was learned stays.
    on_project: operations.opening.policy
    calls: operations.agi.switches.turn_off
    result: Switched
    view: status_view.switched
  agi policy set:
    doc: Change one flag.
    lists_flags: policy/flags
    on_project: operations.opening.policy
    calls: operations.agi.switches.set_flag
    result: Switched
    warns: operations.agi.pauses.before_set
    view: status_view.switched
    params:
      flag: {type: text, doc: The flag's name.}
      value: {type: text, doc: "`on`, `off` or a number."}
  agi policy import:
    doc: Add eval runs to the step log. Importing the same logs again adds no duplicates.
    on_project: operations.opening.policy
    calls: operations.policy.evals.add
    result: ImportedRuns
    view: import_view.imported_runs
    progress: true
    params:
      paths: *paths
      pass_mark: *mark
      correct: &correct {type: bool, option: [--correct], doc: "Where a run is stored with another reward, take the one that these logs give."}
  agi policy approve:
    doc: Go from eval logs to suggestions in one command. It tries every step on a copy, shows you the steps and the test results, and asks once.
    on_project: operations.opening.project
    calls: operations.policy.policy_approving.run
    result: ApprovedSteering or SteeringOffer
    view: evals_view.approved
    reviews: evals_view.offer
    progress: true
    params: {paths: *paths, pass_mark: *mark, correct: *correct}
  agi policy cases check:
    doc: Run the project's cases, and show the result of each check. It works with navin off.
    on_project: operations.opening.policy
    calls: operations.policy.own_cases.check
    result: CheckedCases or Refused
    view: policy_view.checked
  agi policy cases new:
    doc: Write a working case, to copy and change.
    on_project: operations.opening.policy
    calls: operations.policy.own_cases.new
    result: NewCase
    view: policy_view.new_case
    params:
      form: {type: text, option: [--format], metavar: FORMAT, default: jsonl, doc: "`jsonl` adds a line to `cases.jsonl`; `json` or `yaml` writes a file in `cases/`."}
  agi policy log:
    doc: Show the latest steps in the step log.
    on_project: operations.opening.policy
    calls: operations.agi.listings.steps
    result: StepLog
    view: policy_view.steps
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 20, doc: The number of lines to show.}
  agi policy train:
    doc: Train on the cases and eval runs now, and test the result.
    on_project: operations.opening.policy
    calls: operations.agi.learning.train
    result: Trained
    view: learning_view.trained
  agi policy run:
    doc: Train or test again if that is due. navin runs this by itself after each turn.
    on_project: operations.opening.policy
    calls: operations.agi.learning.run
    result: Trained or NotTrained
    view: learning_view.ran
    params:
      deadline: {type: count, option: [--deadline], metavar: SECONDS, doc: Give up after this long.}
  agi policy exam:
    doc: Test again how well the active checkpoint predicts.
    on_project: operations.opening.policy
    calls: operations.agi.learning.exam
    result: Retaken
    view: learning_view.exam
  agi policy ab:
    doc: Estimate how often the suggestions would be right.
    on_project: operations.opening.policy
    calls: operations.agi.learning.ab
    result: Retaken
    view: learning_view.ab
  agi policy freeze:
    doc: Replace the frozen test set with a newer one. The active checkpoint is then tested on it.
    on_project: operations.opening.policy
    calls: operations.agi.learning.freeze
    result: Frozen
    warns: operations.agi.pauses.before_freeze
    view: learning_view.frozen
    confirm: Scores on a new frozen set cannot be compared with earlier ones.
  agi policy checkpoints:
    doc: List the checkpoints. Each training makes one.
    on_project: operations.opening.policy
    calls: operations.agi.listings.checkpoints
    result: Checkpoints
    view: listing_view.checkpoints
  agi policy scoreboard:
    doc: List the results of past exams.
    on_project: operations.opening.policy
    calls: operations.agi.listings.scoreboard
    result: Scoreboard
    view: policy_view.scoreboard
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 50, doc: The number of lines to show.}
  agi policy rollback:
    doc: Go back to the checkpoint that was active before.
    on_project: operations.opening.policy
    calls: operations.agi.learning.rollback
    result: RolledBack
    warns: operations.agi.pauses.before_rollback
    view: learning_view.rolled_back
  agi policy force:
    doc: Activate a checkpoint that tested no better and no worse. `rollback` undoes it.
    on_project: operations.opening.policy
    calls: operations.policy.adapters.force
    result: Trained
    warns: operations.agi.pauses.before_force
    view: learning_view.trained
    params:
      number: {type: count, option: [--number], metavar: N, doc: "The checkpoint's number. By default it is the newest."}
  agi policy publish:
    doc: Share the active checkpoint with your other projects. It is copied to `~/.navin/policy/published`.
    on_project: operations.opening.policy
    calls: operations.policy.adapters.publish
    result: Publication
    view: policy_view.publication
    confirm: Every project on this machine will be able to adopt this checkpoint.
    params:
      name: {type: text, option: [--name], doc: "The name to publish it under. By default it is the project's name with a hash."}
  agi policy published:
    doc: List the checkpoints published on this machine.
    on_project: operations.opening.policy
    calls: operations.policy.adapters.list_published
    result: PublishedList
    view: policy_view.published
  agi policy adopt:
    doc: Test a published checkpoint in this project. It becomes active only if it does better.
    on_project: operations.opening.policy
    calls: operations.policy.adapters.adopt
    result: Trained
    view: learning_view.trained
    params:
      name: &name {type: text, doc: The name of the published checkpoint.}
  agi policy unpublish:
    doc: Remove a published checkpoint. Projects that adopted it keep their copy.
    on_project: operations.opening.policy
    calls: operations.policy.adapters.unpublish
    result: Unpublished
    view: policy_view.unpublished
    params: {name: *name}
  agi policy next:
    doc: Suggest the next action for a task. It also shows the counts behind that.
    on_project: operations.opening.policy
    calls: operations.policy.next_action.run
    result: NextAction
    view: policy_view.suggestion
    params:
      prompt: {type: text, doc: The user's message.}
      prev: {type: texts, option: [--prev], metavar: "ACTION:CLASS", doc: "An action so far. Repeat it, oldest first."}
  agi policy journal:
    doc: Show the latest events, such as trainings and rollbacks.
    on_project: operations.opening.policy
    calls: operations.agi.listings.journal
    result: Journal
    view: listing_view.events
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 30, doc: The number of lines to show.}
