kind: vocabulary
doc: Limits on what the panel shows and accepts.
entries:
  listed_rows: {doc: "Lines of the log and of the journal that it shows.", value: 15}
  plotted_points: {doc: "Checkpoints, or days, in one plot.", value: 24}
  min_bin_rows: {doc: "A calibration bin with fewer predictions is not drawn.", value: 5}
  max_request_kb: {doc: "A larger request is refused.", value: 256}
  shown_calls: {doc: "Real calls that it shows of a finding.", value: 5}
  plotted_sessions: {doc: "Bars in a finding's plot. With more sessions than this, several share a bar.", value: 60}
  refresh_seconds: {doc: "It looks this often for changes that no file of navin's shows, such as a new transcript.", value: 3}
  rest_per_reading: {doc: "After reading the transcripts, it rests for this many times as long as that took.", value: 5}
