kind: vocabulary
doc: What navin looks up in a project's files, to test a line and to find a name in another spelling.
entries:
  target_files:
    doc: The files in which each runner finds its targets.
    lists:
      make: [GNUmakefile, makefile, Makefile]
      just: [justfile, Justfile, .justfile]
      npm: [package.json]
      pnpm: [package.json]
      yarn: [package.json]
      bun: [package.json]
      composer: [composer.json]
  only_targets:
    doc: After these words only a target can stand. After other runners a built-in command or a program can too.
    words: [make, just, npm run, pnpm run, composer run]
  target_line:
    doc: A line of a Makefile or a justfile that defines a target.
    patterns: ['(?m:^(?:alias +(?P<alias>[\w-]+) *:=|@?(?P<names>\w[^\n:=#]*?)(?: +[\w$*+]+=[^\n:]*)?[ \t]*::?(?!=|:)))']
    matches: ["lint: build", "@test filter='':", "alias t := test", "vet check::"]
    misses: ["CC := gcc", "\techo a: b", "URL = https://example.com"]
  more_targets:
    doc: A file with such a line may have targets that it does not name.
    patterns: ['(?m:^(?:[-s]?include |import\?? |mod\?? |set fallback|\.DEFAULT *:|%|\$[({]|[^\s#=:]*(?:%|\$[({])[^\n=]*:(?!=)))']
    matches: [include tools.mk, "%:", "test-%: build", "$(TOOLS):", "import 'ci.just'"]
    misses: ["lint: $(SOURCES)", "CC := $(shell which cc)"]
  max_project_depth: {doc: "Sub-folders this deep are searched for a runner's file.", value: 2}
  foreign_folders:
    doc: These hold the files of other projects.
    words: [node_modules, vendor, .git, .venv, .navin, .worktrees]
  program_folders:
    doc: A project keeps its own programs in these.
    sequence: [.venv/bin, venv/bin, node_modules/.bin, vendor/bin]
  separators:
    doc: Two names that differ only in these, and in their letter case, are two spellings of one.
    patterns: ['(?<=[A-Za-z])[-_: ](?=[A-Za-z\d])|(?<=\d)[-_: ](?=[A-Za-z])']
    matches: [type-check, "test:unit", style_guide]
    misses: [_config, 1-2]
  min_nearness: {doc: "A line about a missing file names the nearest one beside it, if their names are at least this alike.", value: 0.6}
  min_large_kb: {doc: "A line calls a file too large to read whole only if it still has this size.", value: 24}
