kind: rule
doc: >-
  Whether a new frozen set, with a checkpoint trained for it, would give the agent advice that it cannot get now. The next
  exam needs a training, so it is `none` unless all else speaks for it.

  navin looks after each training and import, and in a learner's own `status`. While the gate is closed and `train` is on,
  it also looks after a turn with a useless call.
inputs:
  waiting: count
  exam_now: [up, flat, down, none]
  ab_now: [gain, flat, regress, none]
  exam_next: [up, flat, down, none]
  ab_next: [gain, flat, regress, none]
  next_why: text
  new_warnings: count
  kept_down: count
params:
  drift_runs: {default: 2, min: 1, max: 100, stricter: lower, doc: "While the gate is open, the checkpoints in a row that must have been kept back."}
rules:
  - {verdict: fresh, when: waiting == 0, why: no held-out row is waiting}
  - {verdict: fresh, when: ab_next != "gain" or exam_next == "flat" or exam_next == "down", why: the gate would be closed on a new frozen set}
  - {verdict: fresh, when: new_warnings == 0, why: a new frozen set would bring no new advice}
  - verdict: stale
    when: exam_now != "up" or ab_now != "gain"
    why: "a new frozen set would include {waiting:newer call}, which is enough to decide: {next_why}"
  - verdict: stale
    when: exam_now == "up" and ab_now == "gain" and kept_down >= drift_runs
    why: "the last {kept_down:checkpoint} did worse on the frozen set, and a new set would allow {new_warnings:more warning}"
  - {verdict: fresh, otherwise: true, why: the next training may bring the new advice by itself}
typical: {waiting: 50, ab_now: flat, ab_next: gain, next_why: its counts, new_warnings: 3, kept_down: 0, exam_now: up, exam_next: up}
examples:
  - {is: stale}
  - {exam_now: flat, ab_now: gain, kept_down: 200, is: stale}
  - {kept_down: 200, is: stale}
  - {exam_next: none, is: stale}
  - {ab_next: flat, is: fresh}
  - {ab_now: gain, ab_next: regress, kept_down: 200, is: fresh}
  - {exam_next: flat, is: fresh}
  - {exam_next: down, is: fresh}
  - {new_warnings: 0, is: fresh}
  - {ab_now: gain, is: fresh}
  - {ab_now: gain, kept_down: 200, is: stale}
  - {ab_now: gain, kept_down: 200, new_warnings: 0, is: fresh}
  - {ab_now: gain, kept_down: 200, waiting: 0, is: fresh}
edges:
  nothing_waits: {vary: waiting, waiting: 0}
  nothing_new: {vary: new_warnings, new_warnings: 0}
  drift_runs: {vary: kept_down, kept_down: drift_runs, ab_now: gain}
