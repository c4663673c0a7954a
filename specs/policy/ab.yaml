kind: rule
doc: >-
  The offline A/B: the confident suggestions on the passed steps of the frozen split, against the majority action on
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
  regress_precision: {default: 50%, min: 0%, max: 100%, stricter: higher, doc: Under this precision the A/B is a regress.}
constraints:
  - {holds: regress_precision <= min_precision, why: a precision cannot be both a gain and a regress}
rules:
  - verdict: flat
    when: suggestions < min_suggestions
    why: "{suggestions:suggestion} on {steps:step}, and a verdict needs {min_suggestions}"
  - verdict: regress
    when: precision < regress_precision
    why: "{right} of {suggestions:suggestion} were right: {precision} is under {regress_precision}"
  - verdict: flat
    when: precision < min_precision
    why: "{right} of {suggestions:suggestion} were right: {precision} is under {min_precision}"
  - {verdict: flat, when: coverage < min_coverage, why: "{suggestions} of {steps:step} covered: {coverage} is under {min_coverage}"}
  - {verdict: flat, when: lead < min_lead, why: "the lead over the majority action, {lead}, is under {min_lead}"}
  - verdict: gain
    otherwise: true
    why: "{suggestions} of {steps:step} covered, at {precision} precision, a lead of {lead} over the majority action"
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
