kind: causes
title: Options and sub-commands
doc: The program is there, and is called in a way that it does not know.
order: 30
causes:
  bsd-sed:
    class: not_found
    text: This system has BSD sed, in which `sed -i` takes the next word as a backup suffix.
    fix: Write `sed -i ''` to edit in place.
    line: Write `sed -i ''` to edit in place, since this is BSD sed.
    warning: '`sed -i (?:\x27\x27|\x22\x22)'
    scope: machine
    grouped: true
    blames: form
    found: in_output
    from: [sed]
    forms: {no-suffix: '\bsed (?:-\w+ )*-[Enr]*i (?!\x27\x27)'}
    example: {run: "sed -i 's/a/b/' src/a.py"}
    signals:
      - match: '^sed: \d+: "'
        says: 'sed: 1: "src/a.py": unterminated substitute pattern'
        unlike: {run: sed -i '' 's/a/b' src/a.py, says: 'sed: 1: "s/a/b": unterminated substitute in regular expression'}
      - match: '^sed: -I or -i may not be used with stdin'
        says: "sed: -I or -i may not be used with stdin"
        unlike: {run: sed -i '' 's/a/b/'}
  gnu-sed:
    class: not_found
    text: This system has GNU sed, which reads the `''` in `sed -i ''` as its script.
    fix: Write `sed -i` with no empty argument after it.
    line: Write `sed -i` with no empty argument after it, since this is GNU sed.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    from: [sed]
    forms: {empty-suffix: '\bsed (?:-\w+ )*-i \x27\x27'}
    example: {run: "sed -i '' 's/a/b/' a.py", status: 2}
    signals:
      - match: '^sed: can.t read '
        says: "sed: can't read s/a/b/: No such file or directory"
        unlike: {run: sed -i 's/a/b/' gone.py, says: "sed: can't read gone.py: No such file or directory"}
  gnu-stat:
    class: not_found
    text: This system has GNU stat, in which `stat -f` takes no format.
    fix: Give the format with `stat -c`.
    line: Give a format with `stat -c` and not `stat -f`, since this is GNU stat.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {format: '\bstat -f'}
    example: {run: stat -f %z a.py}
    signals:
      - match: '^stat: cannot read file system information for \W%'
        says: "stat: cannot read file system information for '%z': No such file or directory"
        unlike: {run: stat -f /mnt/gone, says: "stat: cannot read file system information for '/mnt/gone': No such file or directory"}
  bsd-head:
    class: not_found
    text: This system has BSD head, which takes no negative count.
    fix: Use `sed '$d'` to leave out a last line.
    line: Use `sed '$d'` to leave out a last line, since `head` here takes no negative count.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {negative: '\bhead -[nc] ?-\d'}
    example: {run: head -n -1 a.py}
    signals:
      - match: '^head: illegal (?:line|byte) count -- -'
        says: "head: illegal line count -- -1"
        unlike: {run: head -n 0 a.py, says: "head: illegal line count -- 0"}
  rewritten-command:
    class: not_found
    text: A hook or an alias hands {name} to another program, which does not know the usual options.
    fix: Mend or remove that hook or alias.
    scope: machine
    grouped: true
    needs_a_person: true
    blames: program
    found: in_output
    when: handed_on
    example: {run: grep -r main src, status: 2}
    signals:
      - match: '^error: unexpected argument .*\n(?:.*\n){0,3}?Usage: [\w-]+ (?P<name>[\w-]+) '
        says: "error: unexpected argument '-r' found\nUsage: shorten grep [OPTIONS] <PATTERN>"
        unlike:
          - {run: uv add --fast rich, says: "error: unexpected argument '--fast' found\nUsage: uv add [OPTIONS] <PACKAGES>"}
          - {run: npm run build -- -r, says: "error: unexpected argument '-r' found\nUsage: bundler build [OPTIONS]"}
          - {run: shorten grep -r main src}
  system-option:
    class: not_found
    text: The {name} on this system has no option {part}.
    fix: Leave out {part}, and keep to the options that GNU and BSD tools share.
    line: Run {name} without {part}, an option that it lacks on this system.
    scope: machine
    blames: option
    found: in_output
    example: {run: cat -A a.py}
    signals:
      - match: '^(?:/[\w/]+/)?[a-z]\w*: illegal option -- (?P<name>\w)'
        says: "cat: illegal option -- A"
        unlike: {run: ./release.sh -A, says: "./release.sh: illegal option -- A"}
      - match: '^(?:grep|date|sed|ls|du|cp|ps|xargs|base64|readlink|sort): invalid option -- \W?(?P<name>\w)'
        run: grep -oP x a.py
        says: ["grep: invalid option -- P", "grep: invalid option -- 'P'"]
        unlike: {run: make -P, says: "make: invalid option -- 'P'"}
      - match: '^find: (?P<name>-\w+): unknown primary or operator'
        run: find . -printf %p
        says: "find: -printf: unknown primary or operator"
        unlike: {run: find . -name, says: "find: -name: requires additional arguments"}
      - match: '^(?:/[\w/]+/)?[a-z]\w*: unrecognized option `(?P<name>--[\w-]+)'
        run: du --max-depth=1
        says: "du: unrecognized option `--max-depth=1'"
        unlike: {run: ./release.sh --fast, says: "./release.sh: unrecognized option `--fast'"}
      - match: '^(?:/[\w/]+/)?[a-z]\w*: illegal option -- (?P<name>-)$'
        run: ls --color=never
        says: "ls: illegal option -- -"
        unlike: {run: ./release.sh --fast, says: "./release.sh: illegal option -- -"}
  unknown-option:
    class: not_found
    text: "{name} has no option {part}."
    fix: Leave out {part}; the program's help lists the options that it has.
    line: Run {name} without {part}, an option that it does not have.
    formerly: [system-option, rewritten-command]
    blames: option
    found: in_output
    example: {run: make --fast -Z, status: 2}
    signals:
      - match: '(?i:(?:unknown|unrecogni[sz]ed|invalid|illegal|bad|no such|unsupported) (?:command-line )?(?:option|flag|switch|argument|predicate))(?:s|\(s\))?:? (?:-- )?\W?(?P<name>-{0,2}\w[\w-]*)'
        says:
          - "make: unrecognized option '--fast'"
          - "make: invalid option -- 'Z'"
          - "error: unknown option `fast'"
          - "error: unknown switch `Z'"
          - "unknown flag: --fast"
          - "node: bad option: --fast"
          - "Error: No such option: --fast"
          - "pytest: error: unrecognized arguments: --fast"
          - "fatal: unrecognized argument: --fast"
          - " ERROR  Unknown option: 'fast'"
          - "gcc: error: unrecognized command-line option ‘--fast’"
        unlike:
          - "cc: error: unrecognized command-line option '-mavx9'"
          - 'Error: invalid argument "x" for "--fast" flag'
      - match: 'unknown shorthand flag: \W(?P<name>\w)'
        says: "unknown shorthand flag: 'Z' in -Z"
        unlike: "unknown shorthand flag: 'q' in -q"
      - match: '(?:unexpected|Found) argument \W(?P<name>-[\w-]+)'
        says: ["error: unexpected argument '--fast' found", "error: Found argument '--fast' which wasn't expected"]
        unlike: {run: cargo test parse print, says: "error: unexpected argument 'print' found"}
      - match: 'flag provided but not defined: (?P<name>-[\w.-]+)'
        run: go build -fast
        says: "flag provided but not defined: -fast"
        unlike: {run: go build -o, says: "flag needs an argument: -o"}
      - match: ': option (?P<name>-[\w-]+)\S*: is unknown'
        says: "curl: option --fast: is unknown"
        unlike: "curl: option --fast: requires parameter"
      - match: '(?:Nonexistent flags?:|Unknown (?:compiler|command-line) option|Unrecognized CLI Parameter:.*\n.*option|^Switch:) \W?(?P<name>-{0,2}\w[\w-]*)'
        says:
          - " ›   Error: Nonexistent flag: --fast"
          - "error TS5023: Unknown compiler option '--fast'."
          - "Switch: --fast"
        unlike: "error TS5024: Compiler option '--fast' requires a value of type boolean."
      - match: 'The "(?P<name>-[\w-]+)" option does not exist'
        says: The "--fast" option does not exist.
        unlike: The "--fast" option does not accept a value.
      - match: 'Unrecognized command or argument \W(?P<name>-[\w-]+)'
        says: Unrecognized command or argument '--fast'.
        unlike: "Required argument missing for option: '--fast'."
      - match: 'Unsupported option name \(\W(?P<name>-[\w-]+)'
        says: 'Unknown Syntax Error: Unsupported option name ("--fast").'
        unlike: "Unknown Syntax Error: Not enough arguments to option --fast."
      - match: 'A parameter cannot be found that matches parameter name \W(?P<name>\w+)'
        run: ls -la
        says: "Get-ChildItem: A parameter cannot be found that matches parameter name 'la'."
        unlike: "Get-ChildItem: Missing an argument for parameter 'la'."
  unknown-field:
    class: not_found
    text: "{name} has no field {part}."
    fix: Ask only for fields that exist; its help or its error message lists them.
    line: Do not ask {name} for the field {part}, which does not exist.
    blames: field
    found: in_output
    example: {run: "gh pr view 1 --json title,merged"}
    signals:
      - match: '(?i:(?:unknown|invalid|unrecognized) (?:JSON )?(?:field|column)s?):? \W?(?P<name>\w+)'
        says: 'Unknown JSON field: "merged"'
        unlike: 'GraphQL: the field "merged" needs the scope read:org'
  unknown-file-type:
    class: not_found
    text: ripgrep does not know the file type that the agent names, such as `tsx`.
    fix: Select files with a pattern, as in `-g '*.tsx'`.
    line: Select files for ripgrep with a pattern, as in `-g '*.tsx'`, and not with a guessed type.
    grouped: true
    example: {run: rg --type tsx main, status: 2}
    signals:
      - match: '^(?:rg: )?unrecognized file type: '
        says: "unrecognized file type: tsx"
        unlike: {run: ld a.txt, says: "ld: a.txt: unrecognized file type: text"}
  bad-search-pattern:
    class: not_found
    text: Searches fail because their text is not a valid regular expression.
    fix: Balance or escape the special characters of a regular expression, or search for plain text with `-F`.
    grouped: true
    example: {run: "rg 'main(' src", status: 2}
    signals:
      - match: '^(?:rg: )?regex parse error:\n(?:.*\n){1,3}?error: (?:unclosed|unopened|repetition)'
        says: "regex parse error:\n    main(\n        ^\nerror: unclosed group"
        unlike:
          - {run: "rg 'a(?=b)' src", says: "regex parse error:\n    a(?=b)\n     ^^^\nerror: look-around, including look-ahead and look-behind, is not supported"}
          - {run: rg 'a\nb' src, says: 'rg: the literal "\n" is not allowed in a regex'}
      - match: '^grep: (?:Unmatched [(\[]|parentheses not balanced)'
        run: grep -E 'main(' a.py
        says: 'grep: Unmatched ( or \('
        unlike: {run: grep '--- a' a.diff, says: "grep: unrecognized option '--- a'"}
  unknown-command:
    class: not_found
    text: "{name} is not a command, script or target here."
    fix: Look up the ones that exist, and use one of those.
    line: Do not run {name}, which does not exist here; look up the commands that do.
    only_if_named: true
    blames: command
    found: in_output
    example: {run: npm run lint}
    signals:
      - match: '(?i:missing script|script not found):? \W?(?P<name>[\w:.-]*\w)'
        says: 'npm error Missing script: "lint"'
        unlike: "> lint\n> npm run lint:css\nnpm error Missing script: \"lint:css\""
      - match: '(?i:(?:unrecognized|unknown|no such|invalid) (?:sub-?)?command):? \W?(?P<name>[\w:.-]*\w)'
        run: tool ship
        says:
          - "error: unrecognized subcommand 'ship'"
          - unknown command "ship" for "tool"
          - "Error: No such command 'ship'."
        unlike: "Error: invalid command line for 'ship': a target is required"
      - match: '\W(?P<name>[\w:.-]+)\W is not an? \S+ command'
        run: git stauts
        says: "git: 'stauts' is not a git command. See 'git --help'."
        unlike: {run: git show topic, says: "fatal: 'topic' is not a valid object name"}
      - match: ': No module named (?P<name>[\w.]+)\.__main__;'
        run: python3 -m xml
        says: "/usr/bin/python3: No module named xml.__main__; 'xml' is a package and cannot be directly executed"
        unlike: "/usr/bin/python3: No module named xml"
      - match: '(?i:(?:unknown|unrecognized|no such|unsupported) (?:action|task|verb|operation|recipe)):? \W?(?P<name>[\w:.-]*\w)'
        run: tool deliver
        says: "unknown action: deliver"
        unlike: "deliver: unknown action in the queue's first message"
      - match: '(?:^|[\s`\x27"])(?P<name>[\w:-]+)(?=\W? (?:sub-?)?command |.{0,80}\b(?:in v(?:ersion )?\d|[Uu]se\b))\W? (?:(?:sub-?)?command )?(?:was|has been) (?:removed|renamed|replaced)\b'
        run: tool deliver
        says: "`tool deliver` was removed in version 2"
        unlike: {run: tool delete staging, says: "staging was removed, but its volume is still attached"}
      - match: '^go (?P<name>\S+): unknown command'
        run: go tset
        says: "go tset: unknown command"
        unlike: {run: go help tset, says: "go help tset: unknown help topic. Run 'go help'."}
      - match: '(?:Command|Task|Target|Recipe|Script) \W(?P<name>[\w:.-]+)\W (?:not found|does not exist|is not defined)'
        run: ./gradlew serve
        says: Task 'serve' not found in root project 'app'.
        unlike: Task 'serve' is ambiguous in root project 'app'.
      - match: 'Couldn.t find a script named \W(?P<name>[\w:.-]+)'
        run: yarn lint
        says: "Usage Error: Couldn't find a script named \"lint\"."
        unlike: "Usage Error: Couldn't find a script named \"lint:css\"."
      - match: 'No rule to make target \W(?P<name>[^\s\x27]+)\W\.'
        run: make serve
        says: "make: *** No rule to make target 'serve'.  Stop."
        unlike: "make: *** No rule to make target 'serve.c', needed by 'serve'.  Stop."
      - match: '(?:does not contain recipes?|[Uu]nknown target|Unknown lifecycle phase|Don.t know how to build task|Task not found:|The task(?= \S+ (?:could not be found|was not found|does not exist))) \W?(?P<name>[\w:.-]*\w)'
        run: just serve
        says: "error: Justfile does not contain recipe `serve`."
        unlike: The task "serve" exited with status 1
      - match: '\bno task \W?(?P<name>[\w:.-]*\w)\W? found'
        run: mise run lint:all
        says: mise ERROR no task lint:all found
        unlike: "mise ERROR task lint:all failed: 3 problems found"
      - match: 'argument (?:\{.*\}|[A-Za-z<]\S*): invalid choice: \W(?P<name>[\w:.-]+)'
        run: tool ship
        says: "tool: error: argument command: invalid choice: 'ship'"
        unlike: {run: tool ship --mode ship, says: "tool: error: argument --mode: invalid choice: 'ship'"}
