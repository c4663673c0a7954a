kind: rule
doc: >-
  Whether a subject's failures are a belief. Each session votes once, however often it retried. Sessions in which it
  worked after it had failed are recoveries; those that got an answer behind a hidden status are doubts.

  A repaired call has another form, so the retry that works does not erase the failure. A path comes and goes if it is in
  a folder such as `dist`, or was there again after it was missed.
inputs: {failed: count, recoveries: count, doubts: count, worked_before: count, contradicted: bool, comes_and_goes: bool, threshold: rate}
ratios:
  confidence: failed / (failed + recovery_weight * recoveries + doubts + prior * (1 + worked_before))
params:
  min_sessions: {default: 2, min: 2, max: 100, stricter: higher, doc: Sessions in which a subject must have failed.}
  prior: {default: 0.5, min: 0.1, max: 10, stricter: higher, doc: "Imagined votes against, doubled if it once worked."}
  recovery_weight:
    default: 2.0
    min: 1
    max: 10
    stricter: higher
    doc: Votes against for each recovery. Above 1, so that a lucky run of a flaky command is no belief.
  min_listed: {default: 40%, min: 0%, max: 100%, stricter: higher, doc: Confidence from which a failure is listed as recurring.}
rules:
  - {verdict: none, when: failed < min_sessions, why: "it failed in {failed:session}"}
  - {verdict: none, when: confidence < min_listed, why: "it often works: confidence {confidence}"}
  - {verdict: lapsed, when: contradicted, why: it has worked since it last failed}
  - {verdict: recurring, when: comes_and_goes, why: it is a path that comes and goes}
  - {verdict: held, when: confidence >= threshold, why: "it failed in {failed:session}: confidence {confidence}"}
  - {verdict: recurring, otherwise: true, why: "confidence {confidence} is under {threshold}"}
typical: {failed: 200, recoveries: 0, doubts: 0, worked_before: 0, contradicted: false, comes_and_goes: false, threshold: 80%}
examples:
  - {is: held}
  - {failed: 1, is: none}
  - {recoveries: 10000, is: none}
  - {doubts: 100, is: recurring}
  - {contradicted: true, is: lapsed}
  - {comes_and_goes: true, is: recurring}
  - {comes_and_goes: true, contradicted: true, is: lapsed}
  - {comes_and_goes: true, failed: 1, is: none}
  - {comes_and_goes: true, recoveries: 10000, is: none}
  - {recoveries: 4, is: held}
  - {doubts: 10000, contradicted: true, is: none}
edges:
  min_sessions: {vary: failed, failed: min_sessions}
  threshold: {vary: doubts, failed: 800, doubts: 200 - 2 * prior, worked_before: 1}
  min_listed: {vary: doubts, failed: 1000 * min_listed, doubts: 1000 - 1000 * min_listed - 2 * prior, worked_before: 1}
