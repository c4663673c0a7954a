kind: results
doc: The results of `navin spec`.
results:
  EditorSettings:
    doc: Settings that give an editor navin's schemas.
    fields:
      vscode: {type: map of any, doc: For `.vscode/settings.json`.}
      vscode_tasks: {type: map of any, doc: For `.vscode/tasks.json`.}
      jetbrains: {type: map of list of text, doc: "By schema file, the patterns of the files that it describes."}
      neovim: {type: list of text, doc: Lines of Lua.}
  SpecFiles:
    doc: The files for a project's own thresholds.
    extends: [Done]
    fields:
      created: {type: list of text, doc: The files that were written.}
      kept: {type: list of text, doc: The files that were there already.}
      schemas: {type: list of text, doc: The schemas that were copied beside them.}
      editors: {type: EditorSettings, doc: Settings for editors.}
  RuleCase:
    doc: One verdict of a rule.
    fields:
      verdict: {type: text, doc: The verdict.}
      when: {type: text, doc: "Its condition, or `otherwise`."}
  Threshold:
    doc: One parameter of a rule.
    fields:
      value: {type: text, doc: The value in force.}
      default: {type: text, doc: Its default.}
      range: {type: text, doc: The values that it may have.}
      doc: {type: text, doc: What it means.}
      overridden: {type: bool, doc: Whether the project changes it.}
      direction: {type: text, doc: "`stricter`, `looser` or `same`, beside the default."}
  RuleReport:
    doc: "A rule, with the thresholds in force."
    fields:
      rule: {type: text, doc: Its name.}
      doc: {type: text, doc: What it decides.}
      cases: {type: list of RuleCase, doc: The first that holds gives the verdict.}
      ratios: {type: map of text, doc: The ratios that its conditions use.}
      parameters: {type: map of Threshold, doc: By name.}
      constraints: {type: list of text, doc: What must hold among its parameters.}
  Rules:
    doc: The rules and their thresholds.
    extends: [Done]
    fields:
      rules: {type: list of RuleReport, doc: The world model's come first.}
  CheckedSpecs:
    doc: "The project's flags, thresholds, cases and stored files are valid."
    extends: [Done]
    fields:
      overrides: {type: count, doc: The thresholds that it changes.}
      cases: {type: count, doc: Its own cases.}
      stored: {type: count, doc: The stored files that were checked against their schemas.}
  ExplainedClause:
    doc: "One clause, with this project's values."
    fields:
      clause: {type: text, doc: The clause.}
      joined: {type: text, doc: The clause with the `and` or `or` that stands before it.}
      held: {type: bool, doc: Whether it held.}
      value: {type: optional real or bool or text, doc: "Its left side, or null if that is undefined."}
      threshold: {type: optional real or bool or text, doc: Its right side.}
      distance: {type: optional real, doc: The left side less the right.}
      shown: {type: list of text, doc: "Those three, each in its unit."}
  ExplainedCase:
    doc: "One verdict of a rule, clause by clause."
    extends: [RuleCase]
    fields:
      decides: {type: bool, doc: Whether it is the first that holds.}
      clauses: {type: list of ExplainedClause, doc: Its clauses.}
  ExplainedDecision:
    doc: One decision of a rule.
    extends: [Explained]
    fields:
      about: {type: text, doc: "The suite that it is about, if the rule decides for each."}
      cases: {type: list of ExplainedCase, doc: Every verdict that it could have given.}
  Explanation:
    doc: How a rule decides in this project.
    extends: [Done, RuleReport]
    fields:
      learner: {type: text, doc: The learner whose values it got.}
      set: {type: map of text, doc: The values that were supposed.}
      inputs: {type: list of text, doc: The names of its inputs.}
      verdict: {type: optional text, doc: "That of the first decision, or null if the project has no values for it."}
      decisions: {type: list of ExplainedDecision, doc: The first few.}
      more: {type: count, doc: How many are left out.}
  ThresholdChange:
    doc: A threshold that differs.
    fields:
      name: {type: text, doc: As LEARNER.RULE.PARAM.}
      before: {type: text, doc: Its value before.}
      after: {type: text, doc: Its value after.}
      direction: {type: text, doc: "`stricter` or `looser`."}
  RecordedVerdict:
    doc: A verdict that navin once gave.
    fields:
      kind: {type: text, doc: "`exam`, `exam against N`, `A/B` or `kill switch`."}
      ts: {type: text, doc: When.}
      checkpoint: {type: optional count, doc: The checkpoint that it was about.}
      recorded: {type: text, doc: The verdict then.}
      reasons: {type: list of text, doc: The reasons that the new thresholds give.}
  Flip:
    doc: A verdict that the new thresholds would change.
    extends: [RecordedVerdict]
    fields:
      learner: {type: text, doc: Whose it was.}
      would_be: {type: text, doc: The verdict with the new thresholds.}
  GateChange:
    doc: "A gate under both sets of thresholds, if a checkpoint is active."
    fields:
      before: {type: optional GateOutlook, doc: Under the old ones.}
      after: {type: optional GateOutlook, doc: Under the new ones.}
  ChangedOutcome:
    doc: Something in the project as it stands that the new thresholds would change.
    fields:
      kind:
        type: text
        doc: >-
          `finding`, or its `wording`, `worked`, `fix` or `line`; `effect`, `removal` or `trial`; `belief`, `advice`, `radar`
          or `veto`; `budget`, `training` or `freshness`.
      id: {type: text, doc: "The finding's id, or whatever else tells it from the others of its kind."}
      about: {type: text, doc: "What it is, in words."}
      before: {type: text, doc: "Its verdict or its words under the old thresholds, or `none`."}
      after: {type: text, doc: The same under the new ones.}
  FindingCounts:
    doc: The current findings under both sets of thresholds.
    fields:
      sessions: {type: count, doc: The sessions that were read.}
      before: {type: count, doc: Under the old ones.}
      after: {type: count, doc: Under the new ones.}
  NotPreviewed:
    doc: A threshold whose effect is not shown in full.
    fields:
      name: {type: text, doc: As LEARNER.RULE.PARAM.}
      why: {type: text, doc: What is missing.}
  SpecDiff:
    doc: What other thresholds would change.
    extends: [Done]
    fields:
      changes: {type: list of ThresholdChange, doc: The thresholds that differ.}
      flips: {type: list of Flip, doc: The verdicts that would change.}
      gates: {type: map of GateChange, doc: By learner.}
      verdicts: {type: count, doc: The verdicts that were judged again.}
      findings: {type: optional FindingCounts, doc: Null unless a threshold of the world model differs.}
      outcomes: {type: list of ChangedOutcome, doc: What would be different now.}
      not_previewed: {type: list of NotPreviewed, doc: What the preview cannot show.}
