kind: rule
doc: >-
  Whether `navin fix` offers to remove a line that changed nothing. A mistake that was rare all along has `no_effect`
  even when the line ends it, so the shares before and since count too.
inputs: {effect: [helped, harmed, no_effect, too_early], before: rate, since: rate}
params:
  min_remaining: {default: 50%, min: 0%, max: 100%, stricter: higher, doc: How much of its earlier share the mistake must still have.}
rules:
  - {verdict: keep, when: effect == "helped" or effect == "too_early", why: the line may be what stops the mistake}
  - {verdict: keep, when: since < before * min_remaining, why: "the mistake was rare, and fell from {before} to {since} of sessions"}
  - {verdict: remove, otherwise: true, why: "the mistake was in {before} of sessions before this line, and in {since} since"}
typical: {effect: no_effect, before: 50%, since: 60%}
examples:
  - {is: remove}
  - {effect: harmed, is: remove}
  - {effect: helped, is: keep}
  - {effect: too_early, is: keep}
  - {since: 0%, is: keep}
edges:
  min_remaining: {vary: since, since: 0.5 * min_remaining}
