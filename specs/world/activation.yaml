kind: rule
doc: Whether a new checkpoint takes over. One that does not stays on disk as evidence.
inputs:
  baseline: [up, flat, down]
  serving: [up, flat, down, none]
  was_cut: bool
  overtaken: bool
rules:
  - {verdict: keep, when: baseline != "up", why: "it does not predict clearly better than a simple guess (it is {baseline})"}
  - {verdict: keep, when: serving == "down", why: it predicts worse than the active checkpoint}
  - {verdict: keep, when: was_cut, why: it is a copy of a checkpoint that was cut for being wrong too often}
  - {verdict: keep, when: overtaken, why: a cut or a rollback happened while it trained}
  - {verdict: activate, otherwise: true, why: it predicts better than a simple guess and no worse than the last checkpoint}
typical: {baseline: up, serving: none, was_cut: false, overtaken: false}
examples:
  - {is: activate}
  - {serving: flat, is: activate}
  - {serving: down, is: keep}
  - {baseline: flat, serving: up, is: keep}
  - {baseline: down, is: keep}
  - {was_cut: true, is: keep}
  - {overtaken: true, is: keep}
