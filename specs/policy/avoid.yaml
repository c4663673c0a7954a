kind: rule
doc: Whether an action is one to avoid at a point, which is an intent with the last action of its turn.
inputs: {passed_here: count, passed_with: count, failed_here: count, failed_with: count}
ratios:
  share: failed_with / failed_here
params:
  min_passed: {default: 3, min: 1, max: 1000, stricter: higher, doc: Passed runs that must have reached the point.}
  min_share: {default: 20%, min: 0%, max: 100%, stricter: higher, doc: Share of the failed runs there that took the action.}
rules:
  - {verdict: quiet, when: passed_with > 0, why: "{passed_with:passed run} took it too"}
  - {verdict: quiet, when: passed_here < min_passed, why: "only {passed_here:passed run} reached this point"}
  - {verdict: avoid, when: share >= min_share, why: "{failed_with} of {failed_here:failed run} took it, and no passed run"}
  - {verdict: quiet, otherwise: true, why: "only {failed_with} of {failed_here:failed run} took it"}
typical: {passed_here: 2000, passed_with: 0, failed_here: 100, failed_with: 100}
examples:
  - {is: avoid}
  - {passed_with: 5, is: quiet}
  - {passed_here: 0, is: quiet}
  - {failed_here: 0, failed_with: 0, is: quiet}
edges:
  passed_with: {vary: passed_with}
  min_passed: {vary: passed_here, passed_here: min_passed}
  min_share: {vary: failed_with, failed_with: 100 * min_share}
