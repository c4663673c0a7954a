kind: causes
title: Everything else
doc: These failures have a class and no better known cause. A repair that sessions agree on can still explain them.
order: 90
causes:
  missing-inner-program:
    class: not_found
    text: "{name} needs a program that is not installed."
    fix: Set up the project's tools first, or ask the user to.
    line: Set up the project's tools before you run {name}, or ask the user to.
    scope: machine
    reported: if_reliable
    blames: command
    example: {run: make lint, status: 2}
    signals:
      - {match: 'command not found|: not found$|is not recognized as (?:an internal|the name|a name)|executable file not found in', says: "/bin/sh: 1: ruff: not found"}
  missing-something:
    class: not_found
    text: "{name} fails because something that it needs is not found."
    fix: Find out what it misses before you run it again.
    line: Check that {name} has what it needs before you run it.
    reported: if_reliable
    blames: command
    default_for: [not_found]
    example: {run: make docs, status: 2}
    signals:
      - {match: '^FileNotFoundError\b|\bENOENT\b|[Nn]o such file or directory|Cannot find (?:module|package|path)|Module not found', says: "FileNotFoundError: [Errno 2] No such file or directory: 'index.md'"}
      - match: '(?i:(?:unrecognized|unknown|no such) (?:sub-?)?command\b|missing script|script not found)|No rule to make target \W[^\s\x27]+\W\.|No module named |ERR_PNPM_NO_SCRIPT|Could not resolve host'
        says: 'npm error Missing script: "site"'
      - {match: '(?:pathspec|path|ambiguous argument) \x27[^\x27]+\x27(?: did not match| does not exist|: unknown revision)', run: git checkout topic, says: "error: pathspec 'topic' did not match any file(s) known to git"}
  denied:
    class: denied
    text: "{name} is denied."
    fix: Do not try it again; ask the user if it is needed.
    line: Do not run {name}, which is denied; ask the user if it is needed.
    reported: if_reliable
    blames: command
    default_for: [denied]
    example: {run: systemctl restart app}
    signals:
      - match: '\b(?:EACCES|EPERM|EROFS)\b|^PermissionError\b|(?i:permission denied|operation not permitted|access (?:is )?denied|read-only file system)\W*$|(?i:permission denied|operation not permitted)(?: \(|: )'
        says: "Failed to restart app.service: Access denied"
      - {match: '^sudo: (?:a password|a terminal) is required|is not in the sudoers file|Interactive authentication required', says: "sudo: a password is required"}
  timeout:
    class: timeout
    text: "{name} times out."
    fix: Give it more time, run it in the background, or run a smaller part of it.
    line: Give {name} more time, run it in the background, or run a smaller part of it.
    reported: if_reliable
    blames: command
    default_for: [timeout]
    example: {run: make test}
    signals:
      - {match: '(?i:\b(?:HTTP(?:/[\d.]+| ?Error)?|status(?: code)?|returned error)\W{1,3}(?:408|504)\b)', says: Request failed with status code 504}
      - {match: '^curl: \(28\)|\bETIMEDOUT\b|(?:Connection|Operation|Read) timed out|i/o timeout$|context deadline exceeded$', says: "curl: (28) Timeout was reached"}
      - {match: '^[\w.]*Timeout(?:Error|Expired)?(?::|$)', says: "httpx.ReadTimeout: slow"}
      - {match: '\A[^/\n]*?(?i:\btimed out\b|\btimeout of \d|deadline exceeded|\btimeout\W*$)', tool: lookup, says: timeout of 60000ms exceeded}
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
      - {match: '^[\w.-]+: (?:error|fatal|invalid|illegal|unrecognized|unknown)\b', says: "make: fatal: no version"}
