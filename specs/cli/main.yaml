kind: commands
doc: >-
  Finds the tool calls that your agent keeps getting wrong in a project. Start with `navin scan`, which
  reads your transcripts and changes nothing.
groups:
  agi: Use the two learners, the world model and the policy.
commands:
  scan:
    doc: List the mistakes that your agents repeat, each with its cause and its fix. It changes nothing.
    on_project: opening.world
    calls: scan.run
    view: scan_view.report
    progress: true
    params:
      paths: {type: paths, metavar: PATH..., doc: "Transcripts, or folders of them. Without any, navin finds this project's own."}
      show: {type: text, option: [--show], metavar: ID, doc: "Show the real calls behind one finding, with secrets masked."}
      count: {type: count, option: [-n, --lines], metavar: N, default: 10, doc: The number of findings to print. JSON has them all.}
  demo:
    doc: Watch navin learn and advise in a scratch project.
    calls: demo.story.run
    view: demo_view.story
  agi status:
    doc: Show whether each learner is on, and what to do next.
    on_project: opening.project
    calls: status.overview
    view: status_view.overview
