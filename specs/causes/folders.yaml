kind: causes
title: Folders and paths
doc: A path does not exist, or the shell is not in the folder that the agent has in mind.
order: 60
causes:
  no-project-here:
    class: not_found
    text: "{name} is run in a folder that lacks its project file."
    fix: Change to the folder that holds the project file first.
    line: Change to the folder that holds the project file before you run {name}.
    only_describes: true
    blames: program
    narrowed_by: work
    found: in_output
    example: {run: cargo build, status: 101}
    signals:
      - {match: 'could not find .Cargo\.toml', says: "error: could not find `Cargo.toml` in `/app` or any parent directory"}
      - {match: 'cannot find main module|go\.mod file not found|does not contain main module', run: go build ./..., says: "pattern ./...: directory prefix . does not contain main module or its selected dependencies"}
      - match: 'Could not read package\.json|ERR_PNPM_NO_IMPORTER_MANIFEST_FOUND|Usage Error: No project found|Couldn.t find a package\.json'
        run: npm test
        says: npm error enoent Could not read package.json
      - {match: 'No targets specified and no makefile found|No justfile found', run: make, says: "make: *** No targets specified and no makefile found.  Stop."}
      - {match: 'No `pyproject\.toml` found|could not find a pyproject\.toml|No pubspec\.yaml file found', run: uv sync, says: "error: No `pyproject.toml` found in current directory or any parent directory"}
      - {match: 'there is no POM in this directory|does not contain a Gradle build|error MSB1003', run: mvn test, says: "[ERROR] The goal you specified requires a project to execute but there is no POM in this directory"}
      - {match: '^Could not locate Gemfile|^no configuration file provided: not found', run: bundle exec rake, says: Could not locate Gemfile}
      - {match: '^fatal: not a git repository \(or any', run: git status, says: "fatal: not a git repository (or any of the parent directories): .git"}
  wrong-folder:
    class: not_found
    text: An earlier `cd` still holds, so relative paths start from another folder than the agent expects.
    fix: Use absolute paths with `cd`, or change folder only inside parentheses.
    line: Use absolute paths with `cd`, or change folder only inside parentheses, since a `cd` lasts between commands.
    grouped: true
    when: doubled_path
    example: {run: cd web && ls, folder: web, says: "bash: line 1: cd: web: No such file or directory"}
  only-asking:
    class: not_found
    text: A command looks for a path, and learns that it is not there.
    reported: never
    when: only_asks
    example: {run: ls app.lock, says: "ls: app.lock: No such file or directory"}
  partly-answered:
    class: not_found
    text: A command misses one of its paths, and answers from the others.
    reported: never
    when: also_answered
    example: {run: rg main src lib, status: 2, says: "rg: lib: No such file or directory (os error 2)\nsrc/a.py:1:main"}
  missing-path:
    class: not_found
    text: "{name} is missing."
    fix: Stop using that path, and search for the file that you need.
    line: Do not use the path {name}, which does not exist; search for the file that you need.
    reported: if_reliable
    blames: path
    default_for: [not_found path, not_found target]
    example: {run: cat a.json}
    signals:
      - {match: '(?i:no such file or directory): \W??(?P<name>[^\s\x27"]+?)\W?$', run: cd web, says: "(eval):cd:1: no such file or directory: web"}
      - {match: 'ENOENT: no such file or directory, \w+ \W(?P<name>[^\x27]+)', says: "Error: ENOENT: no such file or directory, open 'a.json'"}
      - match: '^(?:[\w./-]+: )?(?:.*?\s)??[\x27"\u2018`]?(?P<name>[^\s\x27"\u2018\u2019`]+?)[\x27"\u2019]?:(?: open:| stat:| \[Errno 2\])? (?:[Nn]o such file or directory|directory not found)'
        says: ["cat: a.json: No such file or directory", "head: cannot open 'a.json' for reading: a.json: No such file or directory"]
      - {match: '(?:can.t cd to|file or directory not found:|Cannot find path|Could not open input file:|Cannot find module) \W??(?P<name>[\w./~\\][\w./~:\\-]*)', run: cd web, says: "sh: 1: cd: can't cd to web"}
      - {match: 'cannot open \W(?P<name>[^\x27]+)\W for reading: No such file', run: head a.json, says: "head: cannot open 'a.json' for reading: No such file or directory"}
      - match: '(?:pathspec|path|ambiguous argument) \x27(?P<name>[^\x27]+)\x27(?: did not match| does not exist|: unknown revision)'
        run: git add a.py
        says: "fatal: pathspec 'a.py' did not match any files"
      - match: '\A(?!Tool ")[^/\n]*?(?i:\b(?:not found|does not exist|doesn.t exist|no such (?!tool|file)|could not (?:be )?f(?:ou|i)nd)|NotFound)'
        tool: read_file
        args: {path: a.json}
        says: File does not exist.
