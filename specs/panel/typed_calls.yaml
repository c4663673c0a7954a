kind: vocabulary
doc: How the panel's prediction box reads a text. Without a tool, one that is no page and no file is a shell command.
entries:
  typed_url:
    doc: A page to fetch.
    patterns: ['^https?://\S+$']
    matches: ["https://example.com/a"]
    misses: ["curl https://example.com/a"]
  typed_path:
    doc: A file to read. It is one word with a folder or an ending, or a name that only files have.
    patterns:
      - '^(?!\./[^/.]+(?:\.sh)?$)\S*(?:[/\\]\S*|\.[A-Za-z]\w*)$'
      - '^(?:[A-Z][A-Za-z]*file|makefile|justfile|[A-Z]{4,})$'
    matches: [src/app.py, .golangci.yml, README.md, ./docs/a.md, 'C:\app\a', Makefile, Dockerfile, LICENSE]
    misses: [make, npm test, ./gradlew, ./build.sh, python3.12, cat a.py, file, Rscript]
  typed_arguments:
    doc: The argument that a typed text fills, for the tools that have no main argument.
    texts: {skill: skill, agent: subagent_type, list_dir: path, web_search: query}
  typed_kinds:
    doc: What the page calls a text that it took for a call of one of these tools.
    texts: {exec: a shell command, read_file: a file to read, web_fetch: a page to fetch}
