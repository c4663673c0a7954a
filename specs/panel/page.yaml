kind: vocabulary
doc: The panel.
entries:
  passing:
    doc: The verdicts that the gate asks for.
    texts: {exam: up, ab: gain}
  confirmations:
    doc: These actions need a confirmation, and say this first.
    texts:
      freeze: Scores on a new frozen set cannot be compared with earlier ones.
      force: This adapter did not win its exam. It will serve all the same, until you roll it back.
      publish: Every project on this machine will be able to adopt this adapter.
  listed_rows: {doc: "Lines of the trajectories and of the journal that it shows.", value: 15}
  plotted_points: {doc: "Checkpoints, or days, in one plot.", value: 24}
  min_bin_rows: {doc: "A calibration bin with fewer predictions is not drawn.", value: 5}
  max_request_kb: {doc: "A larger request is refused.", value: 256}
