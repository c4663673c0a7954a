kind: rule
doc: Whether the frozen set has fallen behind the call log.
inputs:
  waiting: count
  ab_now: [gain, flat, regress, none]
  ab_next: [gain, flat, regress, none]
  next_why: text
  kept_down: count
params:
  drift_runs: {default: 2, min: 1, max: 100, stricter: lower, doc: Checkpoints kept down in a row that count as drift.}
rules:
  - {verdict: fresh, when: waiting == 0, why: no held-out row is waiting}
  - verdict: stale
    when: (ab_next == "gain" or ab_next == "regress") and ab_next != ab_now
    why: "a new frozen set would include {waiting:newer call}, which is enough to decide: {next_why}"
  - verdict: stale
    when: kept_down >= drift_runs
    why: "the last {kept_down:checkpoint} did worse on the frozen set, which may no longer look like today's calls"
  - {verdict: fresh, otherwise: true, why: a new freeze would change no verdict}
typical: {waiting: 50, ab_now: flat, ab_next: flat, next_why: its counts, kept_down: 0}
examples:
  - {is: fresh}
  - {ab_next: gain, is: stale}
  - {ab_now: gain, ab_next: gain, is: fresh}
  - {ab_now: gain, ab_next: regress, is: stale}
  - {waiting: 0, kept_down: 200, is: fresh}
  - {kept_down: 200, is: stale}
edges:
  nothing_waits: {vary: waiting, waiting: 0, ab_next: gain}
  drift_runs: {vary: kept_down, kept_down: drift_runs}
