kind: rule
doc: Whether the frozen set has fallen behind the project's cases.
inputs: {missing: count, unwanted: count, corrected: count}
rules:
  - {verdict: stale, when: missing > 0, why: "the frozen set lacks {missing:held-out case}"}
  - {verdict: stale, when: unwanted > 0, why: "the frozen set holds {unwanted:bundled case}, and `battery` is off"}
  - {verdict: stale, when: corrected > 0, why: "the frozen set holds {corrected:run} whose reward you have corrected since"}
  - {verdict: fresh, otherwise: true, why: the frozen set has every held-out case}
typical: {missing: 0, unwanted: 0, corrected: 0}
examples:
  - {is: fresh}
  - {missing: 9, unwanted: 9, is: stale}
  - {unwanted: 9, is: stale}
  - {corrected: 9, is: stale}
edges:
  corrected: {vary: corrected}
  missing: {vary: missing}
  unwanted: {vary: unwanted}
