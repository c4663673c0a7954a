kind: causes
title: Git, servers and permissions
doc: Something outside the command turns it down.
order: 70
causes:
  git-lock:
    class: error
    text: Git finds its lock file taken, by another git process or by one that crashed.
    fix: Run git commands that write one after another, and ask the user if the lock stays.
    grouped: true
    safeguard: true
    found: in_output
    from: [git]
    example: {run: git add a.py, status: 128}
    signals:
      - match: '^fatal: Unable to create .*\.lock\W: File exists'
        says: "fatal: Unable to create '/app/.git/index.lock': File exists."
        unlike: "fatal: Unable to create '/app/.git/index.lock': Permission denied"
  no-upstream:
    class: error
    text: "`git push` fails on a new branch, which has no upstream yet."
    fix: Push a new branch with `git push -u origin HEAD`.
    grouped: true
    found: in_output
    from: [git push]
    example: {run: git push, status: 128}
    signals:
      - match: '^fatal: The current branch \S+ has no upstream branch'
        says: "fatal: The current branch topic has no upstream branch."
        unlike: "fatal: The upstream branch of your current branch does not match\nthe name of your current branch."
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
      - match: '^The following paths are ignored by one of your'
        says: "The following paths are ignored by one of your .gitignore files:"
        unlike: "The following paths and/or pathspecs matched paths that exist\noutside of your sparse-checkout definition"
  remote-refusal:
    class: denied
    text: "{name} is denied by the remote."
    fix: Do not try it again; ask the user how to go on.
    line: Do not run {name}, which the remote denies; ask the user how to go on.
    reported: if_reliable
    blames: command
    from: [git push, git pull, git fetch, git clone, git ls-remote]
    example: {run: git push}
    signals:
      - match: '\[remote rejected\](?!.*\((?:cannot lock|failed to|unpacker error|Internal Server))|^remote: .*(?:Permission to .* denied|[Pp]rotected branch|not allowed to|access .*not granted)'
        says: " ! [remote rejected] main -> main (pre-receive hook declined)"
        unlike: " ! [remote rejected] main -> main (Internal Server Error)"
      - match: '^fatal: (?:Authentication failed|could not read Username)|Permission denied \(publickey|returned error: 40[13]'
        says: "fatal: Authentication failed for 'https://example.com/a.git/'"
        unlike: "fatal: unable to access 'https://example.com/a.git/': The requested URL returned error: 502"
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
      - match: '\bcode E(?:40[13]|NEEDAUTH)|are you root\?'
        run: npm publish
        says: npm error code ENEEDAUTH
        unlike: npm error code E409
      - match: '^(?!.*does not exist).*?(?:permission denied while trying to connect|access denied|access to the resource is denied|\(AccessDenied\w*\)|PERMISSION_DENIED)'
        says: "denied: requested access to the resource is denied"
        unlike: {run: docker pull ap, says: "pull access denied for ap, repository does not exist or may require 'docker login'"}
      - match: 'Error from server \(Forbidden\)|please run: +gh auth login|Resource not accessible by'
        run: kubectl get pods
        says: "Error from server (Forbidden): pods is forbidden"
        unlike: 'Error from server (NotFound): namespaces "web" not found'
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
        unlike: "curl: (18) transfer closed with 404 bytes remaining to read"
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
        unlike: "curl: (18) transfer closed with 403 bytes remaining to read"
      - match: '\A[^/\n]*is unable to fetch from '
        tool: web_fetch
        args: {url: "https://example.com/"}
        says: The agent is unable to fetch from example.com
        unlike: The server at example.com closed the connection during the fetch
  not-executable:
    class: denied
    text: "{name} is denied, because it is not executable."
    fix: Ask the user whether it should be made executable.
    line: Ask the user before you run {name}, which is not executable.
    blames: program
    example: {run: ./deploy.sh, status: 126}
    signals:
      - match: '^\S*sh: (?:line )?(?:\d+: )?(?P<name>\.{0,2}/\S+): Permission denied$'
        when: not_runnable
        says: "bash: ./deploy.sh: Permission denied"
        unlike: {status: 1, says: "./deploy.sh: line 3: /var/log/deploy.log: Permission denied"}
      - match: '^\S+ permission denied: (?P<name>\S+)$'
        when: not_runnable
        says: "zsh:1: permission denied: ./deploy.sh"
        unlike: {run: date > /etc/stamp, status: 1, says: "zsh:1: permission denied: /etc/stamp"}
  denied-path:
    class: denied
    text: Access to {name} is denied.
    fix: Leave it alone, or ask the user for it.
    line: Leave {name} alone, since access to it is denied, or ask the user for it.
    reported: if_reliable
    formerly: [sandbox-cache]
    blames: path
    narrowed_by: form
    default_for: [denied path]
    example: {run: cat keys.txt}
    signals:
      - match: '(?i:permission denied|operation not permitted): \W??(?P<name>[^\s\x27"]+?)\W?$'
        says: "PermissionError: [Errno 13] Permission denied: 'keys.txt'"
        unlike: "PermissionError: [Errno 13] Permission denied: '/var/log/audit.log'"
      - match: '^(?:[\w./-]+: )?(?:.*?\s)??[\x27"\u2018`]?(?P<name>[^\s\x27"\u2018\u2019`]+?)[\x27"\u2019]?: (?i:permission denied|operation not permitted|read-only file system)(?! \((?:publickey|password|gssapi))'
        says: "cat: keys.txt: Permission denied"
        unlike: {run: ssh -T git@example.com, says: "git@example.com: Permission denied (publickey)."}
      - match: '\A[^/\n]*?(?i:\b(?:denied|forbidden|unauthori[sz]ed|(?<!properties are )(?<!" is )not (?:allowed|permitted|authori[sz]ed))\b)'
        tool: read_file
        args: {path: keys.txt}
        says: "Error: access denied"
        unlike:
          - Could not parse /app/denied.txt
          - Additional properties are not allowed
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
    text: "{name} is turned down because the remote has commits that the branch lacks."
    fix: Fetch, and compare the branch with the remote's, before you push.
    line: Fetch, and compare the branch with the remote's, before you run {name}.
    reported: if_reliable
    safeguard: true
    blames: command
    from: [git push]
    example: {run: git push}
    signals:
      - match: '^ ?! \[rejected\] .*\((?:fetch first|non-fast-forward)\)'
        says: " ! [rejected]        main -> main (fetch first)"
        unlike: " ! [rejected]        v1.2 -> v1.2 (already exists)"
  commit-hook:
    class: error
    text: One of the repository's hooks turns {name} down.
    fix: Run the hook's checks first, and mend what they report.
    line: Run the checks of the repository's hooks before {name}, and mend what they report.
    reported: if_reliable
    safeguard: true
    blames: command
    found: in_reports
    from: [git commit, git push]
    example: {run: git commit -m Tidy}
    signals:
      - match: '(?i:\b(?:pre-commit|pre-push|commit-msg) (?:script|hook) (?:failed|exited))|(?<!Passed\n)(?<!Skipped\n)^- hook id: '
        says: husky - pre-commit script failed (code 1)
        unlike: "lint.....Passed\n- hook id: lint\nerror: gpg failed to sign the data"
  commit-refused:
    class: error
    text: "{name} fails."
    reported: if_reliable
    by_message: true
    formerly: [behind-remote, commit-hook, remote-refusal]
    safeguard: true
    blames: command
    from: [git commit, git push]
    example: {run: git commit -m Tidy, says: "error: gpg failed to sign the data"}
