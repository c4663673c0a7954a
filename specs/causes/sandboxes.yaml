kind: causes
title: Sandboxes
doc: A sandbox denies what would work in the user's own terminal. navin names the denial, and never a way round it.
order: 40
causes:
  sandbox-git:
    class: denied
    text: "{name} is denied writing to `.git`, as happens in a sandbox."
    fix: Ask for approval before a git command that writes.
    line: Ask for approval before a git command that writes, since writing to `.git` is denied here.
    scope: machine
    grouped: true
    blames: command
    found: in_output
    example: {run: git switch -c topic, status: 128}
    signals:
      - match: '^(?:fatal|error): .*\.git/\S*: (?:Operation not permitted|Read-only file system|Permission denied)'
        says:
          - "fatal: Unable to create '/app/.git/index.lock': Operation not permitted"
          - "error: cannot open '.git/FETCH_HEAD': Read-only file system"
        unlike: "fatal: Unable to create '/app/.git/index.lock': No space left on device"
  sandbox-cache:
    class: denied
    text: "{name} is denied a cache outside the workspace, as happens in a sandbox."
    fix: Keep the cache inside the workspace, or ask for approval first.
    line: Keep build caches inside the workspace, or ask for approval first, since others are denied here.
    scope: machine
    grouped: true
    blames: program
    narrowed_by: work
    found: in_reports
    example: {run: uv run pytest, status: 2}
    signals:
      - match: '(?:(?<!node_modules)/\.cache/|/Library/Caches/|/pkg/mod/cache/|/ModuleCache\b|/\.(?:npm|cargo|gradle|m2|nuget|pnpm-store)/(?!bin/)).*(?i:operation not permitted|permission denied|read-only file system)'
        says: "error: failed to open file `/home/a/.cache/uv/sdists-v9/.git`: Operation not permitted (os error 1)"
        unlike:
          - "error: failed to open file `/app/var/cache/routes.php`: Permission denied"
          - {run: just test, status: 126, says: "bash: /home/a/.cargo/bin/just: Permission denied"}
      - match: '(?i:operation not permitted|permission denied|read-only file system).*(?:(?<!node_modules)/\.cache/|/Library/Caches/|\\npm-cache\\|/\.(?:npm|cargo|gradle|m2|nuget)/(?!bin/))'
        run: npm ci
        says: "npm error EROFS: read-only file system, mkdir '/home/a/.npm/_cacache'"
        unlike: "Error: EACCES: permission denied, mkdir '/app/node_modules/.cache/babel'"
      - match: '(?i:failed to initialize (?:build )?cache at .*(?:\n.*)?(?:not permitted|permission denied|read-only))'
        run: go build
        says: "failed to initialize build cache at /var/go-build: mkdir /var/go-build: read-only file system"
        unlike: "failed to initialize build cache at /var/go-build: mkdir /var/go-build: no space left on device"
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
      # Only root may listen on ports 80 and 443.
      - match: '\blisten (?:EPERM\b|EACCES\b(?!.*:(?:80|443)\b))'
        says: "Error: listen EPERM: operation not permitted 0.0.0.0:3000"
        unlike: "Error: listen EACCES: permission denied 0.0.0.0:80"
      - match: '^(?!.*:(?:80|443)\b).*?(?i:\b(?:listen|bind(?:ing)?)\b(?!.mount).{0,80}(?:operation not permitted|permission denied))'
        says: "listen tcp6 [::1]:0: bind: operation not permitted"
        unlike:
          - "listen tcp :443: bind: permission denied"
          - "error: failed to bind mount /data: permission denied"
      - match: '\.bind\(.*\n(?:.*\n)?PermissionError: \[Errno 1\]'
        says: "    self.socket.bind(self.server_address)\nPermissionError: [Errno 1] Operation not permitted"
        unlike: "    self.socket.bind((\"\", 80))\nPermissionError: [Errno 13] Permission denied"
      - match: 'SocketException.{0,10}: (?:Operation not permitted|Permission denied)(?!.{0,3}connect)'
        says: "java.net.SocketException: Operation not permitted"
        unlike: "java.net.SocketException: Permission denied: connect"
  sandbox-home:
    class: denied
    text: "{name} is denied a file under the home folder, as happens in a sandbox."
    fix: Keep the program's logs and state inside the workspace, or ask for approval first.
    line: Keep a program's logs and state inside the workspace, or ask for approval first.
    scope: machine
    grouped: true
    formerly: [sandbox-cache]
    blames: command
    found: in_reports
    example: {run: npm run build}
    signals:
      - match: '(?:EPERM|EROFS|\[Errno (?:1|30)\]).*/(?:Users|home)/[^/]+/(?:Library/|\.\w)'
        says: "Error: EPERM: operation not permitted, open '/Users/a/Library/Logs/build.log'"
        unlike: "Error: EPERM: operation not permitted, unlink '/Users/a/work/app/.next/trace'"
      - match: '/(?:Users|home)/[^/]+/(?:Library/|\.\w).*: (?i:operation not permitted|read-only file system)'
        says: "mkdir /home/a/.config/build: read-only file system"
        unlike: "open /home/a/.config/build/settings.json: no such file or directory"
  no-network:
    class: denied
    text: "{name} cannot reach the network, which is down, or closed as in a sandbox."
    fix: Ask for approval before a command that needs the network.
    scope: machine
    grouped: true
    formerly: [unknown-host]
    blames: command
    found: in_output
    when: network_closed
    example: {run: git fetch, status: 128}
    signals:
      - match: '^ssh: Could not resolve hostname |Could not resolve host: '
        says:
          - "ssh: Could not resolve hostname github.com: -65563"
          - "fatal: unable to access 'https://gitlab.com/a/b.git/': Could not resolve host: gitlab.com"
        unlike: "ssh: Could not resolve hostname git.office.example: Name or service not known"
      - match: '^error connecting to \S+$'
        run: gh pr list
        says: error connecting to api.github.com
        unlike: error connecting to github.office.example
      - match: 'dial tcp: lookup \S+.*: no such host|: connect: (?:network is unreachable|operation not permitted)'
        run: go mod tidy
        says: "go: dial tcp: lookup proxy.golang.org: no such host"
        unlike: {run: go run ./cmd/api, says: "github.com/acme/api: dial tcp: lookup postgres: no such host"}
      - match: 'getaddrinfo (?:ENOTFOUND|EAI_AGAIN) |\bconnect EPERM\b'
        run: npm ci
        says: "npm error request failed, reason: getaddrinfo EAI_AGAIN registry.npmjs.org"
        unlike: {run: npm start, says: "Error: getaddrinfo ENOTFOUND redis"}
      - match: 'Temporary failure in name resolution|nodename nor servname provided|failed to lookup address information|Couldn.t resolve host name'
        run: uv sync
        says: "error: Failed to fetch: `https://pypi.org/simple/rich/`\n  Caused by: failed to lookup address information: Temporary failure in name resolution"
        unlike: {run: python3 manage.py migrate, says: 'OperationalError: could not translate host name "db" to address: Temporary failure in name resolution'}
  unknown-host:
    class: not_found
    text: The name of the host {name} does not resolve.
    fix: Check the address, and whether this machine can reach its network.
    line: Check the address {name} before you use it, since that name does not resolve here.
    scope: machine
    reported: if_reliable
    blames: host
    example: {run: "curl https://api.example.com/", status: 6}
    signals:
      - match: '(?:Could not resolve host:|getaddrinfo ENOTFOUND) (?P<name>[\w.-]*\w)'
        says: "curl: (6) Could not resolve host: api.example.com"
        unlike: "curl: (5) Could not resolve proxy: proxy.example.com"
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
      - match: '^(?:bwrap|sandbox-exec): (?!execvp)'
        says: "sandbox-exec: sandbox_apply: Operation not permitted"
        unlike: "bwrap: execvp ps: No such file or directory"
      - match: 'can(?:.t|not) create temp file for here.document: (?i:operation not permitted|permission denied|read-only)'
        says: "zsh:1: can't create temp file for here document: operation not permitted"
        unlike: "bash: cannot create temp file for here-document: No space left on device"
