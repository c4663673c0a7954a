kind: flags
doc: The world model's settings. A missing or unreadable file means off.
file: world-model.json
flags:
  enabled: {default: false, doc: "The main switch. While it is off, navin records nothing, trains nothing and gives no advice."}
  log: {default: true, doc: "Add one line to the call log for each tool call, without its arguments or output."}
  train: {default: true, doc: Train automatically after a turn. The `train` command works without it.}
  advise: {default: false, doc: Give your agent advice and the `world_predict` tool. This is refused until the world model has passed its tests.}
  beliefs: {default: false, doc: Refresh `.navin/BELIEFS.md` after each training.}
  skip_hint: {default: false, doc: "With `advise` on, tell the agent when it repeats a read-only call and gets the same answer."}
  trial: {default: false, doc: "With `advise` on, withhold the advice from a random fifth of conversations, so that `navin effect` can tell whether it helps."}
  confidence_threshold: {default: 0.8, min: 0.5, max: 0.99, doc: How sure navin must be of a failure before it warns of it.}
  train_every: {default: 200, min: 1, max: 100000, doc: The number of new calls between two automatic trainings.}
  min_rows: {default: 40, min: 1, max: 100000, doc: The number of calls needed before any training.}
