kind: causes
title: Sandboxes
doc: A sandbox denies what would work in the user's own terminal. navin names the denial, and never a way round it.
order: 40
causes:
  sandbox-git:
    class: denied
    text: "{name} is denied writing to `.git`, as happens in a sandbox."
    fix: Ask for approval before a git command that writes.
    line: Ask for approval before a git command that writes, since the sandbox protects `.git`.
    scope: machine
    grouped: true
    blames: command
    found: in_output
    example: {run: git switch -c topic, status: 128}
    signals:
      - match: '^(?:fatal|error): .*\.git/\S*: (?:Operation not permitted|Read-only file system|Permission denied)'
        says: ["fatal: Unable to create '/app/.git/index.lock': Operation not permitted", "error: cannot open '.git/FETCH_HEAD': Read-only file system"]
  sandbox-cache:
    class: denied
    text: "{name} is denied a cache outside the workspace, as happens in a sandbox."
    fix: Keep the cache inside the workspace, or ask for approval first.
    line: Keep build caches inside the workspace, or ask for approval first, since the sandbox denies others.
    scope: machine
    grouped: true
    blames: program
    narrowed_by: work
    found: in_reports
    example: {run: uv run pytest, status: 2}
    signals:
      - match: '(?:[/\\][.\w]*[Cc]aches?[/\\]|/\.(?:npm|cargo|gradle|m2|nuget|pnpm-store)/).*(?i:operation not permitted|permission denied|read-only file system)'
        says: "error: failed to open file `/home/a/.cache/uv/sdists-v9/.git`: Operation not permitted (os error 1)"
      - match: '(?i:operation not permitted|permission denied|read-only file system).*(?:[/\\][.\w]*[Cc]aches?[/\\]|/\.(?:npm|cargo|gradle|m2|nuget)/)'
        run: npm ci
        says: "npm error EROFS: read-only file system, mkdir '/home/a/.npm/_cacache'"
      - {match: '(?i:failed to initialize (?:build )?cache at )', run: go build, says: "failed to initialize build cache at /home/a/.cache/go-build: mkdir: no"}
  sandbox-port:
    class: denied
    text: "{name} is denied a port to listen on, as happens in a sandbox."
    fix: Ask for approval before you start a server, or tests that open a port.
    scope: machine
    grouped: true
    blames: command
    found: in_reports
    example: {run: npm start}
    signals:
      - {match: '\blisten (?:EPERM|EACCES)\b', says: "Error: listen EPERM: operation not permitted 0.0.0.0:3000"}
      - match: '(?i:\b(?:listen|bind(?:ing)?)\b.{0,80}(?:operation not permitted|permission denied))'
        says: "listen tcp6 [::1]:0: bind: operation not permitted"
      - {match: '\.bind\(.*\n(?:.*\n)?PermissionError', says: "    self.socket.bind(self.server_address)\nPermissionError: [Errno 1] Operation not permitted"}
      - {match: 'SocketException.{0,10}: (?:Operation not permitted|Permission denied)', says: "java.net.SocketException: Operation not permitted"}
  sandbox-home:
    class: denied
    text: "{name} is denied a log or settings file in the home folder, as happens in a sandbox."
    fix: Keep the program's logs and state inside the workspace, or ask for approval first.
    line: Keep a program's logs and state inside the workspace, or ask for approval first.
    scope: machine
    grouped: true
    blames: command
    found: in_reports
    example: {run: npm run build}
    signals:
      - match: '(?:EPERM|EROFS|\[Errno (?:1|30)\]).*/(?:Users|home)/[^/]+/(?:Library/|\.\w)'
        says: "Error: EPERM: operation not permitted, open '/Users/a/Library/Logs/build.log'"
      - match: '/(?:Users|home)/[^/]+/(?:Library/|\.\w).*: (?i:operation not permitted|read-only file system)'
        says: "mkdir /home/a/.config/build: read-only file system"
  unknown-host:
    class: not_found
    text: The host {name} cannot be found, perhaps because a sandbox keeps the network closed.
    fix: Check the address, and ask for approval if the command needs the network.
    line: Check the address {name}, and ask for approval before a command that needs to reach it.
    scope: machine
    reported: if_reliable
    blames: host
    example: {run: "curl https://api.example.com/", status: 6}
    signals:
      - {match: '(?:Could not resolve host:|getaddrinfo ENOTFOUND) (?P<name>[\w.-]*\w)', says: "curl: (6) Could not resolve host: api.example.com"}
  no-network:
    class: denied
    text: "{name} cannot reach the network, as happens in a sandbox."
    fix: Ask for approval before a command that needs the network.
    scope: machine
    grouped: true
    blames: command
    found: in_output
    example: {run: git fetch, status: 128}
    signals:
      - match: '(?:^ssh: Could not resolve hostname|unable to access .* Could not resolve host:) '
        says: ["ssh: Could not resolve hostname example.com: -65563", "fatal: unable to access 'https://example.com/a.git/': Could not resolve host: example.com"]
      - {match: '^error connecting to \S+$', run: gh pr list, says: "error connecting to api.example.com"}
      - {match: 'dial tcp: lookup \S+.*: no such host|: connect: (?:network is unreachable|operation not permitted)', run: go mod tidy, says: "go: dial tcp: lookup example.com: no such host"}
      - {match: 'getaddrinfo (?:ENOTFOUND|EAI_AGAIN) |\bconnect EPERM\b', run: npm ci, says: "npm error request failed, reason: getaddrinfo EAI_AGAIN example.com"}
      - match: 'Temporary failure in name resolution|nodename nor servname provided|failed to lookup address information|Couldn.t resolve host name'
        run: uv sync
        says: "  Caused by: failed to lookup address information: Temporary failure in name resolution"
  sandbox:
    class: denied
    text: The sandbox denies {name}.
    fix: Ask for approval first, or do the work inside the workspace.
    line: Ask for approval before you run {name}, which the sandbox denies.
    scope: machine
    reported: if_reliable
    blames: command
    example: {run: ps -ax}
    signals:
      - {match: '^(?:bwrap|sandbox-exec): ', says: "sandbox-exec: sandbox_apply: Operation not permitted"}
      - {match: 'can(?:.t|not) create temp file for here.document', says: "zsh:1: can't create temp file for here document: operation not permitted"}
