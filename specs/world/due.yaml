kind: rule
doc: >-
  Whether an automatic training is due. `min_rows` and `train_every` are flags.

  A learner has at most one such run at a time. It skips the training if its inputs have not changed, and the journal and
  `status` tell of a crash.
inputs: {rows: count, new_rows: count, min_rows: count, train_every: count}
rules:
  - {verdict: wait, when: rows < min_rows, why: "training needs {min_rows:row} and the call log has {rows}"}
  - {verdict: due, when: new_rows >= train_every, why: "at least {train_every:new row} arrived"}
  - {verdict: wait, otherwise: true, why: "{new_rows} of {train_every:new row} have arrived"}
typical: {rows: 500, new_rows: 300, min_rows: 40, train_every: 200}
examples:
  - {is: due}
  - {new_rows: 0, is: wait}
  - {rows: 3, is: wait}
edges:
  min_rows: {vary: rows, rows: 40}
  train_every: {vary: new_rows, new_rows: 200}
