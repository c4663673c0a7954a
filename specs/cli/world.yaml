kind: commands
doc: The world model's commands.
groups:
  agi world: The world model learns which tool calls fail in this project.
commands:
  agi world backtest:
    doc: Show what keeps failing in your agent's transcripts. It works with navin off, and writes nothing in the project.
    on_project: operations.opening.world
    calls: operations.world.backtest.run
    result: WorldBacktest
    view: backtest_view.report
    progress: true
    params:
      paths: &paths {type: paths, metavar: PATH..., doc: "Files or folders; by default, this project's own transcripts."}
      rows: {type: path, option: [--rows], metavar: FILE, doc: Write each call with its prediction to this file.}
  agi world status:
    doc: Show what has been learned, and what to do next.
    on_project: operations.opening.world
    calls: operations.agi.status.learner
    result: LearnerStatus
    view: status_view.learner
  agi world on:
    doc: Start recording tool calls and learning from them. Your agent gets no advice yet.
    on_project: operations.opening.world
    calls: operations.agi.switches.turn_on
    result: Switched
    view: status_view.switched
  agi world off:
    doc: Stop recording, training and advice. What was learned stays.
    on_project: operations.opening.world
    calls: operations.agi.switches.turn_off
    result: Switched
    warns: operations.agi.pauses.before_off
    view: status_view.switched
  agi world set:
    doc: Change one flag.
    lists_flags: world/flags
    on_project: operations.opening.world
    calls: operations.world.approving.set_flag
    result: SwitchedWorld
    warns: operations.agi.pauses.before_set
    view: approval_view.switched
    params:
      flag: {type: text, doc: The flag's name.}
      value: {type: text, doc: "`on`, `off` or a number."}
  agi world approve:
    doc: Show the advice that your agent would get and the evidence for it, and switch it on if you agree. If that needs a newer frozen test set, it also freezes one and trains.
    on_project: operations.opening.world
    calls: operations.world.approving.run
    result: ApprovedAdvice or AdviceOffer
    view: approval_view.report
    reviews: approval_view.offer
  agi world import:
    doc: Add past calls to the call log. Importing the same transcripts again adds no duplicates.
    on_project: operations.opening.world
    calls: operations.world.importing.run
    result: ImportedCalls
    view: import_view.imported_calls
    progress: true
    params: {paths: *paths}
  agi world log:
    doc: Show the latest calls in the call log.
    on_project: operations.opening.world
    calls: operations.agi.listings.calls
    result: CallLog
    view: listing_view.calls
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 20, doc: The number of lines to show.}
  agi world train:
    doc: Train on the recorded calls now, and test the result.
    on_project: operations.opening.world
    calls: operations.agi.learning.train
    result: Trained
    view: learning_view.trained
  agi world run:
    doc: Train or test again if that is due. navin runs this by itself after each turn.
    on_project: operations.opening.world
    calls: operations.agi.learning.run
    result: Trained or NotTrained
    view: learning_view.ran
    params:
      deadline: {type: count, option: [--deadline], metavar: SECONDS, doc: Give up after this long.}
  agi world exam:
    doc: Test again how well the active checkpoint predicts.
    on_project: operations.opening.world
    calls: operations.agi.learning.exam
    result: Retaken
    view: learning_view.exam
  agi world ab:
    doc: Estimate how many useless calls advice would spare.
    on_project: operations.opening.world
    calls: operations.agi.learning.ab
    result: Retaken
    view: learning_view.ab
  agi world freeze:
    doc: Replace the frozen test set with a newer one. The active checkpoint is then tested on it.
    on_project: operations.opening.world
    calls: operations.agi.learning.freeze
    result: Frozen
    warns: operations.agi.pauses.before_freeze
    view: learning_view.frozen
    confirm: Scores on a new frozen set cannot be compared with earlier ones.
  agi world checkpoints:
    doc: List the checkpoints. Each training makes one.
    on_project: operations.opening.world
    calls: operations.agi.listings.checkpoints
    result: Checkpoints
    view: listing_view.checkpoints
  agi world scoreboard:
    doc: List the results of past exams.
    on_project: operations.opening.world
    calls: operations.agi.listings.scoreboard
    result: Scoreboard
    view: listing_view.scoreboard
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 50, doc: The number of lines to show.}
  agi world rollback:
    doc: Go back to the checkpoint that was active before.
    on_project: operations.opening.world
    calls: operations.agi.learning.rollback
    result: RolledBack
    warns: operations.agi.pauses.before_rollback
    view: learning_view.rolled_back
  agi world beliefs:
    doc: List the failures that recur. You can paste them into your agent's instructions, or let `navin fix` write them there.
    on_project: operations.opening.world
    calls: operations.world.beliefs.manage
    result: Beliefs
    view: listing_view.beliefs
    params:
      render: {type: bool, option: [--render], doc: Write them to `.navin/BELIEFS.md`.}
      discard: {type: text, option: [--discard], metavar: KEY, doc: Drop the belief with this key from the list and from the advice.}
      restore: {type: bool, option: [--restore], doc: Bring back every discarded belief.}
      only: {type: text, option: [--only], metavar: KEY, doc: "With `--restore`, bring back only the belief with this key or id."}
  agi world predict:
    doc: Predict how one tool call would end. It also shows the counts behind that.
    on_project: operations.opening.world
    calls: operations.world.prediction.predict
    result: Prediction
    view: listing_view.prediction
    params:
      tool: {type: text, doc: "The tool's name, as your agent spells it."}
      args: {type: text, option: [--args], metavar: JSON, default: "{}", doc: The call's arguments.}
  agi world journal:
    doc: Show the latest events, such as trainings and rollbacks.
    on_project: operations.opening.world
    calls: operations.agi.listings.journal
    result: Journal
    view: listing_view.events
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 30, doc: The number of lines to show.}
