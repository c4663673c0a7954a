kind: rule
doc: >-
  Compares a checkpoint with the stronger baseline, or with the active checkpoint, on the passed steps of the frozen set.

  The baselines use the frozen set's own frequencies, so an adopted checkpoint cannot bring a weak one along.
inputs: {steps: count, right: count, base_right: count, loss: real, base_loss: real}
ratios:
  accuracy: right / steps
  base_accuracy: base_right / steps
  lead: (right - base_right) / steps
  lag: (base_right - right) / steps
params:
  min_steps: {default: 20, min: 10, max: 10000, stricter: higher, doc: Steps that an exam needs. The first freeze waits for them.}
  min_lead: {default: 5%, min: 1%, max: 50%, stricter: higher, doc: Accuracy points that are up whatever the loss.}
  max_lag: {default: 5%, min: 1%, max: 50%, stricter: lower, doc: Accuracy points that are down whatever the loss.}
rules:
  - {verdict: flat, when: steps < min_steps, why: "an exam needs {min_steps:passed step} and the frozen set has {steps}"}
  - verdict: up
    when: lead >= min_lead or (right >= base_right and loss < base_loss)
    why: &scores "its accuracy is {accuracy} against {base_accuracy}, and its log-loss {loss} against {base_loss}"
  - {verdict: down, when: lag >= max_lag or (right <= base_right and loss > base_loss), why: *scores}
  - {verdict: flat, otherwise: true, why: *scores}
typical: {steps: 20000, right: 10000, base_right: 10000, loss: 1, base_loss: 1}
examples:
  - {is: flat}
  - {loss: 0.5, is: up}
  - {loss: 2, is: down}
  - {right: 20000, loss: 2, is: up}
  - {right: 0, loss: 0.5, is: down}
  - {steps: 5, right: 5, base_right: 0, is: flat}
edges:
  min_steps: {vary: steps, steps: min_steps, right: 9, base_right: 0}
  min_lead: {vary: right, right: 10000 + 20000 * min_lead, loss: 2}
  max_lag: {vary: right, right: 10000 - 20000 * max_lag, loss: 0.5}
  equal_accuracy_lower_loss: {vary: right, loss: 0.5}
  equal_accuracy_higher_loss: {vary: right, loss: 2}
  equal_loss: {vary: loss}
