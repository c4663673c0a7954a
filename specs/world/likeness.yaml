kind: vocabulary
doc: When a later call does the same job as one that failed. Being the next call is not enough.
entries:
  within_calls: {doc: "Calls after a failure in which its repair is looked for.", value: 6}
  max_changes: {doc: "A call that differs from the failed one in more traits does another job.", value: 3}
  max_words: {doc: "Words of a failed command that are compared with later ones.", value: 40}
  followed_calls: {doc: "Calls after a failure in which it is noted whether the command ran again, and after an edit.", value: 10}
  max_changed_words: {doc: "Added words of a retry that are recorded, and as many dropped ones.", value: 8}
  max_compared_chars: {doc: "Characters of a command or of an argument whose words are compared.", value: 2000}
  max_dropped_share: {doc: "The share of a failed command's words that another try of the same program may leave out.", value: 0.5}
  max_unquoted_share: {doc: "The same for the words that the error does not repeat.", value: 0.3}
  command_word:
    doc: The words by which two commands are compared. An option keeps its dashes, and a switch of Windows its slashes.
    patterns: ['(?<!\S)/{1,2}\w+(?![\w/.-])|(?<![\w-])--?[\w-]*|\w+']
    matches: [--filter, //PID, total]
  value_word:
    doc: The words by which the arguments of another tool are compared.
    patterns: ['\w[\w.-]*']
    matches: [placed_at, 01-load.md]
  file_name:
    doc: A word that may be the name of a file.
    patterns: ['(?<![\w-])[\w-]{1,80}\.[A-Za-z]\w{0,6}\b']
    matches: [cart.py]
  type_names:
    doc: How the type of an argument's value is named, by its name in Python.
    texts: {str: a string, int: a number, float: a number, bool: true or false, list: a list, NoneType: "null"}
  jobs:
    doc: Two programs with one of these as an early word do the same job.
    words: [build, compile, test, lint, check, typecheck, fmt, format, generate, migrate]
  preparing:
    doc: These change the shell for the commands after them, so they are a part of what worked.
    words: [cd, source, ., eval, set, Set-Location]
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
      types: [typecheck, type-check, check-types, "check:types", types, tsc]
      python: [python, python3, py]
      search: [rg, grep, ag, Select-String, findstr]
      find: [fd, fdfind, find]
      download: [curl, wget]
      node packages: [npm, pnpm, yarn, bun]
      containers: [docker, podman]
      list: [ls, dir, Get-ChildItem]
      print: [cat, bat, batcat, Get-Content]
      gradle: [gradle, gradlew]
      maven: [mvn, mvnw]
      checksum: [sha256sum, shasum]
      deadline: [timeout, gtimeout]
  same_extensions:
    doc: A file whose extension differs within one of these groups is the same file. `a.c` and `a.h` are two.
    lists:
      settings: [.yml, .yaml, .json, .jsonc, .json5, .toml, .ini, .cfg, .js, .cjs, .mjs, .ts, .mts, ""]
      scripts: [.js, .jsx, .ts, .tsx, .cjs, .mjs, .cts, .mts, .vue, .svelte]
      texts: [.md, .mdx, .markdown, .rst, .txt, .adoc, ""]
      styles: [.css, .scss, .sass, .less]
      pages: [.html, .htm]
      programs: [.sh, .bash, .py, ""]
      java: [.java, .kt]
      sources: [.c, .cc, .cpp]
      headers: [.h, .hpp]
  common_file:
    doc: Many folders hold a file of this name, so one elsewhere is the same only if its folder has the same name too.
    patterns:
      - '\A(?:__\w+__|index|main|mod|lib|init|app|page|layout|route|routes|types?|utils?|helpers?|common|base|core|constants|errors|doc|tests?|conftest|models?|views?|urls|admin|forms|serializers|schemas?|services?|handlers?|client|server|config|settings|setup|styles?|readme|changelog|license|skill|agents|package|tsconfig|pyproject|cargo|pom|build|go|makefile|dockerfile)(?:\.\w+)*\Z'
    matches: [__init__.py, index.test.ts, makefile]
    misses: [invoice.py, main_window.py]
  runners:
    doc: They run the program that follows. An unknown program counts as one only if it repeats the failed command's arguments.
    words:
      [uv run, poetry run, pdm run, hatch run, pipenv run, conda run, pixi run, bundle exec, pnpm, pnpm exec, yarn, yarn run,
       npm exec, bun, bun run, mise exec, mise x, asdf exec, fnm exec, volta run, direnv exec, nix develop, corepack,
       docker exec, docker compose exec, docker compose run, go tool, npx, bunx, uvx, pipx run, pnpm dlx, yarn dlx, xcrun]
  joining_words:
    doc: They stand between a wrapper and its command, and only say where that starts.
    words: [--, -c, --command, --run]
  successes:
    doc: Only a call with such a class can be a repair.
    sequence: [ok, changed, empty]
  for_ordinary_work:
    doc: Failing tests pass once an option leaves them out, so only these kinds of repair count for them.
    words: [instead, wrapper, variable, folder, earlier]
