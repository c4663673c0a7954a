kind: vocabulary
doc: The world head's count tables and how they are mixed.
entries:
  feature_version: {doc: "Raised when rows, tables or votes change meaning. Older checkpoints then stop serving.", value: 1}
  tables:
    doc: Each table counts classes by these fields of a row.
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
  initial_weight: {doc: "A table's weight before any is learned.", value: 0.11}
  learning_rate: {doc: "The step of the mixing weights, by AdaGrad.", value: 0.03}
  strength: {doc: "Imagined sightings in each cell, spread like all calls.", value: 1.0}
  half_life: {doc: "Sightings of a cell after which an old one counts half.", value: 200}
  weight_steps: {doc: "A table has this many weights, for cells seen about 1, 3, 7... times.", value: 6}
  smoothing: {doc: "Imagined calls of each class, in the head and in the majority baseline.", value: 0.5}
  always_ok_share: {doc: "The probability that the always-ok baseline gives `ok`.", value: 0.9}
  calibration_bins: {doc: "Bins of equal width for the calibration error (ECE).", value: 10}
