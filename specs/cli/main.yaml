kind: commands
doc: >-
  Finds the tool calls that your agent keeps getting wrong in a project. Start with `navin agi world backtest`,
  which reads your transcripts and changes nothing.
groups:
  agi: Use the two learners, the world model and the policy.
commands:
  demo:
    doc: Watch navin learn and advise in a scratch project.
    calls: demo.story.run
    view: demo_view.story
  agi status:
    doc: Show whether each learner is on, and what to do next.
    on_project: opening.project
    calls: status.overview
    view: status_view.overview
