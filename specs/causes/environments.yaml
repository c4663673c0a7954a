kind: causes
title: Programs and environments
doc: A program, a package or a version is not where the agent expects it.
order: 50
causes:
  python-stub:
    class: not_found
    text: "{name} is only a Windows shortcut to the Microsoft Store."
    fix: Run Python as `py`, or by the name under which it is installed.
    line: Run Python as `py`, since {name} is only a shortcut to the Microsoft Store.
    scope: machine
    blames: program
    found: in_output
    example: {run: python3 app.py, status: 49}
    signals:
      - {match: '^Python .*Microsoft Store', says: "Python was not found; run without arguments to install from the Microsoft Store"}
  no-version-chosen:
    class: not_found
    text: The version manager has no version of {name} set for this folder.
    fix: Run {name} through the version manager, with the version that the project names.
    scope: machine
    blames: program
    found: in_output
    example: {run: node app.js, status: 126}
    signals:
      - {match: 'No (?:preset )?version (?:is set|installed) for (?:shim:|command) (?P<name>\S+)', says: "mise ERROR No version is set for shim: node"}
      - {match: 'rustup could not choose a version of (?P<name>\S+) to run', run: cargo build, says: "error: rustup could not choose a version of cargo to run, because one wasn't specified"}
      - {match: '^(?:pyenv|rbenv|nodenv): version \S+ is not installed', says: "nodenv: version `22' is not installed (set by /app/.node-version)"}
  missing-program:
    class: not_found
    text: "{name} is not installed, or is not on the PATH."
    fix: Use another program, or ask the user to make {name} available.
    line: Do not call {name}, which is not on the PATH; use another program, or ask the user.
    scope: machine
    blames: program
    found: in_output
    default_for: [not_found program]
    example: {run: tsc -p ., status: 127}
    signals:
      - {match: '^\S+ (?:line \d+: )?command not found: (?P<name>\S+)', says: "(eval):1: command not found: tsc"}
      - {match: '(?:^|: )(?P<name>[^\s:]+): (?:[Cc]ommand not found|not found)$', says: ["bash: line 1: tsc: command not found", "sh: 1: tsc: not found"]}
      - {match: '^(?:env|timeout|xargs|nohup|/usr/bin/env): (?:failed to run command )?\W?(?P<name>[\w.+-]+)\W?: No such file', says: "env: 'tsc': No such file or directory"}
      - {match: '^fish: Unknown command:? \W?(?P<name>[\w.+-]+)', says: "fish: Unknown command: tsc"}
      - {match: '^Command \W(?P<name>[\w.+-]+)\W not found, ', says: "Command 'tsc' not found, did you mean:"}
      - {match: '\W(?P<name>[\w.+-]+)\W is not recognized as (?:an internal|the name|a name)', status: 1, says: "'tsc' is not recognized as an internal or external command"}
      - {match: 'ObjectNotFound: \((?P<name>[\w.+-]+):String\) \[\], CommandNotFound', status: 1, says: "    + CategoryInfo : ObjectNotFound: (tsc:String) [], CommandNotFoundException"}
      - match: '^(?:error: Failed to spawn|Command not found|bundler: command not found): \W?(?P<name>[\w.+-]+)'
        run: uv run pytest
        status: 2
        says: "error: Failed to spawn: `pytest`"
      # The status says it in every language, but a pipe hides the status.
      - match: '[:\uff1a] ?(?P<name>[^\s:\uff1a]+) ?[:\uff1a] ?(?:orden no encontrada|commande introuvable|Kommando nicht gefunden|Befehl nicht gefunden|comando não encontrado|comando non trovato|opdracht niet gevonden|nie znaleziono polecenia|komut yok|команда не найдена|команду не знайдено|未找到命令|指令找不到|コマンドが見つかりません|명령어를 찾을 수 없음)'
        says: ["bash: Zeile 1: tsc: Kommando nicht gefunden.", "bash: ligne 1: tsc : commande introuvable", "bash: 行 1: tsc: 未找到命令"]
      - match: '^\W?(?P<name>[\w.+-]+)\W? (?:no se reconoce como|n.est pas reconnu en tant que|não é reconhecido como|不是内部或外部命令)'
        status: 1
        says: '"tsc" no se reconoce como un comando interno o externo,'
      - {match: '^\S*sh[:\uff1a] ?(?:[^:\uff1a\n]*\d[^:\uff1a\n]*[:\uff1a] ?)?(?P<name>[^\s:\uff1a/]+) ?[:\uff1a]', when: no_such_program, says: "bash: rivi 1: tsc: komentoa ei löydy"}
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
      - {match: 'EBADDEVENGINES.*packageManager', says: 'npm error EBADDEVENGINES Invalid name "pnpm" does not match "npm" for "packageManager"'}
      - {match: 'Unsupported URL Type "(?:workspace|catalog|link):', says: 'npm error Unsupported URL Type "workspace:": workspace:*'}
      - {match: 'This project is configured to use \w+', run: pnpm test, says: " ERROR  This project is configured to use yarn"}
      - {match: 'Use "\w+(?: install)?" for installation in this project', says: 'Use "pnpm install" for installation in this project.'}
  wrong-version:
    class: error
    text: The {name} on the PATH has another version than the project needs.
    fix: Run {name} through the project's version manager, at the version that the project names.
    scope: machine
    blames: program
    narrowed_by: work
    found: in_output
    example: {run: npm ci}
    signals:
      - {match: 'npm (?:error|ERR!) code EBAD(?:DEV)?ENGINE|ERR_PNPM_(?:UNSUPPORTED_ENGINE|BAD_PM_VERSION)|The engine "\w+" is incompatible', says: npm error code EBADENGINE}
      - {match: 'This project.s package.json defines "packageManager"', run: yarn test, says: "error This project's package.json defines \"packageManager\": \"yarn@4.0.0\"."}
      - {match: 'go\.mod requires go >= ', run: go build, says: "go: go.mod requires go >= 1.99 (running go 1.26.3; GOTOOLCHAIN=local)"}
      - {match: 'Your Ruby version is \S+ but your Gemfile', run: bundle install, says: "Your Ruby version is 2.6.10, but your Gemfile specified 3.3.0"}
      - {match: 'requires a different Python|You are using Node\.js .* (?:required|requires)', run: pip install ., says: "ERROR: Package 'app' requires a different Python: 3.9.6 not in '>=3.11'"}
      - {match: 'Unsupported class file major version|UnsupportedClassVersionError|invalid (?:source|target) release: ', run: mvn test, says: "Fatal error compiling: invalid target release: 21"}
      - {match: 'A compatible \.NET SDK was not found|error NETSDK1045', run: dotnet build, says: A compatible .NET SDK was not found.}
  system-python:
    class: denied
    text: The system's Python is not to be changed, so {name} is denied.
    fix: Use the project's virtual environment.
    line: Use the project's virtual environment, and do not change the system's Python.
    scope: machine
    grouped: true
    blames: command
    found: in_output
    example: {run: pip install rich}
    signals:
      - {match: 'error: externally-managed-environment', says: "error: externally-managed-environment"}
  missing-python-tool:
    class: not_found
    text: "{name} fails because that Python lacks the module."
    fix: Run it with the Python of the project's virtual environment.
    line: Run {name} with the Python of the project's virtual environment.
    scope: machine
    reported: if_reliable
    blames: command
    found: in_output
    example: {run: python3 -m pytest}
    signals:
      - {match: '^(?!\w*Error)\S+: No module named \W?(?P<name>\w+(?:\.\w+)*)\W?$', says: "/usr/bin/python3: No module named pytest"}
  import-check:
    class: not_found
    text: A command looks whether a module is there, and learns that it is not.
    reported: never
    when: checks_import
    example: {run: python3 -c 'import torch'}
    signals:
      - {match: 'No module named |Cannot find module ', says: "ModuleNotFoundError: No module named 'torch'"}
    found: in_output
  missing-module:
    class: not_found
    text: "{name} cannot import a package that the code needs."
    fix: Run it inside the project's own environment, once that is set up.
    line: Run {name} inside the project's own environment, once that is set up.
    reported: if_reliable
    blames: program
    narrowed_by: work
    found: in_output
    example: {run: python3 report.py}
    signals:
      - {match: '^(?:ModuleNotFound|Import)Error: No module named ', says: "ModuleNotFoundError: No module named 'yaml'"}
      - {match: '^\w*Error(?: \[\w+\])?: Cannot find (?:module|package) \W[@\w](?!:\\)', run: node report.js, says: "Error: Cannot find module 'yaml'"}
      - {match: 'cannot load such file -- \w|Gem::LoadError', run: ruby report.rb, says: "report.rb:1:in 'Kernel#require': cannot load such file -- nokogiri (LoadError)"}
      - {match: '^Can.t locate \S+ in @INC', run: perl report.pl, says: "Can't locate YAML.pm in @INC (you may need to install the YAML module)"}
  missing-dependencies:
    class: not_found
    text: "{name} runs before the project's dependencies are there."
    fix: Set up the project's dependencies first, also in each new worktree.
    line: Set up the project's dependencies before you run its tools, also in each new worktree.
    grouped: true
    blames: command
    found: in_output
    example: {run: npm test, status: 127}
    signals:
      - {match: '^> .*\n(?:/bin/)?sh: (?:line )?(?:\d+: )?\S+: (?:command )?not found', says: "> jest\nsh: 1: jest: not found"}
      - {match: 'node_modules missing, did you mean|Couldn.t find the node_modules state file', run: pnpm test, says: " WARN   Local package.json exists, but node_modules missing, did you mean to install?"}
      - {match: 'Could not find .* in locally installed gems|Run `bundle install` to install missing', run: bundle exec rake, says: Could not find rake-13.0.6 in locally installed gems}
      - {match: 'error NETSDK1004|vendor/autoload\.php.*(?:Failed to open|No such file)', run: dotnet test, says: "error NETSDK1004: Assets file 'obj/project.assets.json' not found."}
      - {match: 'Executable doesn.t exist at .*playwright', says: "browserType.launch: Executable doesn't exist at /home/a/.cache/ms-playwright/chromium"}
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
      - {match: 'Cannot find module \W\S*[/\\](?:dist|build|out|generated|\.prisma)[/\\]', says: "Error: Cannot find module '/app/dist/main.js'"}
      - {match: 'Could not find a production build|did not initialize yet\. Please run|Failed to resolve entry for package', says: "Error: Could not find a production build in the '.next' directory."}
      - {match: 'pattern \S+: no matching files found', run: go build, says: "main.go:9:12: pattern web/dist: no matching files found"}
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
      - {match: '^fork/exec .*: exec format error', says: "fork/exec /tmp/go-build1/b001/a.test.exe: exec format error\nFAIL\ta\t0.000s"}
  service-not-running:
    class: error
    text: "{name} needs a service that is not running."
    fix: Check that the service is up before you run {name}.
    scope: machine
    reported: if_reliable
    blames: command
    found: in_output
    example: {run: docker ps}
    signals:
      - {match: '^Cannot connect to the Docker daemon|failed to connect to the docker API', says: "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?"}
      - {match: 'Is the server running (?:locally|on that host)|Can.t reach database server|Could not connect to Redis', run: make migrate, says: "\tIs the server running locally and accepting connections on that socket?"}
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
      - {match: 'EADDRINUSE|[Aa]ddress already in use', says: "Error: listen EADDRINUSE: address already in use :::3000"}
  missing-package:
    class: not_found
    text: "{name} asks for a package or an image that does not exist."
    fix: Check the name before you ask for it.
    line: Check that a package or an image exists before you ask {name} for it.
    reported: if_reliable
    blames: command
    from: [npm, npx, pnpm, yarn, bun, pip, pip3, uv, poetry, cargo, go, apt, apt-get, brew, gem, docker, python -m pip, python3 -m pip]
    example: {run: npm view nope}
    signals:
      - {match: '\b(?:code E404|404 Not Found|ERR_PNPM_FETCH_404|could not determine executable to run)', says: npm error code E404}
      - {match: 'No matching distribution found|was not found in the package registry|no matching package named', run: pip install nope, says: "ERROR: No matching distribution found for nope"}
      - {match: 'Unable to locate package|No available formula|Could not find a valid gem|manifest unknown|No such (?:image|container)', run: apt install nope, says: "E: Unable to locate package nope"}
      - {match: 'no required module provides package', run: go build, says: "a.go:3:8: no required module provides package example.com/b"}
