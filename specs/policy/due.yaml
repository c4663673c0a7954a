kind: rule
doc: Whether an automatic training is due. `train_every` is a flag.
inputs: {turns: count, minutes: real, train_every: count}
params:
  min_minutes: {default: 15, min: 0.0, max: 10080, stricter: higher, doc: Time between two automatic trainings.}
rules:
  - {verdict: wait, when: turns < train_every, why: "{turns} of {train_every:chat turn} have passed"}
  - {verdict: wait, when: minutes < min_minutes, why: "the last training was under {min_minutes} minutes ago"}
  - {verdict: due, otherwise: true, why: "{turns:chat turn} have passed"}
typical: {turns: 100, minutes: 20000, train_every: 40}
examples:
  - {is: due}
  - {turns: 0, is: wait}
  - {minutes: 0, is: wait}
edges:
  train_every: {vary: turns, turns: 40}
  min_minutes: {vary: minutes, minutes: min_minutes}
