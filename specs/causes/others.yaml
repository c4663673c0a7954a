kind: causes
title: Everything else
doc: These failures have a class and no better known cause. A repair that sessions agree on can still explain them.
order: 90
causes:
  missing-inner-program:
    class: not_found
    text: "{name} needs a program that is not installed, or is not on the PATH."
    fix: Set up the project's tools first, or ask the user to.
    line: Set up the project's tools before you run {name}, or ask the user to.
    scope: machine
    reported: if_reliable
    formerly: [missing-dependencies, bash-syntax]
    blames: command
    example: {run: make lint, status: 2}
    signals:
      - match: 'command not found|(?:sh|\d|exec): \S+: not found$|is not recognized as (?:an internal|the name|a name)|executable file not found in'
        says: "/bin/sh: 1: ruff: not found"
        unlike: {run: helm status web, says: "Error: release: not found"}
      - match: 'Executable doesn.t exist at .*playwright'
        says: "browserType.launch: Executable doesn't exist at /home/a/.cache/ms-playwright/chromium"
        unlike: "browserType.launch: Target page, context or browser has been closed"
  missing-something:
    class: not_found
    text: "{name} fails because something that it needs is not found."
    fix: Find out what it misses before you run it again.
    line: Check that {name} has what it needs before you run it.
    reported: if_reliable
    formerly: [missing-path, missing-package, missing-program, missing-inner-program, missing-build, no-network]
    by_message: true
    blames: command
    default_for: [not_found]
    example: {run: make docs, status: 2}
    signals:
      - match: '^FileNotFoundError\b|\bENOENT\b|[Nn]o such file or directory|Cannot find (?:module|package|path)|Module not found'
        says: "FileNotFoundError: [Errno 2] No such file or directory: 'index.md'"
        unlike: "FileExistsError: [Errno 17] File exists: 'site'"
      - match: '(?i:(?:unrecognized|unknown|no such) (?:sub-?)?command\b|missing script|script not found)|No rule to make target \W[^\s\x27]+\W\.|No module named |ERR_PNPM_NO_SCRIPT|Could not resolve host'
        says: 'npm error Missing script: "site"'
        unlike: "make: *** No rule to make target 'a.md', needed by 'docs'.  Stop."
      - match: '(?:pathspec|path|ambiguous argument) \x27[^\x27]+\x27(?: did not match| does not exist|: unknown revision)'
        run: git checkout topic
        says: "error: pathspec 'topic' did not match any file(s) known to git"
        unlike: "error: pathspec 'topic' is in submodule 'vendor'"
      - match: ': not found$|No such container|no required module provides package|could not determine executable to run|The system cannot find the (?:file|path) specified'
        says: ["Error: release: not found", The system cannot find the path specified.]
        unlike: "warning: cache not found, so all pages are built\nmake: *** [docs] Error 1"
  denied:
    class: denied
    text: "{name} is denied."
    fix: Do not try it again; ask the user if it is needed.
    line: Do not run {name}, which is denied; ask the user if it is needed.
    reported: if_reliable
    formerly: [denied-path, sandbox-cache, sandbox-port, not-signed-in, no-project-here]
    blames: command
    default_for: [denied]
    example: {run: systemctl restart app}
    signals:
      - match: '\b(?:EACCES|EPERM|EROFS)\b|^PermissionError\b|(?i:permission denied|operation not permitted|access (?:is )?denied|read-only file system)\W*$|(?i:permission denied|operation not permitted)(?: \(|: )'
        says: "Failed to restart app.service: Access denied"
        unlike: "Failed to restart app.service: the page 'permission denied' has no template"
      - match: '^sudo: (?:a password|a terminal) is required|is not in the sudoers file|Interactive authentication required'
        says: "sudo: a password is required"
        unlike: "sudo: unable to resolve host build-7"
  connection-timeout:
    class: timeout
    text: "{name} times out while it connects to a server."
    fix: Check whether this machine can reach the server, or ask the user.
    line: Check whether this machine can reach the server before you run {name}, or ask the user.
    scope: machine
    reported: if_reliable
    formerly: [timeout]
    blames: command
    example: {run: git fetch, status: 128}
    signals:
      - match: '^ssh: connect to host .* timed out|\bconnect ETIMEDOUT\b|Failed to connect to .*(?:timed out|Timeout was reached)|dial tcp \S+ i/o timeout'
        says: "ssh: connect to host example.com port 22: Operation timed out"
        unlike: "read tcp 192.0.2.1:443: i/o timeout"
  timeout:
    class: timeout
    text: "{name} times out."
    fix: Give it more time, run it in the background, or run a smaller part of it.
    line: Give {name} more time, run it in the background, or run a smaller part of it.
    reported: if_reliable
    formerly: [waits-for-editor, waits-for-answer]
    blames: command
    default_for: [timeout]
    example: {run: make test}
    signals:
      - match: '(?i:\b(?:HTTP(?:/[\d.]+| ?Error)?|status(?: code)?|returned error)\W{1,3}(?:408|504)\b)'
        says: Request failed with status code 504
        unlike: "make: 504 files were checked, and one is stale"
      - match: '^curl: \(28\)|\bETIMEDOUT\b|(?:Connection|Operation|Read) timed out|i/o timeout$|context deadline exceeded$'
        says: "curl: (28) Timeout was reached"
        unlike: "curl: (7) Failed to connect to localhost port 3000: Connection refused"
      - match: '^[\w.]*Timeout(?:Error|Expired)?(?::|$)'
        says: "httpx.ReadTimeout: slow"
        unlike: "ValueError: Timeout must be positive"
      - match: '\A[^/\n]*?(?i:\btimed out\b|\btimeout of \d|deadline exceeded|\btimeout\W*$)'
        tool: lookup
        says: timeout of 60000ms exceeded
        unlike: "Invalid value: timeout must be a number"
  reports-a-state:
    class: error
    text: A command reports a state through its exit status.
    reported: never
    from:
      [gh pr checks, gh run watch, gh run view, gh auth status, git diff, git merge-base, git rev-parse, git show-ref,
       git ls-files, systemctl status, systemctl is-active, npm outdated, npm audit, npm ls, pnpm outdated, pnpm audit,
       yarn audit, pg_isready, nc, ping]
    example: {run: gh pr checks 1, status: 8, says: "test\tpending\t0"}
  failing-question:
    class: error
    text: "{name} fails."
    reported: if_repaired
    by_message: true
    blames: command
    when: only_looks
    example: {run: pip show torch, says: "WARNING: Package(s) not found: torch"}
  failing-checks:
    class: error
    text: "{name} fails."
    reported: if_repaired
    by_message: true
    blames: command
    when: ordinary_work
    example: {run: npm test, says: "Tests: 1 failed, 12 passed"}
  failing:
    class: error
    text: "{name} fails."
    reported: if_reliable
    by_message: true
    blames: command
    default_for: [error]
    example: {run: make release}
    signals:
      - match: '^[\w.-]+: (?:error|fatal|invalid|illegal|unrecognized|unknown)\b'
        says: "make: fatal: no version"
        unlike: "make: error: the build stopped\nsrc/a.c:3:1: error: expected ';'"
