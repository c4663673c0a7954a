kind: causes
title: Commands that wait
doc: An agent has no terminal, so a command that waits for a person fails, or runs until it is stopped.
order: 15
causes:
  waits-for-editor:
    class: timeout
    text: "{name} waits for an editor until it times out."
    fix: Set `GIT_EDITOR=true`, or give the message with `-m` or `--no-edit`.
    line: Run {name} with `GIT_EDITOR=true`, `-m` or `--no-edit`, since there is no editor.
    blames: command
    narrowed_by: option
    from: [git commit, git rebase, git merge, git pull, git revert, git cherry-pick, git tag, git am, git notes, git config]
    when: timed_out
    example: {run: git rebase --continue, status: 124}
    signals:
      - match: 'Waiting for your editor to close|Vim: Warning: (?:Out|In)put is not'
        says: "Vim: Warning: Output is not to a terminal"
        unlike: {run: crontab -e}
  needs-editor:
    class: error
    text: "{name} fails because it cannot open an editor."
    fix: Set `GIT_EDITOR=true`, or give the message with `-m` or `--no-edit`.
    line: Run {name} with `GIT_EDITOR=true`, `-m` or `--no-edit`, since there is no editor.
    blames: command
    narrowed_by: option
    from: [git commit, git rebase, git merge, git pull, git revert, git cherry-pick, git tag, git am, git notes, git config]
    found: in_output
    example: {run: git commit --amend}
    signals:
      - match: '^error: (?:[Tt]here was a problem with the editor|Terminal is dumb, but EDITOR unset)'
        says: "error: There was a problem with the editor 'nano'."
        unlike: "error: there was a problem with the signing key"
      - match: '^error: (?:cannot run .*\nerror: )?unable to start editor'
        says: "error: cannot run : No such file or directory\nerror: unable to start editor ''"
        unlike: "error: cannot run gpg: No such file or directory\nerror: gpg failed to sign the data"
  waits-for-pager:
    class: timeout
    text: "{name} waits in a pager until it times out."
    fix: Set `PAGER=cat`, or pass `--no-pager`.
    line: Set `PAGER=cat` or pass `--no-pager` for commands that open a pager.
    scope: machine
    grouped: true
    blames: command
    when: timed_out
    example: {run: git log, status: 124}
    signals:
      - match: 'terminal is not fully functional|\(END\)$|^--More--'
        says: "WARNING: terminal is not fully functional"
        unlike: step 3 of 9 (END) of the first phase
  keeps-watching:
    class: timeout
    text: "{name} keeps running, as a watcher or a server, until it times out."
    fix: Use its form that runs once, such as `--run`, or start it in the background.
    line: Run {name} in its form that runs once, or in the background, since it does not end by itself.
    blames: command
    when: timed_out
    example: {run: npm test, status: 124}
    signals:
      - match: '(?i:(?:waiting|watching) for (?:file )?changes|Watch Usage|press ctrl.c to (?:quit|stop|exit)|Local: +http)'
        says: " PASS  Waiting for file changes..."
        unlike:
          - Waiting for the lock on the build directory
          - {status: 1}
  waits-for-answer:
    class: timeout
    text: "{name} waits for an answer to a question until it times out."
    fix: Ask the user that question, and pass the answer on the command line.
    line: Ask the user the question that {name} waits on, and pass the answer on the command line.
    safeguard: true
    blames: command
    when: timed_out
    example: {run: npm init, status: 124}
    signals:
      - match: '(?i:[\[(]y(?:es)?/no?\b.{0,20}[\])]\W{0,4}$|Ok to proceed\?(?: \(y\))?$|(?:password|passphrase)[^:\n]{0,60}: ?$|\(Use arrow keys\))'
        says: Is this OK? (yes/no)
        unlike: "Is this OK? (yes/no) yes\nFetching packages"
  closed-input:
    class: error
    text: The agent types into a running command whose input is closed.
    fix: Start a command with a terminal if you will need to type into it or interrupt it.
    scope: machine
    grouped: true
    example: {tool: lookup}
  needs-terminal:
    class: error
    text: "{name} needs a terminal, and the agent has none."
    fix: Use its form for scripts, such as `docker exec -i`, and leave any confirmation to the user.
    line: Run {name} in its form for scripts, since there is no terminal, and leave any confirmation to the user.
    blames: command
    found: in_output
    example: {run: docker exec -it db psql}
    signals:
      - match: '(?i:(?:input device|(?<!allocated because )stdin|stdout) is not a (?:tty|terminal)|(?:not|cannot) open (?:a new )?\W?(?:/dev/)?tty|Raw mode is not supported)'
        says: the input device is not a TTY
        unlike: {run: ssh build uptime, status: 255, says: "Pseudo-terminal will not be allocated because stdin is not a terminal.\nConnection closed by 192.0.2.1 port 22"}
      - match: 'when not running interactively|environment is non-interactive|^EOFError: EOF when reading a line'
        run: gh pr create
        says: must provide `--title` and `--body` when not running interactively
        unlike: {run: python3 load.py, says: "EOFError: Ran out of input"}
remedies:
  no-git-editor:
    does: Git opens no editor for the agent, and takes the message that it would have offered.
    ends: [waits-for-editor, needs-editor]
    program: git
    side_effects:
      - "`git rebase -i` runs its list unedited, and a commit without a message fails at once."
      - Git in your own terminal does not change.
