kind: rule
doc: >-
  What the rewards add. A checkpoint is compared with copies that learned the same runs with shuffled rewards. `low` and
  `high` bound how much lower its log-loss is than theirs, and `better` and `worse` count the copies that it beats and
  that beat it. The gate does not read this.

  The 95% interval comes from leaving out each held-out case in turn, with Student's t, because the steps of one case
  resemble each other. `helps` does not show that the rewards are right, since inverted ones can help too. The copies are
  trained after the checkpoint, outside its budget.
inputs: {has_runs: bool, failed: count, cases: count, low: real, high: real, copies: count, better: count, worse: count}
rules:
  - verdict: unknown
    when: not has_runs
    why: it cannot be compared with a copy trained on shuffled rewards, because the step log does not hold the runs as it learned them
  - verdict: same
    when: failed == 0
    why: it cannot be told apart from a copy trained on shuffled rewards, because no run that it learned from failed; it imitates those runs
  - verdict: helps
    when: cases > 1 and low > 0 and better == copies
    why: it predicts passed runs better than a copy trained on shuffled rewards, so the rewards taught it something
  - verdict: harms
    when: cases > 1 and high < 0 and worse == copies
    why: it predicts passed runs worse than a copy trained on shuffled rewards, so the rewards of its training runs mislead it
  - verdict: same
    otherwise: true
    why: >-
      on {cases:held-out case} it cannot be told apart from a copy trained on shuffled rewards, so read its suggestions as
      what agents usually do, and not as what makes a run pass
typical: {has_runs: true, failed: 50, cases: 20, low: 0, high: 0, copies: 9, better: 9, worse: 0}
examples:
  - {is: same}
  - {has_runs: false, failed: 0, is: unknown}
  - {failed: 0, low: 1, high: 2, is: same}
  - {low: 1, high: 2, is: helps}
  - {low: 1, high: 2, better: 5, worse: 4, is: same}
  - {low: 0 - 2, high: 0 - 1, better: 0, worse: 9, is: harms}
  - {low: 0 - 2, high: 0 - 1, better: 4, worse: 5, is: same}
  - {low: 0 - 1, high: 1, better: 0, worse: 9, is: same}
  - {low: 0 - 1, high: 1, is: same}
edges:
  failed: {vary: failed, failed: 0, low: 1, high: 2}
  cases_that_help: {vary: cases, cases: 1, low: 1, high: 2}
  cases_that_harm: {vary: cases, cases: 1, low: 0 - 2, high: 0 - 1, better: 0, worse: 9}
  low: {vary: low, high: 2}
  high: {vary: high, low: 0 - 2, better: 0, worse: 9}
  better: {vary: better, low: 1, high: 2}
  worse: {vary: worse, low: 0 - 2, high: 0 - 1, better: 0, worse: 9}
