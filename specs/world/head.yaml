kind: vocabulary
doc: The world head's count tables and how they are mixed.
entries:
  feature_version: {doc: "Raised when rows, tables or votes change meaning. Older checkpoints then stop serving.", value: 1}
  tables:
    doc: Each table counts classes by these fields of a row. `write` says whether the tool or the command writes.
    lists:
      tool: [tool]
      key: [key]
      command: [tool, detail]
      subject: [tool, subject]
      folder: [tool, folder]
      exact call: [call]
      programs: [tool, programs]
      pipe end: [tool, last, form]
      key and form: [key, form]
      options: [key, options]
      arguments: [tool, options]
      size: [tool, form, size]
      previous class: [tool, previous_cls]
      previous call: [key, previous_key, previous_cls]
      key in session: [key, key_last]
      any key in session: [tool, key_last, form]
      subject in session: [tool, subject_last]
      call in session: [tool, call_last]
      writes: [form]
      any write: [write]
      tool and write: [tool, write]
      write and previous class: [write, previous_cls]
  initial_weights:
    doc: Each table's weight before any is learned, as `python -m tests.benchmarks.tuning` prints it.
    numbers:
      tool: -0.06
      key: 0.03
      command: 0.04
      subject: 0.1
      folder: -0.01
      exact call: 0.27
      programs: 0.1
      pipe end: 0.16
      key and form: 0.15
      options: 0.11
      arguments: 0.02
      size: 0.0
      previous class: -0.01
      previous call: 0.08
      key in session: 0.06
      any key in session: 0.08
      subject in session: 0.05
      call in session: 0.07
      writes: 0.06
      any write: 0.22
      tool and write: 0.05
      write and previous class: 0.2
  initial_weight: {doc: "The first weight of a table that has none of its own.", value: 0.11}
  learning_rate: {doc: "The step of the mixing weights, by AdaGrad.", value: 0.03}
  strength: {doc: "Imagined sightings in each cell, spread like all calls.", value: 1.0}
  half_life: {doc: "Sightings of a cell after which an old one counts half.", value: 1000}
  weight_steps: {doc: "A table has this many weights, for cells seen about 1, 3, 7... times.", value: 1}
  smoothing: {doc: "Imagined calls of each class, in the head and in the majority baseline.", value: 0.5}
  always_ok_share: {doc: "The probability that the always-ok baseline gives `ok`.", value: 0.9}
  calibration_bins: {doc: "Bins of equal width for the calibration error (ECE).", value: 10}
