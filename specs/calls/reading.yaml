kind: vocabulary
doc: Limits on reading transcripts.
entries:
  max_line_mb: {doc: "A longer line of a transcript is skipped and named.", value: 64}
  max_depth: {doc: "A JSON document nested deeper is skipped and named.", value: 200}
  sniff_lines: {doc: "A file in which none of this many first lines is recognised is foreign.", value: 500}
  unique_id:
    doc: >-
      A call id that is the same call in whichever log it stands. Some model servers only number their calls, so
      any other id counts within its session.
    patterns: ['(?=[A-Za-z]*[0-9A-Z])[A-Za-z0-9]{16}', '[0-9a-f]{8}-[0-9a-f]{4}-', '[0-9]{13}']
    matches: [toolu_01A09q90qw90lq917835lq9, 3f2b8c1e-77aa-4c1d, read_file-1767000000000-ab]
    misses: [call_0, "functions.shell:12"]
