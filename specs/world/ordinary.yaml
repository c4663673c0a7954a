kind: rule
doc: >-
  Whether the failures that share a message are ordinary work. `signs` counts those that report on the code or answer
  a question, and those after which the session edited a file and ran the command again without that error.
  Of several tries with one error, only the last counts.
inputs: {failures: count, signs: count, refused: bool}
ratios:
  share: signs / failures
params:
  min_share: {default: 50%, min: 10%, max: 90%, stricter: lower, doc: The share of failures with such a sign from which they are ordinary work.}
rules:
  - {verdict: mistake, when: refused, why: the host refused the calls}
  - {verdict: ordinary, when: share >= min_share, why: "{signs} of {failures:failure} were work on the code"}
  - {verdict: mistake, otherwise: true, why: "only {signs} of {failures:failure} were work on the code"}
typical: {failures: 1000, signs: 1000, refused: false}
examples:
  - {is: ordinary}
  - {refused: true, is: mistake}
  - {signs: 0, is: mistake}
edges:
  min_share: {vary: signs, signs: 1000 * min_share}
