kind: causes
title: Git, servers and permissions
doc: Something outside the command turns it down.
order: 70
causes:
  git-lock:
    class: error
    text: Git commands collide on the repository's lock file.
    fix: Run git commands that write one after another, never side by side.
    grouped: true
    safeguard: true
    found: in_output
    from: [git]
    example: {run: git add a.py, status: 128}
    signals:
      - {match: '^fatal: Unable to create .*\.lock\W: File exists', says: "fatal: Unable to create '/app/.git/index.lock': File exists."}
  no-upstream:
    class: error
    text: "`git push` fails on a new branch, which has no upstream yet."
    fix: Push a new branch with `git push -u origin HEAD`.
    grouped: true
    found: in_output
    from: [git push]
    example: {run: git push, status: 128}
    signals:
      - {match: '^fatal: The current branch \S+ has no upstream branch', says: "fatal: The current branch topic has no upstream branch."}
  ignored-file:
    class: error
    text: The agent tries to add files that git is told to ignore.
    fix: Leave ignored files out of `git add`.
    line: Leave files that git ignores out of `git add`.
    grouped: true
    safeguard: true
    from: [git add]
    example: {run: git add dist}
    signals:
      - {match: '^The following paths are ignored by one of your', says: "The following paths are ignored by one of your .gitignore files:"}
  remote-refusal:
    class: denied
    text: "{name} is denied by the remote."
    fix: Do not try it again; ask the user how changes should reach the remote.
    line: Do not run {name}, which the remote denies; ask the user how changes should reach it.
    reported: if_reliable
    blames: command
    from: [git push, git pull, git fetch, git clone, git ls-remote]
    example: {run: git push}
    signals:
      - match: '\[remote rejected\]|^remote: .*(?:Permission to .* denied|[Pp]rotected branch|not allowed to|access .*not granted)'
        says: " ! [remote rejected] main -> main (pre-receive hook declined)"
      - match: '^fatal: (?:Authentication failed|could not read Username)|Permission denied \(publickey|returned error: 40[13]'
        says: "fatal: Authentication failed for 'https://example.com/a.git/'"
  not-signed-in:
    class: denied
    text: "{name} is denied, because the account is not signed in or lacks the right."
    fix: Ask the user to sign in, or to run it.
    line: Ask the user to sign in before you run {name}, or to run it.
    scope: machine
    reported: if_reliable
    blames: command
    from: [npm, pnpm, yarn, pip, pip3, python -m pip, python3 -m pip, apt, apt-get, docker, gh, aws, gcloud, kubectl]
    example: {run: docker push app}
    signals:
      - {match: '\bcode E(?:40[13]|NEEDAUTH)|are you root\?', run: npm publish, says: npm error code ENEEDAUTH}
      - match: 'permission denied while trying to connect|access denied|access to the resource is denied|\(AccessDenied\w*\)|PERMISSION_DENIED'
        says: "denied: requested access to the resource is denied"
      - {match: 'Error from server \(Forbidden\)|please run: +gh auth login|Resource not accessible by', run: kubectl get pods, says: "Error from server (Forbidden): pods is forbidden"}
  missing-page:
    class: not_found
    text: "{name} answers that the page does not exist."
    fix: Search for the right address, and do not guess it.
    line: Search for the right address on {name}, and do not guess it.
    reported: if_reliable
    blames: host
    default_for: [not_found host]
    example: {run: "curl -f https://api.example.com/v1", status: 22}
    signals:
      - match: '(?i:\b(?:HTTP(?:/[\d.]+| ?Error)?|status(?: code)?|returned error|ERROR)\W{1,3}(?:404|410)\b|\b404\W+(?:Not Found|Client Error))|Repository not found'
        says: "curl: (22) The requested URL returned error: 404"
  refusing-host:
    class: denied
    text: Requests to {name} are denied.
    fix: Use another source, or ask the user for the content.
    line: Do not fetch from {name}, which denies it; use another source, or ask the user.
    reported: if_reliable
    blames: host
    default_for: [denied host]
    example: {run: "curl -f https://api.example.com/v1", status: 22}
    signals:
      - match: '(?i:\b(?:HTTP(?:/[\d.]+| ?Error)?|status(?: code)?|returned error|ERROR)\W{1,3}40[137]\b|\b40[13]\W+(?:Unauthorized|Forbidden|Client Error))'
        says: HTTP 401 Unauthorized
      - {match: '\A[^/\n]*is unable to fetch from ', tool: web_fetch, args: {url: "https://example.com/"}, says: The agent is unable to fetch from example.com}
  not-executable:
    class: denied
    text: "{name} is denied, because it is not executable."
    fix: Ask the user whether it should be made executable.
    line: Ask the user before you run {name}, which is not executable.
    blames: program
    example: {run: ./deploy.sh, status: 126}
    signals:
      - {match: '^\S*sh: (?:line )?(?:\d+: )?(?P<name>\.{0,2}/\S+): Permission denied$', when: not_runnable, says: "bash: ./deploy.sh: Permission denied"}
      - {match: '^\S+ permission denied: (?P<name>\S+)$', when: not_runnable, says: "zsh:1: permission denied: ./deploy.sh"}
  denied-path:
    class: denied
    text: Access to {name} is denied.
    fix: Leave it alone, or ask the user for it.
    line: Leave {name} alone, since access to it is denied, or ask the user for it.
    reported: if_reliable
    blames: path
    narrowed_by: form
    default_for: [denied path]
    example: {run: cat keys.txt}
    signals:
      - {match: '(?i:permission denied|operation not permitted): \W??(?P<name>[^\s\x27"]+?)\W?$', says: "PermissionError: [Errno 13] Permission denied: 'keys.txt'"}
      - match: '^(?:[\w./-]+: )?(?:.*?\s)??[\x27"\u2018`]?(?P<name>[^\s\x27"\u2018\u2019`]+?)[\x27"\u2019]?: (?i:permission denied|operation not permitted|read-only file system)'
        says: "cat: keys.txt: Permission denied"
      - {match: '\A[^/\n]*?(?i:\b(?:denied|forbidden|unauthori[sz]ed|not (?:allowed|permitted|authori[sz]ed))\b)', tool: read_file, args: {path: keys.txt}, says: "Error: access denied"}
  denied-write:
    class: denied
    text: Writing {name} is denied.
    fix: Leave it as it is, and tell the user what should change in it.
    line: Do not write {name}; tell the user what should change in it.
    reported: if_reliable
    blames: target
    default_for: [denied target]
    example: {tool: edit_file, args: {path: package-lock.json}, says: "Error: access denied"}
  behind-remote:
    class: error
    text: "{name} is turned down because the remote has newer commits."
    fix: Bring in the remote's commits before you push.
    line: Bring in the remote's commits before you run {name}.
    reported: if_reliable
    safeguard: true
    blames: command
    from: [git push]
    example: {run: git push}
    signals:
      - {match: '^ ?! \[rejected\] ', says: " ! [rejected]        main -> main (fetch first)"}
  commit-hook:
    class: error
    text: One of the repository's hooks turns {name} down.
    fix: Run the project's checks first, and mend what they report.
    line: Run the project's checks before {name}, and mend what they report.
    reported: if_reliable
    safeguard: true
    blames: command
    found: in_reports
    from: [git commit, git push]
    example: {run: git commit -m Tidy}
    signals:
      - match: '(?i:\b(?:pre-commit|pre-push|commit-msg) (?:script|hook) (?:failed|exited))|^- hook id: '
        says: husky - pre-commit script failed (code 1)
  commit-refused:
    class: error
    text: "{name} fails."
    reported: if_reliable
    safeguard: true
    by_message: true
    blames: command
    from: [git commit, git push]
    example: {run: git commit -m Tidy, says: "error: gpg failed to sign the data"}
