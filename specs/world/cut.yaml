kind: rule
doc: >-
  The kill switch, on the latest live warnings.

  It scores every warning that stands, also one whose line found no room, but no answer behind a hidden status. The call
  that proves a warning wrong counts once and withdraws it, so mending one mistake does not cut the lines about others. A
  warning that comes back and is proved wrong again counts again. The count starts anew at each activation and approval.
inputs: {outcomes: count, right: count, odds: real}
ratios:
  precision: right / outcomes
params:
  min_outcomes: {default: 10, min: 1, max: 30, stricter: lower, doc: Outcomes that a cut needs.}
  min_precision: {default: 80%, min: 50%, max: 100%, stricter: higher, doc: Under this rolling precision advice is cut.}
  min_odds:
    default: 0
    min: 0
    max: 1000000
    stricter: lower
    doc: >-
      Above 0, a sequential test replaces the rolling precision. It cuts once some run of the latest outcomes is this many
      times likelier at `min_precision` than at `sound_precision`. Try 100.
  sound_precision: {default: 90%, min: 50%, max: 99%, stricter: higher, doc: The precision that the sequential test takes for a sound checkpoint's.}
constraints:
  - {holds: min_odds == 0 or min_precision < sound_precision, why: the sequential test needs two precisions to tell apart}
rules:
  - {verdict: keep, when: outcomes < min_outcomes, why: "only {outcomes} of the {min_outcomes:outcome} that a cut needs are known"}
  - verdict: cut
    when: min_odds == 0 and precision < min_precision
    why: "{right} of the last {outcomes:warning} were right ({precision}), and {min_precision} is needed"
  - verdict: cut
    when: min_odds > 0 and odds >= min_odds
    why: "its latest warnings are {odds} times likelier at a precision of {min_precision} than at {sound_precision}"
  - {verdict: keep, otherwise: true, why: "{right} of the last {outcomes:warning} were right"}
typical: {odds: 1}
examples:
  - {outcomes: 0, right: 0, is: keep}
  - {outcomes: 30, right: 30, is: keep}
  - {outcomes: 30, right: 3, is: cut}
  - {outcomes: 30, right: 3, params: {min_odds: 100}, is: keep}
  - {outcomes: 30, right: 30, odds: 500, params: {min_odds: 100}, is: cut}
  - {outcomes: 1, right: 0, odds: 500, params: {min_odds: 100}, is: keep}
  - {outcomes: 30, right: 3, odds: 5, params: {min_odds: 1}, is: cut}
edges:
  min_odds: {vary: odds, outcomes: 30, right: 30, odds: 100, params: {min_odds: 100}}
  min_outcomes: {vary: outcomes, outcomes: min_outcomes, right: 0}
  min_precision: {vary: right, outcomes: 100, right: 100 * min_precision}
