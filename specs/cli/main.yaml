kind: commands
doc: >-
  Finds the tool calls that your agent keeps getting wrong in a project. Start with `navin scan`, which
  reads your transcripts and changes nothing, and go on with `navin fix`.
groups:
  agi: Use the two learners, the world model and the policy.
commands:
  scan:
    doc: List the mistakes that your agents repeat, each with its cause and its fix. It changes nothing.
    on_project: operations.folders.found
    calls: operations.scan.run
    result: Scan
    view: scan_view.report
    progress: true
    params:
      paths: {type: paths, metavar: PATH..., doc: "Transcripts, or folders of them. Without any, navin finds this project's own."}
      show: {type: text, option: [--show], metavar: ID, doc: "Show the real calls behind one finding, with secrets masked."}
      count: {type: count, option: [-n, --lines], metavar: N, default: 10, doc: The number of findings to print. JSON has them all.}
      every_project: {type: bool, option: [--all], doc: "Cover every project on this machine, and pool the findings about the machine."}
      with_removed: {type: bool, option: [--with-removed], doc: "Also read the sessions of removed folders that may be this project's."}
  fix:
    doc: Go through the findings, and write the fixes that you agree to into your agent's instructions or settings.
    on_project: operations.folders.found
    calls: operations.fix.run
    result: FixRun
    view: fix_view.report
    reviews: fix_view.offer
    progress: true
    params:
      ids: {type: texts, required: false, metavar: ID..., doc: "The findings to fix. Without any, `--yes` leaves those whose fix was learned from sessions."}
      dry_run: {type: bool, option: [--dry-run], doc: Show the changes and make none.}
      undo: {type: bool, option: [--undo], doc: "Take back the last run, or the fixes of the findings that you name."}
      with_settings: {type: bool, option: [--settings], doc: "Write a setting where one ends the mistake. Without this, only a person at a terminal is offered one."}
      everywhere: {type: bool, option: [--global], doc: "Write the findings about this machine, from all its projects, into your global instructions. This needs a terminal."}
      paths: {type: paths, option: [--from], metavar: PATH, doc: "A transcript or a folder of them, in place of this project's own. You can repeat it."}
      with_removed: {type: bool, option: [--with-removed], doc: "Also read the sessions of removed folders that may be this project's."}
  effect:
    doc: Show whether mistakes became rarer after a fix, or with advice. It changes nothing.
    on_project: operations.opening.project
    calls: operations.effect.run
    result: Effects
    view: effect_view.report
    progress: true
    params:
      paths: {type: paths, metavar: PATH..., doc: "Transcripts, or folders of them. Without any, navin finds this project's own."}
  status:
    doc: Show what waits for you, what your agent is told, whether the hooks work, and the next step.
    on_project: operations.opening.project
    calls: operations.summary.run
    result: ProjectStatus
    view: summary_view.report
    progress: true
  demo:
    doc: Watch navin scan, fix, learn and advise in a scratch project.
    calls: demo.story.run
    result: Demo
    view: demo_view.story
  agi status:
    doc: Show whether each learner is on, and what to do next.
    on_project: operations.opening.project
    calls: operations.agi.status.overview
    result: Overview
    view: status_view.overview
