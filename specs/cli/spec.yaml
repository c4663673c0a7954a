kind: commands
doc: Tuning.
groups:
  spec: See and change the thresholds that navin decides by.
commands:
  spec init:
    doc: Create files for your own thresholds in `.navin/specs/`. It also prints settings for your editor.
    on_project: operations.opening.project
    calls: operations.spec.specs.init
    result: SpecFiles
    view: spec_view.started
  spec show:
    doc: Show the rules and their thresholds. Those that you changed are marked.
    on_project: operations.opening.project
    calls: operations.spec.specs.show
    result: Rules
    view: spec_view.rules
    params:
      rule: {type: text, option: [--rule], doc: "Show only this rule, such as `world.ab`."}
  spec check:
    doc: Check your thresholds, flags and cases, and navin's stored files, for mistakes. It exits with 1 if it finds one.
    on_project: operations.opening.project
    calls: operations.spec.specs.check
    result: CheckedSpecs or Refused
    view: spec_view.checked
  spec explain:
    doc: Show how a rule decides in this project. Each value stands beside its threshold.
    on_project: operations.opening.project
    calls: operations.spec.explaining.explain
    result: Explanation
    view: spec_view.explanation
    params:
      rule: {type: text, doc: "A rule, such as `world.ab` or `policy.gate`. A bare name means the world model's, if it has one."}
      settings: {type: texts, option: [--set], metavar: NAME=VALUE, doc: "Suppose that a threshold or an input had this value."}
  spec diff:
    doc: Show which findings, advice and past verdicts your thresholds would change.
    on_project: operations.opening.project
    calls: operations.spec.spec_diff.diff
    result: SpecDiff
    view: spec_view.difference
    progress: true
    params:
      paths: {type: paths, metavar: PATH..., doc: "Transcripts, or folders of them. Without any, navin finds this project's own."}
      settings: {type: texts, option: [--set], metavar: RULE.PARAM=VALUE, doc: "Try this change instead, before any file has it."}
