kind: rule
doc: Whether a new checkpoint takes over. One that does not stays on disk as evidence.
inputs:
  baseline: [up, flat, down]
  serving: [up, flat, down, none]
  was_cut: bool
  overtaken: bool
rules:
  - {verdict: keep, when: baseline != "up", why: "it is {baseline} against the baseline"}
  - {verdict: keep, when: serving == "down", why: it is down against the head that serves}
  - {verdict: keep, when: was_cut, why: it has the content of a checkpoint that was cut}
  - {verdict: keep, when: overtaken, why: a cut or a rollback happened while it trained}
  - {verdict: activate, otherwise: true, why: it is up against the baseline and not down against what served}
typical: {baseline: up, serving: none, was_cut: false, overtaken: false}
examples:
  - {is: activate}
  - {serving: flat, is: activate}
  - {serving: down, is: keep}
  - {baseline: flat, serving: up, is: keep}
  - {baseline: down, is: keep}
  - {was_cut: true, is: keep}
  - {overtaken: true, is: keep}
