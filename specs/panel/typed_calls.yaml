kind: vocabulary
doc: How the panel's prediction box reads a text that comes without a tool. Any other text is a shell command.
entries:
  typed_url:
    doc: A page to fetch.
    patterns: ['^https?://\S+$']
    matches: ["https://example.com/a"]
    misses: ["curl https://example.com/a"]
  typed_path:
    doc: A file to read. It is one word, with a folder or an ending.
    patterns: ['^(?!\./[^/.]+(?:\.sh)?$)\S*(?:[/\\]\S*|\.[A-Za-z]\w*)$']
    matches: [src/app.py, .golangci.yml, README.md, ./docs/a.md, 'C:\app\a']
    misses: [make, npm test, ./gradlew, ./build.sh, python3.12, cat a.py]
