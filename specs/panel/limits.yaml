kind: vocabulary
doc: Limits on what the panel shows and accepts.
entries:
  listed_rows: {doc: "Lines of the log and of the journal that it shows.", value: 15}
  plotted_points: {doc: "Checkpoints, or days, in one plot.", value: 24}
  min_bin_rows: {doc: "A calibration bin with fewer predictions is not drawn.", value: 5}
  max_request_kb: {doc: "A larger request is refused.", value: 256}
