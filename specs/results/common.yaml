kind: results
doc: What the results of many commands share.
results:
  Done:
    doc: Every result says whether its command did its job.
    fields:
      ok: {type: bool, doc: "False if it refused or failed, and then the exit status is not 0."}
  Refused:
    doc: "The command did nothing, and says why."
    extends: [Done]
    fields:
      error: {type: RefusalCode, doc: The kind of refusal.}
      reasons: {type: list of text, doc: "What is wrong, and what to do about it."}
  Attempt:
    doc: A result that keeps its other keys when its command fails.
    extends: [Done]
    fields:
      error: {type: RefusalCode, sometimes: true, doc: "The kind of failure, unless it is `ok`."}
      reasons: {type: list of text, sometimes: true, doc: "What is wrong, unless it is `ok`."}
  Explained:
    doc: "A rule's verdict, with its reasons."
    fields:
      verdict: {type: text, doc: The verdict.}
      reasons: {type: list of text, doc: "Why, in numbers."}
  ClauseEvidence:
    doc: "One clause of a rule, with the values that it compared."
    fields:
      for: {type: text, doc: The verdict that the clause speaks for.}
      clause: {type: text, doc: "The clause, as the spec has it."}
      value: {type: optional count or real or bool or text, doc: "Its left side, or null if that is undefined."}
      threshold: {type: optional count or real or bool or text, doc: Its right side.}
      held: {type: bool, doc: Whether it held.}
  Decided:
    doc: "A rule's verdict, with every clause behind it."
    extends: [Explained]
    fields:
      evidence: {type: list of ClauseEvidence, doc: "Each clause, held or not."}
