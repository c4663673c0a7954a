kind: flags
doc: The world model's switches and knobs. A missing or unreadable file means off.
file: world-model.json
flags:
  enabled: {default: false, doc: "The master switch. Off, nothing is journalled, trained or advised."}
  log: {default: true, doc: Write one secret-free line for each tool call.}
  train: {default: true, doc: Train by itself after a turn. Training by hand works without it.}
  advise: {default: false, doc: Give advice and offer `world_predict`. Refused while the gate is closed.}
  beliefs: {default: false, doc: Refresh `.navin/BELIEFS.md` after each checkpoint.}
  skip_hint: {default: false, doc: "With `advise` on, say when a read-only call repeats with the same answer."}
  confidence_threshold: {default: 0.8, min: 0.5, max: 0.99, doc: How sure a belief must be before it warns.}
  train_every: {default: 200, min: 1, max: 100000, doc: New rows between two automatic trainings.}
  min_rows: {default: 40, min: 1, max: 100000, doc: Rows needed before any training.}
