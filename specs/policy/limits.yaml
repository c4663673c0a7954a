kind: vocabulary
doc: Limits on what the policy takes in.
entries:
  max_import_rows: {doc: "Steps that one import or backtest reads.", value: 40000}
  max_cases_mb: {doc: "A larger file of cases is refused.", value: 32}
  max_case_file_kb: {doc: "A larger file of one case is refused.", value: 2048}
  max_path_bytes: {doc: "The longest path of a case's file.", value: 255}
  max_faults: {doc: "Faulty cases that one refusal names.", value: 20}
  max_adapter_mb: {doc: "A larger published adapter is refused.", value: 64}
  grace_seconds: {doc: "Time past the wall clock in which a child may start, and write what it has earned.", value: 20}
  adapter_name:
    doc: The name of a published adapter.
    patterns: ['\A[a-z0-9][a-z0-9_-]{0,63}\Z']
    matches: [shop-1a2b3c4d]
    misses: [../x, a/b, .hidden, "a\n"]
  case_name:
    doc: The name of a case or a suite is stored if it has this shape and no mark of a secret, and otherwise its hash.
    patterns: ['\A[\w .:|/@#+()-]{1,100}\Z']
    matches: [airline/12, django__django-11099]
    misses: ["a\nb", "`a`", ""]
  fingerprint:
    doc: The fingerprint of a case.
    patterns: ['\A[0-9a-f]{16}\Z']
    matches: [0123456789abcdef]
