kind: rule
doc: The kill switch, on the latest live warnings.
inputs: {outcomes: count, right: count}
ratios:
  precision: right / outcomes
params:
  min_outcomes: {default: 10, min: 1, max: 30, stricter: lower, doc: Outcomes that a cut needs.}
  min_precision: {default: 80%, min: 50%, max: 100%, stricter: higher, doc: Under this rolling precision advice is cut.}
rules:
  - {verdict: keep, when: outcomes < min_outcomes, why: "only {outcomes} of the {min_outcomes:outcome} that a cut needs are known"}
  - verdict: cut
    when: precision < min_precision
    why: "{right} of the last {outcomes:warning} were right ({precision}), and {min_precision} is needed"
  - {verdict: keep, otherwise: true, why: "{right} of the last {outcomes:warning} were right"}
examples:
  - {outcomes: 0, right: 0, is: keep}
  - {outcomes: 30, right: 30, is: keep}
  - {outcomes: 30, right: 3, is: cut}
edges:
  min_outcomes: {vary: outcomes, outcomes: min_outcomes, right: 0}
  min_precision: {vary: right, outcomes: 100, right: 100 * min_precision}
