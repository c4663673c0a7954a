kind: rule
doc: >-
  The offline A/B test: the confident suggestions on the passed steps of the frozen set, against the majority action on
  those same steps. It is an estimate, since it assumes that the agent listens.
inputs: {steps: count, suggestions: count, right: count, base_right: count}
ratios:
  coverage: suggestions / steps
  precision: right / suggestions
  lead: (right - base_right) / suggestions
params:
  min_suggestions: {default: 10, min: 1, max: 1000, stricter: higher, doc: Suggestions that a verdict needs.}
  min_coverage: {default: 20%, min: 0%, max: 100%, stricter: higher, doc: Share of the steps that a gain covers.}
  min_precision: {default: 70%, min: 50%, max: 100%, stricter: higher, doc: Share of the suggestions that are right in a gain.}
  min_lead: {default: 10%, min: 0%, max: 100%, stricter: higher, doc: Points over the majority action in a gain.}
  regress_precision: {default: 50%, min: 0%, max: 100%, stricter: higher, doc: With a smaller share right the verdict is `regress`.}
constraints:
  - {holds: regress_precision <= min_precision, why: a precision cannot be both a gain and a regress}
rules:
  - verdict: flat
    when: suggestions < min_suggestions
    why: "it made only {suggestions:suggestion} in {steps:step}, and the test needs {min_suggestions}"
  - verdict: regress
    when: precision < regress_precision
    why: "only {right} of {suggestions:suggestion} were right ({precision}), and under {regress_precision} they do harm"
  - verdict: flat
    when: precision < min_precision
    why: "only {right} of {suggestions:suggestion} were right ({precision}), and {min_precision} is needed"
  - {verdict: flat, when: coverage < min_coverage, why: "it had a suggestion for only {suggestions} of {steps:step} ({coverage}), and {min_coverage} is needed"}
  - verdict: flat
    when: lead < min_lead
    why: "{right} of {suggestions:suggestion} were right, against {base_right} for the most common action, and the lead must be {min_lead} of the suggestions"
  - verdict: gain
    otherwise: true
    why: "it had a suggestion for {suggestions} of {steps:step}, and {right} were right ({precision}), against {base_right} for the most common action"
typical: {steps: 2000, suggestions: 2000, right: 2000, base_right: 0}
examples:
  - {is: gain}
  - {steps: 0, suggestions: 0, right: 0, is: flat}
  - {right: 10, is: regress}
  - {steps: 1000000, is: flat}
  - {base_right: 2000, is: flat}
  - {right: 1000 * (regress_precision + min_precision), is: flat}
  - {steps: 1, suggestions: 1, right: 0, is: flat}
edges:
  min_suggestions: {vary: suggestions, steps: min_suggestions + 1, suggestions: min_suggestions, right: min_suggestions - 1}
  min_coverage: {vary: steps, steps: 10000, suggestions: 10000 * min_coverage, right: 10000 * min_coverage}
  min_precision: {vary: right, right: 2000 * min_precision}
  min_lead: {vary: base_right, base_right: 2000 - 2000 * min_lead}
  regress_precision: {vary: right, right: 2000 * regress_precision}
