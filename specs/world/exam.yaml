kind: rule
doc: >-
  Compares a checkpoint on the frozen set with the stronger baseline. The same comparison with the active checkpoint feeds
  `succession`.

  The baselines are "always ok" and "majority class", both smoothed. The calibration error (ECE) is reported, and decides
  nothing.
inputs: {rows: count, loss: real, base_loss: real, wrong: count, base_wrong: count}
params:
  min_rows: {default: 30, min: 10, max: 10000, stricter: higher, doc: Rows that an exam needs. The first freeze waits for them.}
  margin: {default: 2%, min: 0%, max: 50%, stricter: higher, doc: Log-loss gain that counts as learning.}
rules:
  - {verdict: flat, when: rows < min_rows, why: "an exam needs {min_rows:row} and the frozen set has {rows}"}
  - {verdict: down, when: loss > base_loss, why: "its log-loss rose from {base_loss} to {loss}"}
  - verdict: up
    when: loss <= base_loss * (1 - margin) and wrong <= base_wrong
    why: "its log-loss is {loss} against {base_loss}, and it got {wrong:call} wrong against {base_wrong}"
  - {verdict: flat, when: wrong > base_wrong, why: "it got {wrong:call} wrong against {base_wrong}"}
  - {verdict: flat, otherwise: true, why: "its log-loss is {loss} against {base_loss}, and it must be {margin} lower"}
typical: {rows: 20000, loss: 0.4, base_loss: 1, wrong: 10, base_wrong: 20}
examples:
  - {is: up}
  - {rows: 5, is: flat}
  - {loss: 1.2, is: down}
  - {wrong: 30, is: flat}
  - {loss: 0.9999, is: flat}
  - {rows: 5, loss: 1.2, is: flat}
  - {loss: 1.2, wrong: 30, is: down}
edges:
  min_rows: {vary: rows, rows: min_rows}
  margin: {vary: loss, loss: 1 - margin}
  equal_loss: {vary: loss, loss: 1}
  equal_wrong: {vary: wrong, wrong: 20}
  equal_wrong_without_margin: {vary: wrong, wrong: 20, loss: 0.9999}
