kind: rule
doc: >-
  Whether a mistake is a finding, and whether it still occurs. `confidence` is that of the surest belief about it. Its age
  is counted up to the project's newest call, and not by the clock.
inputs:
  reported: [always, if_reliable, if_repaired, never]
  sessions: count
  repaired: bool
  useless: bool
  confidence: rate
  mended: bool
  idle_days: count
  idle_sessions: count
params:
  min_sessions: {default: 3, min: 2, max: 100, stricter: higher, doc: Sessions that a mistake needs when they agree on no repair.}
  min_useless_confidence: {default: 50%, min: 0%, max: 100%, stricter: higher, doc: Confidence from which a useless call counts as rarely working.}
  min_error_confidence: {default: 80%, min: 0%, max: 100%, stricter: higher, doc: The same for a call that runs and fails.}
  past_days: {default: 30, min: 1, max: 3650, stricter: lower, doc: Days without the mistake after which it no longer occurs.}
  past_sessions: {default: 20, min: 1, max: 10000, stricter: lower, doc: Sessions without it that are needed too.}
rules:
  - {verdict: none, when: reported == "never", why: it is ordinary work}
  - {verdict: none, when: not repaired and sessions < min_sessions, why: "it happened in {sessions:session}"}
  - {verdict: none, when: not repaired and reported == "if_repaired", why: "it is ordinary work, and sessions agree on no repair"}
  - verdict: none
    when: not repaired and reported == "if_reliable" and useless and confidence < min_useless_confidence
    why: the call often works
  - verdict: none
    when: not repaired and reported == "if_reliable" and not useless and confidence < min_error_confidence
    why: the call sometimes works
  - {verdict: past, when: mended, why: it has worked since}
  - {verdict: past, when: idle_days >= past_days and idle_sessions >= past_sessions, why: "it has not happened for {idle_days:day} and {idle_sessions:session}"}
  - {verdict: current, otherwise: true, why: "it happened in {sessions:session}"}
typical: {reported: if_reliable, sessions: 1000, repaired: false, useless: true, confidence: 100%, mended: false, idle_days: 0, idle_sessions: 0}
examples:
  - {is: current}
  - {reported: never, repaired: true, is: none}
  - {sessions: 1, is: none}
  - {sessions: 1, repaired: true, is: current}
  - {reported: if_repaired, is: none}
  - {reported: if_repaired, repaired: true, is: current}
  - {confidence: 0%, is: none}
  - {confidence: 0%, repaired: true, is: current}
  - {confidence: 0%, reported: always, is: current}
  - {confidence: 0%, useless: false, is: none}
  - {confidence: 0%, useless: false, repaired: true, is: current}
  - {confidence: 0%, useless: false, reported: always, is: current}
  - {useless: false, is: current}
  - {mended: true, is: past}
  # What was never a finding does not become a past one.
  - {reported: never, mended: true, idle_days: 10000, idle_sessions: 100000, is: none}
  - {sessions: 1, mended: true, idle_days: 10000, idle_sessions: 100000, is: none}
  - {reported: if_repaired, mended: true, idle_days: 10000, idle_sessions: 100000, is: none}
  - {confidence: 0%, mended: true, idle_days: 10000, idle_sessions: 100000, is: none}
  - {confidence: 0%, useless: false, mended: true, idle_days: 10000, idle_sessions: 100000, is: none}
  - {idle_days: 10000, idle_sessions: 100000, is: past}
  - {idle_days: 10000, is: current}
  - {idle_sessions: 100000, is: current}
edges:
  min_sessions: {vary: sessions, sessions: min_sessions}
  min_useless_confidence: {vary: confidence, confidence: min_useless_confidence}
  min_error_confidence: {vary: confidence, confidence: min_error_confidence, useless: false}
  past_days: {vary: idle_days, idle_days: past_days, idle_sessions: 100000}
  past_sessions: {vary: idle_sessions, idle_sessions: past_sessions, idle_days: 10000}
