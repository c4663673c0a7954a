kind: rule
doc: >-
  Whether a belief of the active checkpoint still stands. Only one that stands is advised, predicted and scored. Its age
  is counted from its last failure up to the project's newest call, and not by the clock.

  So a holiday retires nothing. A program has appeared only if a hook or the Python API saw it absent from the PATH at its
  last failure, since stubs and shims are there all along.
inputs: {discarded: bool, contradicted: bool, appeared: bool, idle_days: count, idle_sessions: count}
params:
  retire_days: {default: 30, min: 1, max: 3650, stricter: lower, doc: Days without a failure after which a belief retires.}
  retire_sessions: {default: 20, min: 1, max: 200, stricter: lower, doc: Sessions without one that are needed too.}
rules:
  - {verdict: withdrawn, when: discarded, why: you discarded it}
  - {verdict: withdrawn, when: contradicted, why: the call has worked since it last failed}
  - {verdict: withdrawn, when: appeared, why: what was missing is there now}
  - verdict: retired
    when: idle_days >= retire_days and idle_sessions >= retire_sessions
    why: "nothing has confirmed it for {idle_days:day} and {retire_sessions:session}"
  - {verdict: stands, otherwise: true, why: "its last failure was {idle_days:day} before the newest call"}
typical: {discarded: false, contradicted: false, appeared: false, idle_days: 0, idle_sessions: 0}
examples:
  - {is: stands}
  - {discarded: true, is: withdrawn}
  - {contradicted: true, is: withdrawn}
  - {appeared: true, is: withdrawn}
  - {idle_days: 10000, idle_sessions: 1000, is: retired}
  - {idle_days: 10000, is: stands}
  - {idle_sessions: 1000, is: stands}
  - {discarded: true, idle_days: 10000, idle_sessions: 1000, is: withdrawn}
  - {contradicted: true, idle_days: 10000, idle_sessions: 1000, is: withdrawn}
  - {appeared: true, idle_days: 10000, idle_sessions: 1000, is: withdrawn}
edges:
  retire_days: {vary: idle_days, idle_days: retire_days, idle_sessions: 1000}
  retire_sessions: {vary: idle_sessions, idle_sessions: retire_sessions, idle_days: 10000}
