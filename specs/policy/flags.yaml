kind: flags
doc: The policy's switches and knobs. A missing or unreadable file means off.
file: policy.json
flags:
  enabled: {default: false, doc: "The master switch. Refused while the world model's exam is not up."}
  log: {default: true, doc: Keep the steps of replayed cases in the trajectories.}
  train: {default: true, doc: Train by itself after a turn. Training by hand works without it.}
  steer: {default: false, doc: Suggest the next action and offer `policy_next`. Refused while the gate is closed.}
  battery: {default: true, doc: Learn from the bundled cases. Turn it off once the project has its own.}
  confidence_threshold: {default: 0.7, min: 0.5, max: 0.99, doc: How likely an action must be before it is suggested.}
  train_every: {default: 40, min: 1, max: 100000, doc: Chat turns between two automatic trainings.}
  min_rows: {default: 20, min: 1, max: 100000, doc: Steps needed before any training.}
