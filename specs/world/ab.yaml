kind: rule
doc: >-
  The offline A/B test: what the warnings would have spared on the frozen set. It is an estimate, since it assumes that
  the agent listens.

  Agent A makes every call. Agent B follows every warning, which spares a useless call and is otherwise a false alarm.
  Only warnings learned in other sessions count, because predicting a session's own retries would open the gate on noise.
inputs: {useless: count, warnings: count, spared: count, sessions: count}
ratios:
  precision: spared / warnings
  spared_share: spared / useless
params:
  min_spared: {default: 10%, min: 0%, max: 100%, stricter: higher, doc: The share of the useless calls that advice must spare.}
  min_precision: {default: 90%, min: 50%, max: 100%, stricter: higher, doc: The share of the warnings that must be right.}
  regress_precision: {default: 80%, min: 0%, max: 100%, stricter: higher, doc: With a smaller share right the verdict is `regress`.}
  min_warnings: {default: 5, min: 1, max: 1000, stricter: higher, doc: The number of warnings that the test needs.}
  min_sessions: {default: 3, min: 1, max: 100, stricter: higher, doc: The number of sessions that those warnings must come from.}
constraints:
  - {holds: regress_precision <= min_precision, why: a precision cannot be both a gain and a regress}
rules:
  - verdict: flat
    when: warnings < min_warnings or sessions < min_sessions
    why: >-
      advice could be tested on {warnings:call} from {sessions:session}, and {min_warnings} from {min_sessions}
      are needed; more sessions may settle it
  - {verdict: flat, when: useless == 0, why: the frozen set has no useless call that advice could spare}
  - verdict: regress
    when: precision < regress_precision
    why: "only {spared} of {warnings:warning} were right ({precision}), and under {regress_precision} advice does harm"
  - verdict: gain
    when: precision >= min_precision and spared_share >= min_spared
    why: "advice would have spared {spared} of {useless:useless call}, and {precision} of its warnings were right"
  - verdict: flat
    when: precision < min_precision
    why: "only {spared} of {warnings:warning} were right ({precision}), and {min_precision} is needed"
  - verdict: flat
    otherwise: true
    why: "advice would have spared only {spared} of {useless:useless call} ({spared_share}), and {min_spared} is needed"
typical: {useless: 1000, warnings: 1000, spared: 1000, sessions: 100}
examples:
  - {is: gain}
  - {useless: 0, warnings: 0, spared: 0, sessions: 0, is: flat}
  - {useless: 0, spared: 0, is: flat}
  - {spared: 10, is: regress}
  - {useless: 1000000, is: flat}
  - {spared: 500 * (regress_precision + min_precision), is: flat}
edges:
  min_spared: {vary: useless, useless: 10000, warnings: 10000 * min_spared, spared: 10000 * min_spared}
  min_precision: {vary: spared, spared: 1000 * min_precision}
  regress_precision: {vary: spared, spared: 1000 * regress_precision}
  min_warnings: {vary: warnings, useless: min_warnings, warnings: min_warnings, spared: min_warnings}
  min_sessions: {vary: sessions, sessions: min_sessions}
  no_useless: {vary: useless, useless: 0, spared: 0}
  min_precision_with_few_spared: {vary: spared, useless: 1000000, spared: 1000 * min_precision}
