kind: rule
doc: >-
  Whether one suite is down, against the stronger baseline or against the active checkpoint.

  Its log-loss may be a little higher, because otherwise chance blocks most retrainings.
inputs: {steps: count, right: count, base_right: count, loss: real, base_loss: real}
ratios:
  accuracy: right / steps
  base_accuracy: base_right / steps
  lead: (right - base_right) / steps
  lag: (base_right - right) / steps
params:
  min_lead: {default: 5%, min: 1%, max: 50%, stricter: higher, doc: Accuracy points that are up whatever the loss.}
  max_lag: {default: 5%, min: 1%, max: 50%, stricter: lower, doc: Accuracy points that are down whatever the loss.}
  loss_slack:
    default: 5%
    min: 0%
    max: 50%
    stricter: lower
    doc: How much higher a suite's loss may be. With none, most ordinary retrainings would be blocked.
rules:
  - verdict: down
    when: lag >= max_lag or (right <= base_right and loss > base_loss * (1 + loss_slack))
    why: &scores "accuracy {accuracy} against {base_accuracy}, log-loss {loss} against {base_loss}"
  - {verdict: up, when: lead >= min_lead or (right >= base_right and loss < base_loss), why: *scores}
  - {verdict: flat, otherwise: true, why: *scores}
typical: {steps: 20000, right: 10000, base_right: 10000, loss: 1, base_loss: 1}
examples:
  - {is: flat}
  - {loss: 0.5, is: up}
  - {loss: 2, is: down}
  - {right: 20000, loss: 2, is: up}
  - {right: 0, loss: 0.5, is: down}
edges:
  min_lead: {vary: right, right: 10000 + 20000 * min_lead, loss: 2}
  max_lag: {vary: right, right: 10000 - 20000 * max_lag, loss: 0.5}
  loss_slack: {vary: loss, loss: 1 + loss_slack}
  equal_accuracy_lower_loss: {vary: right, loss: 0.5}
  equal_accuracy_higher_loss: {vary: right, loss: 2}
  equal_loss: {vary: loss}
