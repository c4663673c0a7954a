kind: rule
doc: The budget of one training, in its child process. Over it, the run fails and only the journal gains a line.
inputs: {seconds: real, growth_mb: real, cases: count, rows: count}
params:
  max_seconds: {default: 120, min: 0.1, max: 3600, stricter: lower, doc: "The seconds that one training may take, by the clock and on the processor."}
  max_growth_mb: {default: 512, min: 1.0, max: 65536, stricter: lower, doc: Growth of the process's memory.}
  max_cases: {default: 400, min: 1, max: 100000, stricter: lower, doc: Cases replayed.}
  max_rows: {default: 250000, min: 1, max: 10000000, stricter: lower, doc: Steps read. A full log holds fewer.}
rules:
  - {verdict: over, when: seconds > max_seconds, why: "training took longer than its limit of {max_seconds} s"}
  - {verdict: over, when: growth_mb > max_growth_mb, why: "memory grew past {max_growth_mb} MB"}
  - {verdict: over, when: cases > max_cases, why: "there are {cases:case} to replay, and the cap is {max_cases}"}
  - {verdict: over, when: rows > max_rows, why: "there are more than {max_rows:step}"}
  - {verdict: within, otherwise: true, why: within the budget}
typical: {seconds: 0, growth_mb: 0, cases: 1, rows: 1}
examples:
  - {is: within}
  - {seconds: 4000, growth_mb: 70000, cases: 200000, rows: 20000000, is: over}
  - {growth_mb: 70000, is: over}
  - {cases: 200000, is: over}
  - {rows: 20000000, is: over}
edges:
  max_seconds: {vary: seconds, seconds: max_seconds}
  max_growth_mb: {vary: growth_mb, growth_mb: max_growth_mb}
  max_cases: {vary: cases, cases: max_cases}
  max_rows: {vary: rows, rows: max_rows}
