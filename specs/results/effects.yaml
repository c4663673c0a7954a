kind: results
doc: The result of `navin effect`.
results:
  Rate:
    doc: How often a mistake was made.
    fields:
      sessions: {type: count, doc: The sessions that count.}
      mistakes: {type: count, doc: The sessions among them that made it.}
      share: {type: optional real, doc: "Their share, or null without a session."}
  Difference:
    doc: Whether a mistake is rarer with a line than without.
    extends: [Decided]
    fields:
      difference: {type: optional real, doc: "Its share without the line, less its share with it."}
      interval: {type: list of real, doc: The two ends of the interval for that difference.}
  NamedMistake:
    doc: The mistake that a line is about.
    fields:
      id: {type: text, doc: The id of its finding.}
      text: {type: optional text, doc: "What goes wrong, or null if no log holds it any more."}
  ComparedAgent:
    doc: A host with a model.
    fields:
      host: {type: optional text, doc: "The host, or null if no log names it."}
      model: {type: optional text, doc: "The model, or null if no log names it."}
  OtherSessions:
    doc: The sessions of another host or model since a fix.
    extends: [ComparedAgent]
    fields:
      sessions: {type: count, doc: Their number.}
      loads_it: {type: bool, doc: Whether their host loads the fix.}
  FixEffect:
    doc: "A mistake before `navin fix` wrote its line or setting, and since."
    extends: [NamedMistake, Difference, ComparedAgent]
    fields:
      action: {type: Action, doc: "Whether a line was added or mended, or a setting was set."}
      files: {type: list of text, doc: The files that got it.}
      written: {type: text, doc: "When, in UTC."}
      method: {type: text, doc: "How the two sides were chosen, which is `before and after`."}
      is_gone: {type: bool, doc: Whether it has been deleted or changed since.}
      obstacle: {type: optional text, doc: "What more of the same sessions would not mend: `other_model`, `not_loaded`, `was_ending` or `few_mistakes`."}
      earlier: {type: Rate, doc: "The sessions up to a change that came before the fix, which do not count."}
      before: {type: Rate, doc: The sessions just before it.}
      since: {type: Rate, doc: The sessions since.}
      left_out: {type: list of OtherSessions, doc: The sessions since that do not count.}
      removable: {type: bool, doc: "Whether `navin fix` offers to remove it, because it changed nothing."}
  TrialDifference:
    doc: "Conversations that got no advice beside those that got it, chosen at random."
    extends: [Difference]
    fields:
      withheld: {type: Rate, doc: The conversations without advice.}
      advised: {type: Rate, doc: The conversations with advice.}
  TriedLine:
    doc: The trial of one line of advice.
    extends: [NamedMistake, TrialDifference]
  Trial:
    doc: The trial of all the lines together.
    extends: [TrialDifference]
    fields:
      fault: {type: optional text, doc: Why the flag file cannot be read.}
      "on": {type: bool, doc: The `trial` flag.}
      running: {type: bool, doc: Whether advice is being withheld now.}
      advice_is_live: {type: bool, doc: Whether the agent gets advice at all.}
      lines: {type: list of TriedLine, doc: The trial of each line.}
  Effects:
    doc: "Whether mistakes became rarer after a fix, or with advice."
    extends: [Done]
    fields:
      project: {type: text, doc: The project's folder.}
      sessions: {type: count, doc: The sessions that were read.}
      undated: {type: count, doc: The sessions whose log gives no time.}
      confidence: {type: real, doc: The confidence level of every interval.}
      trial: {type: Trial, doc: The trial of the advice.}
      fixes: {type: list of FixEffect, doc: Each finding for which `navin fix` wrote a line or a setting.}
      paths: {type: list of text, doc: The transcripts that were named.}
