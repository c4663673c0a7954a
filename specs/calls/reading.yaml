kind: vocabulary
doc: Limits on reading transcripts.
entries:
  max_line_mb: {doc: "A longer line of a transcript is skipped and named.", value: 64}
  max_depth: {doc: "A JSON document nested deeper is skipped and named.", value: 200}
  sniff_lines: {doc: "A file in which none of this many first lines is recognised is foreign.", value: 500}
  remembered_readings: {doc: "Paths, short commands and hashes that are kept, since calls repeat them.", value: 2048}
  remembered_chars: {doc: "A longer command is read anew each time.", value: 400}
  max_document_mb: {doc: "An Inspect log or a trace in one JSON document is read whole. A larger one is skipped and named.", value: 512}
  max_named: {doc: "Of the lines, files and calls that were left out, this many are named. The rest are only counted.", value: 200}
  max_running_chars: {doc: "Of the output of a command that still runs, this much of the end is kept.", value: 20000}
