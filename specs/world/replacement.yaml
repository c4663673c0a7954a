kind: vocabulary
doc: When a success counts as what worked instead of a `not_found`. Being the next call is not enough.
entries:
  within_calls: {doc: "Calls after a `not_found` in which a replacement is looked for.", value: 6}
  min_likeness: {doc: "How alike two names must be spelt to be the same intent.", value: 0.8}
  max_slip_chars: {doc: "How much two such names may differ in length.", value: 2}
  min_contained_chars: {doc: "A name this long counts as alike to one that contains it.", value: 3}
  synonyms:
    doc: Programs and sub-commands that serve one purpose.
    groups:
      serve: [serve, server, runserver, run, start, dev, up]
      test: [test, tests, spec, unittest, pytest]
      lint: [lint, vet, check]
      format: [fmt, format]
      build: [build, compile]
      types: [typecheck, type-check, types, tsc]
      python: [python, python3, py]
      search: [rg, grep, ag]
      find: [fd, fdfind, find]
      download: [curl, wget]
      node packages: [npm, pnpm, yarn, bun]
      containers: [docker, podman]
  successes:
    doc: Only a call with such a class can stand in for what was missing.
    sequence: [ok, changed, empty]
