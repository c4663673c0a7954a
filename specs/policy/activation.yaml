kind: rule
doc: >-
  Whether a new, adopted or forced checkpoint takes over. One that does not stays on disk as evidence.

  Training twice on the same data keeps the first. Forcing never opens the gate, which stays closed until the checkpoint
  is tested again.
inputs:
  baseline: [up, flat, down]
  serving: [up, flat, down, none]
  suites_down: count
  suites: text
  forced: bool
  was_cut: bool
  overtaken: bool
  pauses: bool
rules:
  - {verdict: keep, when: baseline == "down" or (baseline == "flat" and not forced), why: "it does not predict clearly better than a simple guess (it is {baseline})"}
  - verdict: keep
    when: serving == "down" or (serving == "flat" and not forced)
    why: "it does not predict clearly better than the active checkpoint (it is {serving})"
  - {verdict: keep, when: suites_down > 0, why: "it does worse in a suite of cases: {suites}"}
  - {verdict: keep, when: was_cut and not forced, why: it is a copy of a checkpoint that was cut for being wrong too often}
  - {verdict: keep, when: overtaken, why: a cut or a rollback happened while it trained}
  - {verdict: keep, when: pauses and not forced, why: "it does not pass the A/B test, so it would pause the suggestions that you allowed"}
  - {verdict: activate, when: forced, why: "a person forced it, and it does not predict worse"}
  - {verdict: activate, otherwise: true, why: "it predicts better than both a simple guess and the last checkpoint, and no suite got worse"}
typical: {baseline: up, serving: none, suites_down: 0, suites: code, forced: false, was_cut: false, overtaken: false, pauses: false}
examples:
  - {is: activate}
  - {serving: up, is: activate}
  - {serving: flat, is: keep}
  - {serving: down, is: keep}
  - {baseline: flat, is: keep}
  - {baseline: down, is: keep}
  - {was_cut: true, is: keep}
  - {overtaken: true, is: keep}
  - {forced: true, baseline: flat, serving: flat, was_cut: true, is: activate}
  - {pauses: true, is: keep}
  - {forced: true, pauses: true, is: activate}
  - {forced: true, baseline: down, is: keep}
  - {forced: true, serving: down, is: keep}
  - {forced: true, suites_down: 2, is: keep}
  - {forced: true, overtaken: true, is: keep}
edges:
  suites_down: {vary: suites_down}
