kind: rule
doc: >-
  Whether the world model expects an action to be useless, so that it is never suggested. `calls` and `useless` are its
  counts for the tools and commands behind the action, and `worked` is how many of the latest such calls were of use.

  The A/B test leaves out the same actions.
inputs: {action: text, calls: count, useless: count, worked: count}
ratios:
  share: useless / calls
params:
  min_calls: {default: 3, min: 1, max: 1000, stricter: lower, doc: Calls that the world model must have counted.}
  max_share: {default: 50%, min: 1%, max: 99%, stricter: lower, doc: The share of them that may have been useless.}
  min_worked: {default: 3, min: 1, max: 100, stricter: higher, doc: Calls in a row that show that it works again.}
rules:
  - {verdict: allow, when: calls < min_calls, why: "the world model has seen only {calls:call} of it"}
  - {verdict: allow, when: worked >= min_worked, why: "its last {worked:call} worked"}
  - verdict: veto
    when: share > max_share
    why: "the world model expects `{action}` to be useless here, since {share} of such calls were not found, denied or timed out"
  - {verdict: allow, otherwise: true, why: it usually works}
typical: {action: grep, calls: 2000, useless: 2000, worked: 0}
examples:
  - {is: veto}
  - {calls: 0, useless: 0, is: allow}
  - {worked: 200, is: allow}
  - {useless: 0, is: allow}
edges:
  min_calls: {vary: calls, calls: min_calls, useless: min_calls - 1}
  max_share: {vary: useless, useless: 2000 * max_share}
  min_worked: {vary: worked, worked: min_worked}
