kind: rule
doc: >-
  Compares a new checkpoint with those that have served on the same frozen set. `exam` is the exam's verdict against the
  active one. Chance alone moves the log-loss a little with every training, so a small rise is allowed. It is measured
  from the best of them, so that small rises cannot add up.
inputs: {loss: real, best_loss: real, exam: [up, flat, down], exam_why: text}
params:
  tolerance: {default: 2%, min: 0%, max: 50%, stricter: lower, doc: How far the log-loss may lie above that of the best checkpoint that has served.}
rules:
  - verdict: down
    when: loss > best_loss * (1 + tolerance)
    why: "its log-loss is {loss}, more than {tolerance} above {best_loss}, the best that has served"
  - {verdict: up, when: exam == "up", why: "{exam_why}"}
  - {verdict: flat, otherwise: true, why: "its log-loss is {loss}, and the best that has served had {best_loss}"}
typical: {loss: 0.5, best_loss: 1, exam: up, exam_why: its scores}
examples:
  - {is: up}
  - {loss: 2, is: down}
  - {exam: flat, is: flat}
  - {loss: 1, exam: down, is: flat}
edges:
  tolerance: {vary: loss, loss: 1 + tolerance, exam: down}
