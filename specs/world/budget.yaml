kind: rule
doc: >-
  The budget of one training. Over it, the run fails and only the journal gains a line.

  A full log fits the defaults, because the log rotates and a checkpoint's tables have a maximum size.
inputs: {seconds: real, growth_mb: real, rows: count}
params:
  max_seconds: {default: 120, min: 0.0, max: 3600, stricter: lower, doc: The seconds that one training may take.}
  max_growth_mb: {default: 512, min: 0.0, max: 65536, stricter: lower, doc: Growth of the process's memory.}
  max_rows: {default: 250000, min: 1, max: 10000000, stricter: lower, doc: Rows read. A full log holds fewer.}
rules:
  - {verdict: over, when: seconds > max_seconds, why: "training took longer than its limit of {max_seconds} s"}
  - {verdict: over, when: growth_mb > max_growth_mb, why: "memory grew by {growth_mb} MB, past {max_growth_mb} MB"}
  - {verdict: over, when: rows > max_rows, why: "the call log has more than {max_rows:row}"}
  - {verdict: within, otherwise: true, why: within the budget}
typical: {seconds: 0, growth_mb: 0, rows: 1}
examples:
  - {is: within}
  - {seconds: 4000, rows: 20000000, is: over}
  - {growth_mb: 70000, is: over}
  - {rows: 20000000, is: over}
edges:
  max_seconds: {vary: seconds, seconds: max_seconds}
  max_growth_mb: {vary: growth_mb, growth_mb: max_growth_mb}
  max_rows: {vary: rows, rows: max_rows}
