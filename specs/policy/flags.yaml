kind: flags
doc: The policy's settings. A missing or unreadable file means off.
file: policy.json
flags:
  enabled: {default: false, doc: "The main switch. This is refused until the world model has passed its exam."}
  log: {default: true, doc: Keep the steps of replayed cases in the step log.}
  train: {default: true, doc: Train automatically after a turn. The `train` command works without it.}
  steer: {default: false, doc: Give your agent suggestions and the `policy_next` tool. This is refused until the policy has passed its tests.}
  battery: {default: true, doc: Learn from the bundled cases. Turn it off once the project has its own.}
  confidence_threshold: {default: 0.7, min: 0.5, max: 0.99, doc: How likely an action must be before it is suggested.}
  train_every: {default: 40, min: 1, max: 100000, doc: The number of chat turns between two automatic trainings.}
  min_rows: {default: 20, min: 1, max: 100000, doc: The number of steps needed before any training.}
