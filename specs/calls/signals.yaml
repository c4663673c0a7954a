kind: signals
doc: >-
  Lines that give a failed call its class; the first signal that matches wins. The group `name` only picks one
  of the call's own subjects. `from` lists the commands that alone print it.
signals:
  # A missing program
  - class: not_found
    blames: program
    match:
      - '^\S+ (?:line \d+: )?command not found: (?P<name>\S+)'
      - '(?:^|: )(?P<name>[^\s:]+): (?:[Cc]ommand not found|not found)$'
      - '^(?:env|timeout|xargs|nohup|/usr/bin/env): (?:failed to run command )?\W?(?P<name>[\w.+-]+)\W?: No such file'
      - '^fish: Unknown command:? \W?(?P<name>[\w.+-]+)'
      - '^Command \W(?P<name>[\w.+-]+)\W not found, '
      - '\W(?P<name>[\w.+-]+)\W is not recognized as (?:an internal|the name|a name)'
      - '^(?:error: Failed to spawn|Command not found|bundler: command not found): \W?(?P<name>[\w.+-]+)'
      - 'No (?:preset )?version (?:is set|installed) for (?:shim:|command) (?P<name>\S+)'
    says:
      - "(eval):1: command not found: rg"
      - "sh: 1: tsc: not found"
      - "env: 'python': No such file or directory"
      - "fish: Unknown command: rg"
      - "Command 'python' not found, did you mean:"
      - "'ls' is not recognized as an internal or external command"
      - "error: Failed to spawn: `pytest`"
      - "mise ERROR No version is set for shim: node"

  # A missing sub-command, script, target or module
  - class: not_found
    blames: command
    match:
      - '(?i:(?:unrecognized|unknown|no such|invalid) (?:sub-?)?command):? \W?(?P<name>[\w:.-]*\w)'
      - '\W(?P<name>[\w:.-]+)\W is not an? \S+ command'
      - '^go (?P<name>\S+): unknown command'
      - '(?i:missing script|script not found):? \W?(?P<name>[\w:.-]*\w)'
      - '(?:Command|Task|Target|Recipe|Script) \W(?P<name>[\w:.-]+)\W (?:not found|does not exist|is not defined)'
      - 'Couldn.t find a script named \W(?P<name>[\w:.-]+)'
      - 'No rule to make target \W(?P<name>[^\s\x27]+)\W\.'
      - '(?:does not contain recipes?|[Uu]nknown target|Unknown lifecycle phase|Don.t know how to build task|Task not found:|The task) \W?(?P<name>[\w:.-]*\w)'
      - '\bno task \W?(?P<name>[\w:.-]*\w)\W? found'
      - 'argument (?:\{.*\}|[A-Za-z<]\S*): invalid choice: \W(?P<name>[\w:.-]+)'
      - '^(?!\w*Error)\S+: No module named \W?(?P<name>\w+(?:\.\w+)*?)(?:\.__main__)?\W?(?:$|\s)'
    says:
      - "error: unrecognized subcommand 'sync'"
      - "git: 'stauts' is not a git command. See 'git --help'."
      - "go tset: unknown command"
      - 'npm error Missing script: "lint"'
      - "Task 'serve' not found in root project 'app'."
      - "Usage Error: Couldn't find a script named \"lint\"."
      - "make: *** No rule to make target 'serve'.  Stop."
      - "error: Justfile does not contain recipe `serve`."
      - "mise ERROR no task lint:all found"
      - "tool: error: argument command: invalid choice: 'sync'"
      - "/usr/bin/python3: No module named pytest"

  # A missing dependency or package
  - class: not_found
    blames: path
    match:
      - '^(?:ModuleNotFound|Import)Error: No module named \W?(?P<name>[\w.]+)'
      - '(?:Cannot find (?:module|package)|Module not found:?|cannot load such file --|Could not open input file:) \W?(?P<name>[^\s\x27"]+)'
    says:
      - "ModuleNotFoundError: No module named 'yaml'"
      - "Error: Cannot find module '/app/build.js'"
  - class: not_found
    from: [npm, npx, pnpm, yarn, bun, pip, pip3, uv, poetry, cargo, go, apt, apt-get, brew, gem, docker, python -m pip, python3 -m pip]
    match:
      - '\b(?:code E404|404 Not Found|ERR_PNPM_FETCH_404|could not determine executable to run)'
      - 'No matching distribution found|was not found in the package registry|no matching package named'
      - 'Unable to locate package|No available formula|Could not find a valid gem|manifest unknown|No such (?:image|container)'
      - 'no required module provides package|cannot find main module|go\.mod file not found|could not find .Cargo\.toml'
      - 'Could not read package\.json|ERR_PNPM_NO_(?:SCRIPT|IMPORTER_MANIFEST_FOUND)'
    says:
      - npm error code E404
      - "ERROR: No matching distribution found for nope"
      - "E: Unable to locate package nope"
      - "error: could not find `Cargo.toml` in `/app` or any parent directory"
      - "npm error enoent Could not read package.json"
  - class: not_found
    from: [make, gmake]
    match: ['No targets specified and no makefile found']
    says: ["make: *** No targets specified and no makefile found.  Stop."]

  # A refusal by a remote or a package manager
  - class: denied
    from: [git push, git pull, git fetch, git clone, git ls-remote]
    match:
      - '\[remote rejected\]|^remote: .*(?:Permission to .* denied|[Pp]rotected branch|not allowed to|access .*not granted)'
      - '^fatal: (?:Authentication failed|could not read Username)|Permission denied \(publickey|returned error: 40[13]'
    says:
      - " ! [remote rejected] main -> main (pre-receive hook declined)"
      - "fatal: Authentication failed for 'https://example.com/a.git/'"
  - class: denied
    from: [npm, pnpm, yarn, pip, pip3, python -m pip, python3 -m pip, apt, apt-get, docker, gh, aws, gcloud, kubectl]
    match:
      - '\bcode E(?:40[13]|NEEDAUTH)|externally-managed-environment|are you root\?'
      - 'permission denied while trying to connect|access denied|access to the resource is denied|\(AccessDenied\w*\)|PERMISSION_DENIED'
      - 'Error from server \(Forbidden\)|please run: +gh auth login|Resource not accessible by'
    says:
      - "error: externally-managed-environment"
      - "denied: requested access to the resource is denied"
      - "Error from server (Forbidden): pods is forbidden"

  # HTTP
  - class: not_found
    blames: host
    match:
      - '(?i:\b(?:HTTP(?:/[\d.]+| ?Error)?|status(?: code)?|returned error|ERROR)\W{1,3}(?:404|410)\b|\b404\W+(?:Not Found|Client Error))'
      - 'Could not resolve host|getaddrinfo ENOTFOUND|Repository not found'
    says: ["gh: Not Found (HTTP 404)", "curl: (6) Could not resolve host: nope.example"]
  - class: denied
    blames: host
    match: ['(?i:\b(?:HTTP(?:/[\d.]+| ?Error)?|status(?: code)?|returned error|ERROR)\W{1,3}40[137]\b|\b40[13]\W+(?:Unauthorized|Forbidden|Client Error))']
    says: [HTTP 401 Unauthorized]
  - class: timeout
    blames: host
    match:
      - '(?i:\b(?:HTTP(?:/[\d.]+| ?Error)?|status(?: code)?|returned error)\W{1,3}(?:408|504)\b)'
      - '^curl: \(28\)|\bETIMEDOUT\b|(?:Connection|Operation|Read) timed out|i/o timeout$|context deadline exceeded$'
      - '^[\w.]*Timeout(?:Error|Expired)?(?::|$)'
    says: [Request failed with status code 504, "curl: (28) Timeout was reached", "httpx.ReadTimeout: slow"]

  # A missing path
  - class: not_found
    blames: tool
    match:
      - 'ENOENT.*\bposix_spawn\b|\bspawn \S+ ENOENT'
      - '^(?:Error: )?No such tool available|^unsupported call: |^Tool "[^"]*" not found'
    says: ["ENOENT: no such file or directory, posix_spawn '/opt/rg'", "Error: No such tool available: Nope"]
  - class: not_found
    blames: path
    match:
      - '(?i:no such file or directory): \W??(?P<name>[^\s\x27"]+)\W?$'
      - 'ENOENT: no such file or directory, \w+ \W(?P<name>[^\x27]+)'
      - '^(?:[\w./-]+: )?(?:.*?\s)??[\x27"\u2018`]?(?P<name>[^\s\x27"\u2018\u2019`]+?)[\x27"\u2019]?:(?: open:| stat:| \[Errno 2\])? (?:[Nn]o such file or directory|directory not found)'
      - '(?:can.t cd to|cannot open|file or directory not found:|Cannot find path) \W??(?P<name>[\w./~-]+)'
      - '^\S+ no matches found: (?!-)(?P<name>\S+)'
      - '(?:pathspec|path|ambiguous argument) \x27(?P<name>[^\x27]+)\x27(?: did not match| does not exist|: unknown revision)'
      - '^FileNotFoundError\b|\bENOENT\b|[Nn]o such file or directory'
    says:
      - "(eval):cd:1: no such file or directory: web"
      - "Error: ENOENT: no such file or directory, open 'a.json'"
      - "ls: cannot access 'gone': No such file or directory"
      - "sh: 1: cd: can't cd to web"
      - "zsh:1: no matches found: src/*.go"
      - "fatal: pathspec 'a.py' did not match any files"

  # A refused path or program
  - class: denied
    blames: path
    match:
      - '(?i:permission denied|operation not permitted): \W??(?P<name>[^\s\x27"]+)\W?$'
      - '^(?:[\w./-]+: )?(?:.*?\s)??[\x27"\u2018`]?(?P<name>[^\s\x27"\u2018\u2019`]+?)[\x27"\u2019]?: (?i:permission denied|operation not permitted|read-only file system)'
      - '\b(?:EACCES|EPERM|EROFS)\b|^PermissionError\b|(?i:permission denied|operation not permitted|access is denied)\W*$|Permission denied \('
      - '^sudo: (?:a password|a terminal) is required|is not in the sudoers file'
    says:
      - "zsh: permission denied: ./run.sh"
      - "bash: ./deploy.sh: Permission denied"
      - "Error: listen EPERM: operation not permitted 0.0.0.0:3000"
      - "sudo: a password is required"

  # Any other complaint in a program's own name
  - class: error
    match: ['^[\w.-]+: (?:error|fatal|invalid|illegal|unrecognized|unknown)\b']
    says: ["grep: unrecognized option '--nope'"]
