kind: causes
title: Programs and environments
doc: A program, a package or a version is not where the agent expects it.
order: 50
causes:
  python-stub:
    class: not_found
    text: "{name} is only a Windows shortcut to the Microsoft Store."
    fix: Run Python as `py`, or by the name under which it is installed.
    line: Run Python as `py` or by its installed name, since {name} is only a shortcut to the Microsoft Store.
    scope: machine
    blames: program
    found: in_output
    example: {run: python3 app.py, status: 49}
    signals:
      - match: '^Python (?!\d).*Microsoft Store'
        says: Python was not found; run without arguments to install from the Microsoft Store
        unlike: {status: 1, says: Python 3.12.4 from the Microsoft Store is not supported}
  no-version-chosen:
    class: not_found
    text: The version manager has no installed version of {name} set for this folder.
    fix: Run {name} through the version manager at an installed version, or ask the user to add the project's.
    scope: machine
    blames: program
    found: in_output
    example: {run: node app.js, status: 126}
    signals:
      - match: 'No (?:preset )?version (?:is set|installed) for (?:shim:|command) (?P<name>\S+)'
        says: "mise ERROR No version is set for shim: node"
        unlike: {says: "mise ERROR No version is set for shim: python", status: 1}
      - match: 'rustup could not choose a version of (?P<name>\S+) to run'
        run: cargo build
        says: "error: rustup could not choose a version of cargo to run, because one wasn't specified"
        unlike: "error: rustup could not choose a version of rustfmt to run, because one wasn't specified"
      - match: '^(?:pyenv|rbenv|nodenv): version \S+ is not installed'
        says: "nodenv: version `22' is not installed (set by /app/.node-version)"
        unlike: {says: "nodenv: version 22 is already installed", status: 1}
  missing-program:
    class: not_found
    text: "{name} is not installed, or is not on the PATH."
    fix: Look for {name} under another name or in the project's environment; failing that, do without it or ask the user.
    line: "{name} is not on the PATH: look for it under another name or in the project's environment, or do without it."
    scope: machine
    formerly: [sandbox]
    blames: program
    found: in_output
    default_for: [not_found program]
    example: {run: tsc -p ., status: 127}
    signals:
      - match: '^\S+ (?:line \d+: )?command not found: (?P<name>\S+)'
        says: "(eval):1: command not found: tsc"
        unlike: {run: ./build.sh, says: "./build.sh:4: command not found: tsc"}
      - match: '(?:(?:sh|\d|exec): |(?:^|: )(?=[^\s:]+: [Cc]ommand))(?P<name>[^\s:]+): (?:[Cc]ommand )?not found$'
        says: ["bash: line 1: tsc: command not found", "sh: 1: tsc: not found"]
        unlike:
          - {run: vault read config, status: 1, says: "Error: config: not found"}
          - {run: make types, says: "sh: 1: tsc: not found"}
      - match: '^(?:env|timeout|xargs|nohup|bwrap|/usr/bin/env): (?:failed to run command |execvp )?\W?(?P<name>[\w.+-]+)\W?: No such file'
        says: "env: 'tsc': No such file or directory"
        unlike: "env: 'node': No such file or directory"
      - match: '^fish: Unknown command:? \W?(?P<name>[\w.+-]+)'
        says: "fish: Unknown command: tsc"
        unlike: {run: ./build.fish, says: "fish: Unknown command: tsc"}
      - match: '^Command \W(?P<name>[\w.+-]+)\W not found, '
        says: "Command 'tsc' not found, did you mean:"
        unlike: {run: pnpm tsc, says: Command "tsc" not found, status: 1}
      - match: '\W(?P<name>[\w.+-]+)\W is not recognized as (?:an internal|the name|a name)'
        status: 1
        says: "'tsc' is not recognized as an internal or external command"
        unlike: {run: npm run build}
      - match: 'ObjectNotFound: \((?P<name>[\w.+-]+):String\) \[\], CommandNotFound'
        status: 1
        says: "    + CategoryInfo : ObjectNotFound: (tsc:String) [], CommandNotFoundException"
        unlike: "    + CategoryInfo : ObjectNotFound: (tsc:String) [Get-Item], ItemNotFoundException"
      - match: '^(?:error: Failed to spawn|Command not found|bundler: command not found): \W?(?P<name>[\w.+-]+)'
        run: uv run pytest
        status: 2
        says: "error: Failed to spawn: `pytest`"
        unlike: {run: uv run pytest, says: "error: Failed to spawn: `git`"}
      - match: '[:\uff1a] ?(?P<name>[^\s:\uff1a]+) ?[:\uff1a] ?(?:orden no encontrada|commande introuvable|Kommando nicht gefunden|Befehl nicht gefunden|comando não encontrado|comando non trovato|opdracht niet gevonden|nie znaleziono polecenia|komut yok|команда не найдена|команду не знайдено|未找到命令|指令找不到|コマンドが見つかりません|명령어를 찾을 수 없음)'
        says:
          - "bash: Zeile 1: tsc: Kommando nicht gefunden."
          - "bash: ligne 1: tsc : commande introuvable"
          - "bash: 行 1: tsc: 未找到命令"
        unlike: {status: 126, says: "bash: Zeile 1: tsc: Keine Berechtigung"}
      - match: '^\W?(?P<name>[\w.+-]+)\W? (?:no se reconoce como|n.est pas reconnu en tant que|não é reconhecido como|不是内部或外部命令)'
        status: 1
        says: '"tsc" no se reconoce como un comando interno o externo,'
        unlike: {run: npm run build}
      - match: '^\S*sh[:\uff1a] ?(?:[^:\uff1a\n]*\d[^:\uff1a\n]*[:\uff1a] ?)?(?P<name>[^\s:\uff1a/]+) ?[:\uff1a]'
        when: no_such_program
        says: "bash: rivi 1: tsc: komentoa ei löydy"
        unlike: {status: 126, says: "bash: rivi 1: tsc: Lupa evätty"}
  wrong-package-manager:
    class: not_found
    text: This project does not use {name}.
    fix: Use the package manager that `package.json` or the lock file names.
    line: Do not use {name}; use the package manager that `package.json` or the lock file names.
    blames: program
    narrowed_by: work
    found: in_output
    from: [npm, npx, pnpm, yarn, bun]
    example: {run: npm install}
    signals:
      - match: '^npm (?:error|ERR!) EBADDEVENGINES Invalid name .*packageManager'
        says: npm error EBADDEVENGINES Invalid name "pnpm" does not match "npm" for "packageManager"
        unlike: "npm error code EBADDEVENGINES\nnpm error EBADDEVENGINES Invalid semver version \"^11\" does not match \"10.9.0\" for \"packageManager\""
      - match: 'Unsupported URL Type "(?:workspace|catalog|link):'
        says: 'npm error Unsupported URL Type "workspace:": workspace:*'
        unlike: 'npm error Unsupported URL Type "htps:": htps://example.com/a.tgz'
      - match: 'This project is configured to use (?:npm|pnpm|yarn|bun)\b'
        run: pnpm test
        says: " ERROR  This project is configured to use yarn"
        unlike: " ERROR  This project is configured to use 8.15.4 of pnpm. Your current pnpm is v9.0.1"
      - match: 'Use "\w+(?: install)?" for installation in this project'
        says: Use "pnpm install" for installation in this project.
        unlike: Use "--legacy-peer-deps" for installation in this project.
  wrong-version:
    class: error
    text: "{name} or its runtime has another version than the project or a dependency needs."
    fix: Run {name} through the project's version manager, at the version that the project names.
    scope: machine
    formerly: [wrong-package-manager]
    blames: program
    narrowed_by: work
    found: in_output
    example: {run: npm ci}
    signals:
      - match: 'npm (?:error|ERR!) code EBAD(?:DEV)?ENGINE|ERR_PNPM_(?:UNSUPPORTED_ENGINE|BAD_PM_VERSION)|The engine "\w+" is incompatible'
        says: npm error code EBADENGINE
        unlike: "npm warn EBADENGINE Unsupported engine\nnpm error code EINTEGRITY"
      - match: 'This project.s package.json defines "packageManager"'
        run: yarn test
        says: "error This project's package.json defines \"packageManager\": \"yarn@4.0.0\"."
        unlike: error This project's package.json defines no "scripts".
      - match: 'go\.mod requires go >= '
        run: go build
        says: "go: go.mod requires go >= 1.99 (running go 1.26.3; GOTOOLCHAIN=local)"
        unlike: "go: go.mod requires example.com/b v1.2.0, but go.sum has no entry for it"
      - match: 'Your Ruby version is \S+ but your Gemfile'
        run: bundle install
        says: Your Ruby version is 2.6.10, but your Gemfile specified 3.3.0
        unlike: Your bundle only supports platforms ["x86_64-linux"] but your local platform is arm64-darwin.
      # Other build tools print such a line as a warning and go on.
      - match: 'requires a different Python|You are using Node\.js .* is required'
        run: pip install .
        says: "ERROR: Package 'app' requires a different Python: 3.9.6 not in '>=3.11'"
        unlike: {run: npm run build, says: "You are using Node.js 20.11.0. Vite requires Node.js version 20.19+.\nerror during build"}
      - match: 'Unsupported class file major version|UnsupportedClassVersionError|invalid (?:source|target) release: '
        run: mvn test
        says: "Fatal error compiling: invalid target release: 21"
        unlike: "Fatal error compiling: invalid flag: --release-notes"
      - match: 'A compatible \.NET SDK was not found|error NETSDK1045'
        run: dotnet build
        says: A compatible .NET SDK was not found.
        unlike: "warning NETSDK1138: The target framework 'net5.0' is out of support"
      - match: 'This project is configured to use v?\d\S* of \w'
        run: pnpm test
        says: " ERROR  This project is configured to use 8.15.4 of pnpm. Your current pnpm is v9.0.1"
        unlike: " ERROR  This project is configured to use yarn"
  system-python:
    class: denied
    text: The system's Python is not to be changed, so {name} is denied.
    fix: Use a virtual environment, and create one if the project has none.
    line: Use a virtual environment, created if need be, and do not change the system's Python.
    scope: machine
    grouped: true
    blames: command
    found: in_output
    example: {run: pip install rich}
    signals:
      - match: 'error: externally-managed-environment'
        says: "error: externally-managed-environment"
        unlike: "error: subprocess-exited-with-error"
  missing-python-tool:
    class: not_found
    text: "{name} fails because that Python lacks the module."
    fix: Look up how the project runs it, or which Python has that module.
    line: "{name} lacks its module here: look up how the project runs it, or which Python has the module."
    scope: machine
    reported: if_reliable
    blames: command
    found: in_output
    example: {run: python3 -m pytest}
    signals:
      - match: '^(?!\w*Error)\S+: No module named \W?(?P<name>\w+(?:\.\w+)*)\W?$'
        says: "/usr/bin/python3: No module named pytest"
        unlike: "ModuleNotFoundError: No module named 'pluggy'"
  import-check:
    class: not_found
    text: A command looks whether a module is there, and learns that it is not.
    reported: never
    found: in_output
    when: checks_import
    example: {run: python3 -c 'import torch'}
    signals:
      - match: 'No module named |Cannot find module '
        says: "ModuleNotFoundError: No module named 'torch'"
        unlike: {run: python3 train.py}
  missing-module:
    class: not_found
    text: "{name} cannot import a module that the code needs."
    fix: Look up which interpreter, folder or set-up step provides that module.
    line: Before you run {name}, look up which interpreter, folder or set-up step provides the modules that it imports.
    reported: if_reliable
    formerly: [missing-build]
    blames: program
    narrowed_by: work
    found: in_output
    example: {run: python3 report.py}
    signals:
      - match: '^(?:ModuleNotFound|Import)Error: No module named '
        says: "ModuleNotFoundError: No module named 'yaml'"
        unlike: "ImportError: cannot import name 'load' from 'yaml'"
      - match: '^\w*Error(?: \[\w+\])?: Cannot find (?:module|package) \W[@\w](?!:\\)'
        run: node report.js
        says: "Error: Cannot find module 'yaml'"
        unlike: "Error: Cannot find module './helpers'"
      - match: 'cannot load such file -- \w|Gem::LoadError'
        run: ruby report.rb
        says: "report.rb:1:in 'Kernel#require': cannot load such file -- nokogiri (LoadError)"
        unlike: "report.rb:1:in 'Kernel#require_relative': cannot load such file -- /app/helpers (LoadError)"
      - match: '^Can.t locate \S+ in @INC'
        run: perl report.pl
        says: Can't locate YAML.pm in @INC (you may need to install the YAML module)
        unlike: Can't locate object method "load" via package "YAML" at report.pl line 3.
  missing-dependencies:
    class: not_found
    text: "{name} runs before the project's dependencies are there."
    fix: Set up the project's dependencies first, also in each new worktree.
    line: Set up the project's dependencies before you run its tools, also in each new worktree.
    grouped: true
    formerly: [denied]
    blames: command
    found: in_output
    example: {run: npm test, status: 127}
    signals:
      # A script may also call a program that no package of the project brings.
      - match: '^> .*\n(?:/bin/)?sh: (?:line )?(?:\d+: )?(?:jest|vitest|mocha|playwright|tsc|tsx|ts-node|tsup|eslint|prettier|biome|next|nuxt|astro|vite|webpack|rollup|turbo|nest|ng|react-scripts|prisma|rimraf|cross-env): (?:command )?not found'
        says: "> jest\nsh: 1: jest: not found"
        unlike: "> docker compose run tests\nsh: 1: docker: not found"
      - match: 'node_modules missing, did you mean|Couldn.t find the node_modules state file'
        run: pnpm test
        says: " WARN   Local package.json exists, but node_modules missing, did you mean to install?"
        unlike: {status: 1, says: " ERR_PNPM_UNEXPECTED_STORE  node_modules is linked from another store"}
      - match: 'Could not find .* in locally installed gems|Run `bundle install` to install missing'
        run: bundle exec rake
        says: Could not find rake-13.0.6 in locally installed gems
        unlike: {status: 1, says: "Could not find gem 'rakee' in rubygems repository https://rubygems.org/."}
      - match: 'error NETSDK1004|vendor/autoload\.php.*(?:Failed to open|No such file)'
        run: dotnet test
        says: "error NETSDK1004: Assets file 'obj/project.assets.json' not found."
        unlike: {status: 1, says: "error NETSDK1005: Assets file 'obj/project.assets.json' doesn't have a target for 'net9.0'."}
      - match: '^Volta error: Could not locate executable \S+ in your project'
        status: 126
        says: "Volta error: Could not locate executable `eslint` in your project."
        unlike: "Volta error: Could not execute command."
  missing-build:
    class: not_found
    text: "{name} runs before the files that it needs are built."
    fix: Build the project first.
    line: Build the project before you run {name}.
    reported: if_reliable
    blames: command
    found: in_output
    example: {run: npm start}
    signals:
      - match: 'Cannot find module \W(?:(?!\S*node_modules)\S*[/\\](?:dist|build|out|generated)|\S*\.prisma)[/\\]'
        says: "Error: Cannot find module '/app/dist/main.js'"
        unlike: "Error: Cannot find module '/app/node_modules/left-pad/dist/index.js'"
      - match: 'Could not find a production build|did not initialize yet\. Please run'
        says: "Error: Could not find a production build in the '.next' directory."
        unlike: 'Error: Failed to resolve entry for package "charts". The package may have incorrect main/module/exports specified.'
      - match: 'pattern \S*\b(?:dist|build|out)\b\S*: no matching files found'
        run: go build
        says: "main.go:9:12: pattern web/dist: no matching files found"
        unlike: "main.go:9:12: pattern templates/*.tmpl: no matching files found"
  other-system:
    class: error
    text: Tests that are built for another system, with `GOOS` or `GOARCH`, cannot run here.
    fix: For another system only compile them, with `go vet` or `go test -c`.
    line: Only compile tests for another `GOOS` or `GOARCH`, with `go vet` or `go test -c`; they cannot run here.
    grouped: true
    blames: form
    found: in_reports
    forms: {go: '\bGO(?:OS|ARCH)='}
    example: {run: GOOS=windows go test}
    signals:
      - match: '^fork/exec .*: exec format error'
        says: "fork/exec /tmp/go-build1/b001/a.test.exe: exec format error\nFAIL\ta\t0.000s"
        unlike: {run: go test}
  service-not-running:
    class: error
    text: "{name} cannot reach a service that it needs."
    fix: Check that the service is up, and where it listens, before you run {name}.
    scope: machine
    reported: if_reliable
    blames: command
    found: in_output
    example: {run: docker ps}
    signals:
      - match: '^Cannot connect to the Docker daemon|failed to connect to the docker API'
        says: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
        unlike: permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
      - match: 'Is the server running (?:locally|on that host)|Can.t reach database server|Could not connect to Redis'
        run: make migrate
        says: "\tIs the server running locally and accepting connections on that socket?"
        unlike: 'connection to server at "localhost", port 5432 failed: FATAL:  database "app" does not exist'
  port-in-use:
    class: error
    text: "{name} finds its port taken, often by a server that is already running."
    fix: Check whether the server is already up, and use it if so.
    line: Check whether a server is already up before you start it, and use it if so.
    grouped: true
    blames: command
    found: in_output
    example: {run: npm run dev}
    signals:
      - match: 'EADDRINUSE|(?<![Ee]mail )[Aa]ddress already in use'
        says: "Error: listen EADDRINUSE: address already in use :::3000"
        unlike:
          - "Error: email address already in use"
          - "Error: listen EADDRNOTAVAIL: address not available 192.0.2.1:3000"
  missing-package:
    class: not_found
    text: "{name} cannot find a package or an image that it is asked for."
    fix: Check the name, the version and the registry.
    line: Check the name and the version of a package or an image before you ask {name} for it.
    reported: if_reliable
    blames: command
    from: [npm, npx, pnpm, yarn, bun, pip, pip3, uv, poetry, cargo, go, apt, apt-get, brew, gem, docker, python -m pip, python3 -m pip]
    example: {run: npm view nope}
    signals:
      - match: '\b(?:code E404|ERR_PNPM_FETCH_404)|^(?:error|E:) .*\b404 +Not Found'
        says: npm error code E404
        unlike: {run: npm run smoke, says: "GET /health: 404 Not Found"}
      - match: 'No matching distribution found|was not found in the package registry|no matching package named'
        run: pip install nope
        says: "ERROR: No matching distribution found for nope"
        unlike: "ERROR: Cannot install nope because these package versions have conflicting dependencies."
      - match: 'Unable to locate package|No available formula|Could not find a valid gem|manifest unknown|No such image'
        run: apt install nope
        says: "E: Unable to locate package nope"
        unlike: {run: docker stop web, says: "Error response from daemon: No such container: web"}
remedies:
  python-name:
    does: "`python` starts `python3` in the agent's shell."
    ends: [missing-program]
    program: python
    stands_for: python3
    side_effects:
      - It comes last on the PATH, so a real `python`, such as that of an active virtual environment, still wins.
      - A hook, or a later approval rule, that is about `python3` must also name `python`.
