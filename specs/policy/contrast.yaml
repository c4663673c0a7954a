kind: rule
doc: >-
  Whether an action, a sequence or an answer goes with passing or failing. `as_strong` counts the shuffles of the rewards
  in which any of the patterns tried stood out as much, which corrects for how many were tried.

  Runs are compared within each case that has both passes and failures, so a hard case does not make its tools look bad.
  The other cases are compared across their suite, and each counts once. A pattern that only narrows a stronger one is
  left out.
inputs: {as_strong: count, shuffles: count}
ratios:
  chance: (as_strong + 1) / (shuffles + 1)
params:
  max_chance: {default: 5%, min: 0.1%, max: 20%, stricter: lower, doc: How often rewards that mean nothing may give any contrast.}
rules:
  - {verdict: contrast, when: chance <= max_chance, why: "shuffled rewards give one as strong only {chance} of the time"}
  - {verdict: chance, otherwise: true, why: "shuffled rewards give one as strong {chance} of the time"}
typical: {as_strong: 0, shuffles: 9999}
examples:
  - {is: contrast}
  - {as_strong: 5000, is: chance}
edges:
  max_chance: {vary: as_strong, as_strong: 10000 * max_chance - 1}
