kind: commands
doc: Tuning.
groups:
  spec: This project's own thresholds.
commands:
  spec init:
    doc: Write `.navin/specs/` with every parameter commented out, copy the schemas, and print editors' settings.
    on_project: opening.project
    calls: specs.init
    view: spec_view.started
  spec show:
    doc: Show the rules in force, with overrides marked.
    on_project: opening.project
    calls: specs.show
    view: spec_view.rules
    params:
      rule: {type: text, option: [--rule], doc: "Only this one, such as `world.ab`."}
  spec check:
    doc: Validate the overrides, the flags and the cases. It exits with 1 on a fault.
    on_project: opening.project
    calls: specs.check
    view: spec_view.checked
  spec explain:
    doc: Show each clause of a rule with this project's values, and its distance from the threshold.
    on_project: opening.project
    calls: explaining.explain
    view: spec_view.explanation
    params:
      rule: {type: text, doc: "Such as `world.ab` or `policy.gate`. A bare name means the world model's, if it has one."}
      settings: {type: texts, option: [--set], metavar: NAME=VALUE, doc: "What if a parameter or an input had this value?"}
  spec diff:
    doc: Show whether each override is stricter or looser, and which recorded verdicts it flips.
    on_project: opening.project
    calls: spec_diff.diff
    view: spec_view.difference
    params:
      settings: {type: texts, option: [--set], metavar: RULE.PARAM=VALUE, doc: "Try this change instead, before any file has it."}
