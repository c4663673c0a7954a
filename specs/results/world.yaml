kind: results
doc: The results of the commands that only the world model has.
records:
  Row: world/records.Row
results:
  Spared:
    doc: What an agent that followed every line of advice would have got.
    fields:
      spared: {type: count, doc: The useless calls that it would not have made.}
      false_alarms: {type: count, doc: The warnings about calls that were not useless.}
  WorldBacktest:
    doc: What the world model would have learned from past transcripts.
    extends: [Done, CallsRead, Rehearsal]
    fields:
      project: {type: text, doc: The project's folder.}
      recurring: {type: list of ListedBelief, doc: "The mistakes that recur, and then those that have ended."}
      shown: {type: Spared, doc: What its advice would have done.}
      next: {type: list of text, doc: The commands that would put it to use.}
  ImportedCalls:
    doc: Past calls were added to the call log.
    extends: [LearnerState, Added, CallsRead]
    fields:
      renewed: {type: count, doc: "The calls that were there, and that navin now reads differently."}
  CallLog:
    doc: The latest calls.
    extends: [Done]
    fields:
      rows: {type: list of Row, doc: The oldest comes first.}
  AdviceLine:
    doc: A line that the agent would get.
    fields:
      text: {type: text, doc: Its words.}
      calls: {type: count, doc: The failed calls behind it.}
      sessions: {type: count, doc: The sessions behind it.}
      at_prompt: {type: bool, doc: Whether it is given with a prompt. Otherwise it waits until its call fails.}
  TestReasons:
    doc: Why the world model passes.
    fields:
      exam: {type: list of text, doc: The reasons of its exam.}
      ab: {type: list of text, doc: The reasons of its A/B test.}
  Advice:
    doc: The advice that a person is asked to allow.
    fields:
      lines: {type: list of AdviceLine, doc: What the agent would be told.}
      evidence: {type: TestReasons, doc: The tests that it passed.}
      freezes: {type: optional count, doc: "The size of the new frozen set, if one is needed."}
      reviewed: {type: bool, doc: Whether a person was shown this and agreed.}
  AdviceOffer:
    doc: "Nothing was changed, because nobody could be asked."
    extends: [Refused, Advice]
  SetFlag:
    doc: The flag that `approve` set.
    fields:
      flag: {type: text, sometimes: true, doc: Its name. The key is absent if it was on already.}
  ApprovedAdvice:
    doc: Advice is on.
    extends: [LearnerState, Advice, SetFlag]
    fields:
      changed: {type: bool, doc: False if it was on already.}
  Beliefs:
    doc: The failures that recur in the call log.
    extends: [Done]
    fields:
      rows: {type: count, doc: The calls in the log.}
      beliefs: {type: list of ListedBelief, doc: The most costly comes first.}
      discarded: {type: list of text, doc: The keys of those that a person discarded.}
      restored: {type: list of text, doc: The keys of those that this command brought back.}
      rendered: {type: optional text, doc: "The path of BELIEFS.md, if it was written."}
  PredictedCall:
    doc: How the active checkpoint expects a call to end.
    extends: [Done]
    fields:
      checkpoint: {type: count, doc: Its number.}
      key: {type: text, doc: The call's key.}
      cls: {type: text, doc: The likeliest class.}
      p: {type: map of real, doc: The chance of each class.}
      p_useless: {type: real, doc: "The chance of not found, denied and a timeout together."}
      beliefs: {type: list of BeliefReport, doc: The mistakes that the call would repeat.}
      evidence: {type: list of CountTable, doc: The counts behind it.}
  Prediction:
    doc: The answer to a person's question about a call.
    extends: [PredictedCall]
    fields:
      misread: {type: optional text, doc: What looks mistyped in the call.}
      seen_before: {type: bool, doc: Whether the checkpoint has seen this very call or its subject.}
