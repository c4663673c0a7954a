kind: rule
doc: >-
  Whether there is enough to train on and to freeze. `min_rows` is a flag, and `exam_rows` is the exam's parameter.

  An unsalted hash of a call's session and key decides whether it is held out. Hashing single calls would put one burst of
  retries on both sides, and the exam would reward memorising it. A frozen set's version is a hash of its ordered content,
  because ids alone would miss an edited label.
inputs: {rows: count, heldout: count, min_rows: count, exam_rows: count}
rules:
  - {verdict: wait, when: rows < min_rows, why: "training needs {min_rows:row} in the log, and there are {rows}"}
  - {verdict: wait, when: heldout < exam_rows, why: "the exam needs {exam_rows:row} that training never sees, and {heldout} of {rows} are held out so far"}
  - {verdict: enough, otherwise: true, why: there are enough rows}
typical: {rows: 500, heldout: 100, min_rows: 40, exam_rows: 30}
examples:
  - {is: enough}
  - {rows: 3, heldout: 1, is: wait}
  - {heldout: 5, is: wait}
edges:
  min_rows: {vary: rows, rows: 40, heldout: 35}
  exam_rows: {vary: heldout, heldout: 30}
