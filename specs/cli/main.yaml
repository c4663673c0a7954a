kind: commands
doc: Learns what your agent keeps getting wrong in a project, and proves it before it says a word.
groups:
  agi: The learners of a project.
commands:
  demo:
    doc: Show the whole life of both learners on real calls, in a scratch project.
    calls: demo.story.run
    view: demo_view.story
  agi status:
    doc: Show every learner's switches.
    on_project: opening.project
    calls: status.overview
    view: status_view.overview
