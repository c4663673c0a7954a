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
    formerly: [missing-package]
    blames: program
    narrowed_by: work
    found: in_output
    example: {run: cargo build, status: 101}
    signals:
      - match: 'could not find .Cargo\.toml'
        says: "error: could not find `Cargo.toml` in `/app` or any parent directory"
        unlike: "error: failed to parse manifest at `/app/Cargo.toml`"
      - match: 'cannot find main module|go\.mod file not found|does not contain main module'
        run: go build ./...
        says: "pattern ./...: directory prefix . does not contain main module or its selected dependencies"
        unlike: "go: errors parsing go.mod: unknown directive: requires"
      - match: 'Could not read package\.json(?!: (?!Error: ENOENT))|ERR_PNPM_NO_IMPORTER_MANIFEST_FOUND|Usage Error: No project found|Couldn.t find a package\.json'
        run: npm test
        says: npm error enoent Could not read package.json
        unlike: "npm error Could not read package.json: Error: EACCES: permission denied"
      - match: 'No targets specified and no makefile found|No justfile found'
        run: make
        says: "make: *** No targets specified and no makefile found.  Stop."
        unlike: "make: *** No targets.  Stop."
      - match: 'No `pyproject\.toml` found|could not find a pyproject\.toml|No pubspec\.yaml file found'
        run: uv sync
        says: "error: No `pyproject.toml` found in current directory or any parent directory"
        unlike: "error: No `project` table found in: `/app/pyproject.toml`"
      - match: 'there is no POM in this directory|does not contain a Gradle build|error MSB1003'
        run: mvn test
        says: "[ERROR] The goal you specified requires a project to execute but there is no POM in this directory"
        unlike: {run: dotnet build, says: "MSBUILD : error MSB1011: Specify which project or solution file to use because this folder contains more than one."}
      - match: '^Could not locate Gemfile|^no configuration file provided: not found'
        run: bundle exec rake
        says: Could not locate Gemfile
        unlike: Could not locate the gem rake in the Gemfile
      - match: '^fatal: not a git repository \(or any'
        run: git status
        says: "fatal: not a git repository (or any of the parent directories): .git"
        unlike: "fatal: not a git repository: /app/.git/worktrees/topic"
  wrong-folder:
    class: not_found
    text: Relative paths start from another folder than the agent expects, as after an earlier `cd`.
    fix: Use absolute paths with `cd`, or change folder only inside parentheses.
    line: Give `cd` an absolute path, since a command may not start in the folder that you expect.
    warning: '\babsolute paths?\b.{0,60}\bcd\b|\bcd\b.{0,60}\babsolute path|\b(?:never|avoid|do not|don.t) (?:use |using |run )?(?:a |bare )*`?cd\b'
    grouped: true
    when: doubled_path
    example: {run: cd web && ls, folder: web, says: "bash: line 1: cd: web: No such file or directory"}
  project-prefix:
    class: not_found
    text: Missing paths start with the name of the project's folder, although the agent is already in it.
    fix: Start a relative path inside the project's folder, and repeat its name only for a sub-folder of that name.
    grouped: true
    formerly: [missing-path, only-asking, partly-answered]
    when: project_prefix
    example: {run: cd app && ls, says: "bash: line 1: cd: app: No such file or directory"}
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
    formerly: [missing-build]
    blames: path
    default_for: [not_found path, not_found target]
    example: {run: cat a.json}
    signals:
      - match: '(?i:no such file or directory): \W??(?P<name>[^\s\x27"]+?)\W?$'
        run: cd web
        says: "(eval):cd:1: no such file or directory: web"
        unlike: {run: make, says: "FileNotFoundError: [Errno 2] No such file or directory: 'rules.json'"}
      - match: 'ENOENT: no such file or directory, \w+ \W(?P<name>[^\x27]+)'
        says: "Error: ENOENT: no such file or directory, open 'a.json'"
        unlike: "Error: ENOENT: no such file or directory, open 'b.json'"
      - match: '^(?:[\w./-]+: )?(?:.*?\s)??[\x27"\u2018`]?(?P<name>[^\s\x27"\u2018\u2019`]+?)[\x27"\u2019]?:(?: open:| stat:| \[Errno 2\])? (?:[Nn]o such file or directory|directory not found)'
        says:
          - "cat: a.json: No such file or directory"
          - "head: cannot open 'a.json' for reading: a.json: No such file or directory"
        unlike: {run: ./run.sh, status: 126, says: "bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory"}
      - match: '(?:can.t cd to|file or directory not found:|Cannot find path|Could not open input file:|Cannot find module) \W??(?P<name>[\w./~\\][\w./~:\\-]*)'
        run: cd web
        says: "sh: 1: cd: can't cd to web"
        unlike: {run: node a.js, says: "Error: Cannot find module './b.js'"}
      - match: 'cannot open \W(?P<name>[^\x27]+)\W for reading: No such file'
        run: head a.json
        says: "head: cannot open 'a.json' for reading: No such file or directory"
        unlike: "head: cannot open 'a.json' for reading: Permission denied"
      # A branch with a slash looks like a path, and git does not know a file that it does not track.
      - match: '(?:pathspec|ambiguous argument(?= \x27[^\x27]*\w\.[A-Za-z]\w{0,4}\x27)) \x27(?P<name>[^\x27]+)\x27(?: did not match any files|: unknown revision)'
        run: git add a.py
        says: "fatal: pathspec 'a.py' did not match any files"
        unlike:
          - {run: git checkout fix/login, says: "error: pathspec 'fix/login' did not match any file(s) known to git"}
          - {run: git log origin/next, says: "fatal: ambiguous argument 'origin/next': unknown revision or path not in the working tree."}
      - match: '\A(?!Tool "|(?:Error: )?(?i:symbol|definition|pattern|cell|sheet|section|heading)\b)[^/\n]*?(?i:\b(?:not found|does not exist|doesn.t exist|no such (?!tool|file)|could not (?:be )?f(?:ou|i)nd)|NotFound)'
        tool: read_file
        args: {path: a.json}
        says: File does not exist.
        unlike: {tool: mcp__ide__find_symbol, says: Symbol not found}
      # Windows words this in the user's language, and the number stays the same.
      - match: '^(?:[\w.-]+: )?(?P<name>[^\s:]+(?::[\\/]\S+?)?): .*\(os error [23]\)$'
        run: rg main lib
        status: 2
        says:
          - "rg: lib: The system cannot find the file specified. (os error 2)"
          - "rg: lib: Das System kann den angegebenen Pfad nicht finden. (os error 3)"
        unlike: "rg: lib: Access is denied. (os error 5)"
remedies:
  reset-folder:
    does: Each of the agent's commands starts in the project's folder.
    ends: [wrong-folder]
    side_effects:
      - A `cd` no longer lasts, so the agent must put it in the same command as the work. The host tells it so.
