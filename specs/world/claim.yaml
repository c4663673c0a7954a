kind: rule
doc: >-
  Whether navin may state or forbid something of a form of call. The sentence is replayed on every call that its words
  cover since the first failure, with or without a visible status. `failed` counts those that failed in the way it says.
inputs: {failed: count, covered: count}
ratios:
  share: failed / covered
params:
  min_share: {default: 90%, min: 50%, max: 100%, stricter: higher, doc: The share of the covered calls that must have failed in that way.}
rules:
  - {verdict: holds, when: share >= min_share, why: "it is true of {failed} of {covered:call}"}
  - {verdict: fails, otherwise: true, why: "it is true of only {failed} of {covered:call}"}
typical: {failed: 1000, covered: 1000}
examples:
  - {is: holds}
  - {failed: 1, covered: 1, is: holds}
  - {failed: 1, is: fails}
  - {failed: 0, covered: 0, is: fails}
edges:
  min_share: {vary: failed, failed: 1000 * min_share}
