kind: commands
doc: The world model's commands.
groups:
  agi world: "The world model: what will this tool call answer?"
commands:
  agi world backtest:
    doc: Replay transcripts and report what navin would have learned. Needs no flag and writes nothing in the project.
    on_project: opening.world
    calls: backtest.run
    view: backtest_view.report
    progress: true
    params:
      paths: &paths {type: paths, metavar: PATH..., doc: "Files or folders; by default, this project's own transcripts."}
      rows: {type: path, option: [--rows], metavar: FILE, doc: Write each call with its prediction to this file.}
  agi world status:
    doc: Show the flags, the journal, the frozen set, the head and the gate.
    on_project: opening.world
    calls: status.learner
    view: status_view.learner
  agi world on:
    doc: Switch the journal and training on. Advice stays off.
    on_project: opening.world
    calls: switches.turn_on
    view: status_view.switched
  agi world off:
    doc: Switch everything off, advice too.
    on_project: opening.world
    calls: switches.turn_off
    view: status_view.switched
  agi world set:
    doc: Set one flag.
    lists_flags: world/flags
    on_project: opening.world
    calls: switches.set_flag
    view: status_view.switched
    params:
      flag: {type: text, doc: The flag's name.}
      value: {type: text, doc: "`on`, `off` or a number."}
  agi world import:
    doc: Add past calls to the journal. Twice adds nothing.
    on_project: opening.world
    calls: importing.run
    view: reading_view.imported
    progress: true
    params: {paths: *paths}
  agi world log:
    doc: Show the latest calls.
    on_project: opening.world
    calls: listings.log
    view: listing_view.calls
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 20, doc: How many.}
  agi world train:
    doc: Train a checkpoint now, then examine what serves.
    on_project: opening.world
    calls: learning.train
    view: learning_view.trained
  agi world run:
    doc: Do what is due after a turn.
    on_project: opening.world
    calls: learning.run
    view: learning_view.ran
    params:
      deadline: {type: count, option: [--deadline], metavar: SECONDS, doc: Give up after this long.}
  agi world exam:
    doc: Score the active head on the frozen set again.
    on_project: opening.world
    calls: learning.exam
    view: learning_view.exam
  agi world ab:
    doc: Take the offline A/B of the active head.
    on_project: opening.world
    calls: learning.ab
    view: learning_view.ab
  agi world freeze:
    doc: Freeze a new held-out version, then examine what serves.
    on_project: opening.world
    calls: learning.freeze
    view: learning_view.frozen
    confirm: Scores on a new frozen set cannot be compared with earlier ones.
  agi world checkpoints:
    doc: List the checkpoints.
    on_project: opening.world
    calls: listings.checkpoints
    view: listing_view.checkpoints
  agi world scoreboard:
    doc: List each exam, baseline against head.
    on_project: opening.world
    calls: listings.scoreboard
    view: listing_view.scoreboard
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 50, doc: How many.}
  agi world rollback:
    doc: Go back to the checkpoint that served before.
    on_project: opening.world
    calls: learning.rollback
    view: learning_view.rolled_back
  agi world beliefs:
    doc: List the failures that recur, ready to paste into an agent's instructions.
    on_project: opening.world
    calls: beliefs.manage
    view: listing_view.beliefs
    params:
      render: {type: bool, option: [--render], doc: Write them to `.navin/BELIEFS.md`.}
      discard: {type: text, option: [--discard], metavar: KEY, doc: Drop one from the list and from the advice.}
      restore: {type: bool, option: [--restore], doc: Bring back every discarded belief.}
  agi world predict:
    doc: Show what the serving head expects of one call, and the counts behind it.
    on_project: opening.world
    calls: prediction.predict
    view: listing_view.prediction
    params:
      tool: {type: text, doc: The tool's name in any host.}
      args: {type: text, option: [--args], metavar: JSON, default: "{}", doc: The call's arguments.}
  agi world journal:
    doc: Show the latest events, such as trainings, rollbacks and cuts.
    on_project: opening.world
    calls: listings.journal
    view: listing_view.events
    params:
      count: {type: count, option: [-n, --lines], metavar: N, default: 30, doc: How many.}
