kind: rule
doc: Whether a new checkpoint takes over. One that does not stays on disk as evidence.
inputs:
  baseline: [up, flat, down]
  serving: [up, flat, down, none]
  was_cut: bool
  overtaken: bool
  pauses: bool
rules:
  - {verdict: keep, when: baseline != "up", why: "it does not predict clearly better than a simple guess (it is {baseline})"}
  - {verdict: keep, when: serving == "down", why: it predicts clearly worse than the best checkpoint that has served}
  - {verdict: keep, when: was_cut, why: it is a copy of a checkpoint that was cut for being wrong too often}
  - {verdict: keep, when: overtaken, why: a cut or a rollback happened while it trained}
  - {verdict: keep, when: pauses, why: "it does not pass the A/B test, so it would pause the advice that you allowed"}
  - {verdict: activate, otherwise: true, why: it predicts better than a simple guess and about as well as any checkpoint that has served}
typical: {baseline: up, serving: none, was_cut: false, overtaken: false, pauses: false}
examples:
  - {is: activate}
  - {serving: flat, is: activate}
  - {serving: down, is: keep}
  - {baseline: flat, serving: up, is: keep}
  - {baseline: down, is: keep}
  - {was_cut: true, is: keep}
  - {overtaken: true, is: keep}
  - {pauses: true, is: keep}
