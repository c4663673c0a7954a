kind: rule
doc: >-
  Whether a learner may advise, once a person switches it on.

  The results of the exam and the A/B test hold for one checkpoint, frozen set, set of thresholds and version of navin's
  features. If one of these changes, the gate closes until both tests are taken again, which `run` does by itself.
  `freeze`, `rollback`, `force`, a new `confidence_threshold` and switching the world model off under the policy say
  beforehand if they would pause advice. After a cut, a checkpoint with the same content under a new number counts as cut,
  and a training that ends later does not undo it.
inputs:
  enabled: bool
  suspended: bool
  frozen: [intact, tampered, none]
  serving: [sound, damaged, cut, none]
  examined: bool
  exam: [up, flat, down, none]
  ab: [gain, flat, regress, none]
  suites_down: count
  suspension: text
  suites: text
  fault: text
  exam_why: text
  ab_why: text
rules:
  - {verdict: closed, when: not enabled, why: it is switched off}
  - {verdict: closed, when: enabled and suspended, why: "{suspension}"}
  - {verdict: closed, when: frozen == "tampered" or serving == "damaged", why: "{fault}"}
  - {verdict: closed, when: enabled and serving == "none", why: no trained checkpoint is active}
  - {verdict: closed, when: serving == "cut", why: the active checkpoint is a copy of one that was cut for being wrong too often}
  - verdict: closed
    when: serving == "sound" and not examined
    why: it must be tested again, because the checkpoint, the frozen set or a threshold has changed
  - verdict: closed
    when: examined and exam != "up"
    why: "it does not predict clearly better than a simple guess: {exam_why} (the exam is {exam})"
  - {verdict: closed, when: examined and suites_down > 0, why: "it does worse than a simple guess in a suite of cases: {suites}"}
  - {verdict: closed, when: examined and ab != "gain", why: "{ab_why} (the A/B test is {ab})"}
  - {verdict: open, otherwise: true, why: "it passed the exam ({exam_why}) and the A/B test ({ab_why})"}
typical:
  {enabled: true, frozen: intact, serving: sound, examined: true, exam: up, ab: gain, fault: a fault,
   exam_why: its scores, ab_why: its counts, suspended: false, suspension: the radar is down, suites_down: 0, suites: code}
examples:
  - {is: open}
  - {enabled: false, is: closed}
  - {frozen: tampered, is: closed}
  - {frozen: none, serving: none, examined: false, exam: none, ab: none, is: closed}
  - {serving: damaged, examined: false, is: closed}
  - {serving: cut, is: closed}
  - {examined: false, is: closed}
  - {exam: flat, ab: regress, is: closed}
  - {exam: down, is: closed}
  - {ab: flat, is: closed}
  - {suspended: true, is: closed}
  - {suites_down: 3, is: closed}
edges:
  suites_down: {vary: suites_down}
