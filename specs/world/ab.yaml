kind: rule
doc: >-
  The offline A/B: what the warnings would have spared on the frozen set. It is an estimate, since it assumes
  that the agent listens.
inputs: {useless: count, warnings: count, spared: count, sessions: count}
ratios:
  precision: spared / warnings
  spared_share: spared / useless
params:
  min_spared: {default: 10%, min: 0%, max: 100%, stricter: higher, doc: Share of the useless calls that a gain spares.}
  min_precision: {default: 90%, min: 50%, max: 100%, stricter: higher, doc: Share of the warnings that are right in a gain.}
  regress_precision: {default: 80%, min: 0%, max: 100%, stricter: higher, doc: Under this precision the A/B is a regress.}
  min_warnings: {default: 5, min: 1, max: 1000, stricter: higher, doc: Warnings that a verdict needs.}
  min_sessions: {default: 3, min: 1, max: 100, stricter: higher, doc: Sessions that they must come from.}
constraints:
  - {holds: regress_precision <= min_precision, why: a precision cannot be both a gain and a regress}
rules:
  - verdict: flat
    when: warnings < min_warnings or sessions < min_sessions
    why: "{warnings:warning} from {sessions:session} on {useless:useless call}, and a verdict needs {min_warnings} from {min_sessions}"
  - {verdict: flat, when: useless == 0, why: the frozen set holds no useless call to spare}
  - verdict: regress
    when: precision < regress_precision
    why: "{spared} of {warnings:warning} were right: {precision} is under {regress_precision}"
  - verdict: gain
    when: precision >= min_precision and spared_share >= min_spared
    why: "{spared} of {useless:useless call} spared, at {precision} precision"
  - verdict: flat
    when: precision < min_precision
    why: "{spared} of {warnings:warning} were right: {precision} is under {min_precision}"
  - verdict: flat
    otherwise: true
    why: "{spared} of {useless:useless call} spared: {spared_share} is under {min_spared}"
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
