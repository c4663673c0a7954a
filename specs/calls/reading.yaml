kind: vocabulary
doc: Limits on reading transcripts.
entries:
  max_line_mb: {doc: "A longer line of a transcript is skipped and named.", value: 64}
  max_depth: {doc: "A JSON document nested deeper is skipped and named.", value: 200}
  sniff_lines: {doc: "A file in which none of this many first lines is recognised is foreign.", value: 500}
