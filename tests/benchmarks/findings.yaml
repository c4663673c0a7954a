# Model-labelled findings and mistakes of public transcripts, for `findings.py`. docs/figures.md credits the sources.
#
# `findings` judges each finding of `navin scan`, read against up to four of its real calls:
#   worth   It is true, and a developer would change an instruction, a setting or the machine for it.
#   minor   It is true, and a developer would pass over it.
#   wrong   The calls were no mistake, or did not fail in the way that it says.
#
# `mistakes` was listed from the failed calls and from error lines behind pipes, and not from navin's findings. A mistake
# is one avoidable error in at least three sessions. Failing tests, builds and lint runs are none, nor are questions.
#   says      A pattern for its calls, with which the benchmark counts its sessions again.
#   finding   The id of the finding that reports it, if one does.
#   slip      It is an edit whose text does not fit, which is another text each time.

context-evaluator:
  findings:
    edit-after-change: minor  # The host's own error already says what to do.
    edit-before-read: minor  # The host's own error already says what to do.
    folder-read-as-file: minor  # It costs one call, and the error explains itself.
    message-08b963: worth
    option-011a41: worth
    rewritten-command: worth
    unknown-command-9eab99: worth
    unknown-skill-9505ca: worth
  mistakes:
    - what: "`rtk` has no sub-command `bun`."
      says: "unrecognized subcommand 'bun'"
      finding: unknown-command-9eab99
    - what: "`cat` has no option `-A`."
      says: "illegal option -- A|unexpected argument '-A'"
      finding: option-011a41
    - what: "A hook hands `find`, `grep` and `git` to `rtk`, which rejects their options."
      says: "unexpected argument '-[nrC]'"
      finding: rewritten-command
    - what: "The skill `commit` does not exist."
      says: "Unknown skill: commit"
      finding: unknown-skill-9505ca
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "A file is edited after it changed on disk."
      says: "modified since read|unexpectedly modified"
      finding: edit-after-change
    - what: "The read tool is given a folder."
      says: "EISDIR"
      finding: folder-read-as-file
    - what: "An edit's old text is not in the file."
      says: "String to replace not found"
      slip: true

cc-backend:
  findings:
    unquoted-pattern: worth
  mistakes:
    - what: "zsh stops at a pattern that matches nothing."
      says: "no matches found:"
      finding: unquoted-pattern
    - what: "An edit's old text is not in the file."
      says: "String to replace not found"
      slip: true

entire-cli:
  findings:
    edit-after-change: minor  # The host's own error already says what to do.
    edit-before-read: minor  # The host's own error already says what to do.
    file-too-large: worth
    folder-read-as-file: minor  # It costs one call, and the error explains itself.
    message-1bf112: worth
    missing-path-082521: minor  # The file was created later.
    missing-path-3cdf41: worth
    missing-path-617983: worth
    missing-path-bbe125: worth
    missing-program-ab15d4: worth
    option-0b2964: worth
    option-f576ec: worth
    unknown-skill-9505ca: worth
    unquoted-pattern: worth
    wrong-folder: worth
  mistakes:
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "A file is edited after it changed on disk."
      says: "modified since read|unexpectedly modified"
      finding: edit-after-change
    - what: "The read tool is given a folder."
      says: "EISDIR"
      finding: folder-read-as-file
    - what: "A file that is too large is read whole."
      says: "exceeds maximum allowed"
      finding: file-too-large
    - what: "zsh stops at a pattern that matches nothing."
      says: "no matches found:"
      finding: unquoted-pattern
    - what: "The skill `commit` does not exist."
      says: "Unknown skill: commit"
      finding: unknown-skill-9505ca
    - what: "`.golangci.yml` is read, and the file is `.golangci.yaml`."
      says: 'Did you mean \.golangci\.yaml'
      finding: missing-path-617983
    - what: "`gh api` is given a path for review comments that does not exist."
      says: 'Not Found \(HTTP 404\)'
      finding: message-1bf112
    - what: "The folder `cmd/entire/cli/commands` does not exist."
      says: "cli/commands/?: No such"
      finding: missing-path-3cdf41
    - what: "A relative `cd` is repeated from inside its folder."
      says: 'cd:\d+: no such file'
      finding: wrong-folder
    - what: "`golangci-lint` is given options of its last major version."
      says: "unknown flag: --(disable-all|out-format)"
      finding: option-0b2964
    - what: "The host's search tools cannot start, since its program was replaced."
      says: "posix_spawn"
    - what: "`logging/logging.go` is read, and does not exist."
      says: 'logging/logging\.go'
      finding: missing-path-bbe125
    - what: "An edit's old text is not in the file."
      says: "String to replace not found"
      slip: true
    - what: "An edit's old text is in the file more than once."
      says: 'Found \d+ matches of the string'
      slip: true
    - what: "An edit changes nothing."
      says: "old_string and new_string are exactly"
      slip: true

git-sync:
  findings:
    closed-input: minor  # The host's own error already says what to do.
    edit-after-change: minor  # The host's own error already says what to do.
    edit-before-read: minor  # The host's own error already says what to do.
    file-too-large: minor  # The host's own error already says what to do.
    folder-read-as-file: minor  # It costs one call, and the error explains itself.
    message-dd858d: wrong  # The agent passed an unknown option on purpose, to test its own program.
    missing-program-f77d1b: worth
    no-network: worth
    other-system: worth
    sandbox-cache: worth
    sandbox-port: worth
    unquoted-pattern: worth
  mistakes:
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "A file is edited after it changed on disk."
      says: "modified since read|unexpectedly modified"
      finding: edit-after-change
    - what: "The read tool is given a folder."
      says: "EISDIR"
      finding: folder-read-as-file
    - what: "A file that is too large is read whole."
      says: "exceeds maximum allowed"
      finding: file-too-large
    - what: "zsh stops at a pattern that matches nothing."
      says: "no matches found:"
      finding: unquoted-pattern
    - what: "The sandbox lets no test listen on a port."
      says: "bind: operation not permitted|listen EPERM"
      finding: sandbox-port
    - what: "The sandbox keeps git from writing to `.git`."
      says: '\.git/\S+ Operation not permitted'
    - what: "The sandbox has no network."
      says: "Could not resolve host|ENOTFOUND|error connecting to api"
      finding: no-network
    - what: "The sandbox keeps Go from writing its caches."
      says: '(go-build|pkg/mod)\S* operation not permitted'
      finding: sandbox-cache
    - what: "`mise-tasks/lint` is a folder, and is given to `cat`."
      says: "lint: Is a directory"
      finding: folder-read-as-file
    - what: "Tests that were built for Windows are run on macOS."
      says: "exec format error"
      finding: other-system
    - what: "Input is sent to a command that has no terminal."
      says: "stdin is closed"
      finding: closed-input
    - what: "An edit's old text is not in the file."
      says: "String to replace not found"
      slip: true
    - what: "A patch's old lines are not in the file."
      says: "Failed to find expected lines"
      slip: true

monodreams:
  findings:
    edit-before-read: minor  # The host's own error already says what to do.
    edit-outside-worktree: minor  # The host's own error already says what to do.
    file-too-large: minor  # The host's own error already says what to do.
    leading-equals: worth
    long-sleep: minor  # The host's own error already says what to do.
    message-943a68: minor  # Four unrelated commands, each refused for a reason of its own.
    unquoted-pattern: worth
  mistakes:
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "A file that is too large is read whole."
      says: "exceeds maximum allowed"
      finding: file-too-large
    - what: "zsh stops at a pattern that matches nothing."
      says: "no matches found:"
      finding: unquoted-pattern
    - what: "zsh takes `echo ===` for the path of a program."
      says: '=+\w* not found'
      finding: leading-equals
    - what: "The host blocks a long `sleep`."
      says: "Blocked: sleep"
      finding: long-sleep
    - what: "A background session edits outside its worktree."
      says: "hasn't isolated|now isolated"
      finding: edit-outside-worktree

cyspbot:
  findings:
    no-network: worth
    sandbox-git: worth
    sandbox-home: worth
    sandbox-port: worth
  mistakes:
    - what: "The sandbox lets no test listen on a port."
      says: "bind: operation not permitted|listen EPERM"
      finding: sandbox-port
    - what: "The sandbox keeps git from writing to `.git`."
      says: '\.git/\S+ Operation not permitted'
      finding: sandbox-git
    - what: "The sandbox has no network."
      says: "Could not resolve host|ENOTFOUND|error connecting to api"
      finding: no-network
    - what: "The sandbox keeps `wrangler` from writing its log."
      says: "Failed to write to log file"
      finding: sandbox-home
    - what: "`pnpm` wants to ask a question, and has no terminal."
      says: "NO_TTY"

session-bridge:
  findings:
    message-d030e9: wrong  # The line is noise that 38 passing runs print too. The tests failed for other reasons.
  mistakes:
    - what: "The sandbox has no network."
      says: "Could not resolve host|ENOTFOUND|error connecting to api"
    - what: "A patch's old lines are not in the file."
      says: "Failed to find expected lines"
      slip: true

copilot-logs:
  findings: {}
  mistakes: []

chkit:
  findings:
    edit-before-read: minor  # The host's own error already says what to do.
    file-too-large: minor  # The host's own error already says what to do.
    folder-read-as-file: minor  # It costs one call, and the error explains itself.
    message-8adc5a: minor  # Line breaks were lost, and the finding does not show that.
    message-8e6707: worth
    missing-dependencies: worth
    missing-path-701577: minor  # The agent looks whether it has notes yet.
  mistakes:
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "The read tool is given a folder."
      says: "EISDIR"
      finding: folder-read-as-file
    - what: "A file that is too large is read whole."
      says: "exceeds maximum allowed"
      finding: file-too-large
    - what: "Tests are run without the database's variables."
      says: "Missing CLICKHOUSE_"
      finding: message-8e6707
    - what: "Scripts are run in a new worktree before its dependencies are installed."
      says: "Could not locate executable|exited with code 126"
      finding: missing-dependencies
    - what: "Tests are run before the workspace's packages can be imported."
      says: "Cannot find module '@chkit"
    - what: "A `MEMORY.md` is read that does not exist."
      says: 'memory/MEMORY\.md'
      finding: missing-path-701577
    - what: "An edit's old text is not in the file."
      says: "String to replace not found"
      slip: true

agentv:
  findings:
    message-1c264c: worth
    message-1d50ba: worth
    message-da540f: minor  # Three guesses at options, in three sub-commands.
    missing-path-81ffa0: worth
    unquoted-pattern: worth
  mistakes:
    - what: "zsh stops at a pattern that matches nothing."
      says: "no matches found:"
      finding: unquoted-pattern
    - what: "`gh --json` is asked for a field that it does not have."
      says: "Unknown JSON field"
      finding: message-1d50ba
    - what: "`workmux` is asked about an agent that it does not track."
      says: "No agent (running in|found matching)"
      finding: message-1c264c
    - what: "A patch's old lines are not in the file."
      says: "Failed to find expected lines"
      slip: true

oh-my-posh:
  findings:
    batch-shim: worth
    edit-before-read: minor  # The host's own error already says what to do.
    no-project-here-4cd0e2: worth
    wrong-folder: worth
  mistakes:
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "A relative `cd` is repeated from inside its folder."
      says: 'cd: \S+ No such file'
      finding: wrong-folder
    - what: "A batch file that stands in for `python` breaks a script of several lines."
      says: "goto :error"
      finding: batch-shim
    - what: "An edit's old text is not in the file."
      says: "String to replace not found"
      slip: true

opencode-logs:
  findings:
    message-02b246: worth
    message-25bb65: worth
    message-52e76a: worth
    message-58d2a2: minor  # It is the SSH timeout of another finding again.
  mistakes:
    - what: "git cannot reach its remote over SSH."
      says: "port 22: Operation timed out"
      finding: message-52e76a
    - what: "`git pull --rebase` is run with unstaged changes."
      says: "cannot pull with rebase"
      finding: message-02b246
    - what: "The lint and format scripts are given options that they do not have."
      says: "unknown option '--(write|apply|unsafe)"
      finding: message-25bb65
    - what: "A patch's old lines are not in the file."
      says: "Failed to find expected lines"
      slip: true

cipher-box:
  findings:
    edit-before-read: minor  # The host's own error already says what to do.
    file-too-large: worth
    message-079703: worth
    message-1357a9: worth
    message-24e1df: worth
    message-e5e551: worth
    unquoted-pattern: worth
  mistakes:
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "A file that is too large is read whole."
      says: "exceeds maximum allowed"
      finding: file-too-large
    - what: "zsh stops at a pattern that matches nothing."
      says: "no matches found:"
      finding: unquoted-pattern
    - what: "`pnpm --filter` is given a script that the package does not have."
      says: "RUN_NO_SCRIPT|None of the selected packages"
      finding: message-24e1df
    - what: "A commit cannot be signed, since 1Password does not answer."
      says: "1Password: "
      finding: message-1357a9
    - what: "The repository's owner is guessed."
      says: "Could not resolve to a Repository"
      finding: message-e5e551

agent-swarm:
  findings:
    edit-before-read: minor  # The host's own error already says what to do.
    file-too-large: minor  # The host's own error already says what to do.
    message-192ac2: worth
    unquoted-pattern: worth
  mistakes:
    - what: "A file is edited before it was read."
      says: "has not been read yet"
      finding: edit-before-read
    - what: "A file that is too large is read whole."
      says: "exceeds maximum allowed"
      finding: file-too-large
    - what: "zsh stops at a pattern that matches nothing."
      says: "no matches found:"
      finding: unquoted-pattern
    - what: "A hook refuses notes that have no front matter."
      says: "must start with YAML front"
      finding: message-192ac2
    - what: "An edit's old text is not in the file."
      says: "String to replace not found"
      slip: true

swe-django:
  findings:
    message-7a83bc: minor  # The agent tidies its own scratch folder.
    message-bf7a87: worth
    unknown-command-e7063c: worth
  mistakes:
    - what: "`python -m django.test` is not how the tests are run."
      says: 'No module named django\.test\.__main__'
      finding: unknown-command-e7063c
    - what: "The tests of forms are called `forms_tests`, and not `forms`."
      says: 'ERROR: forms \(unittest|No module named ''forms'''
    - what: "Python's encoding is ASCII here, and text outside it fails."
      says: "'ascii' codec"
      finding: message-bf7a87
    - what: "A script uses Django before it has configured the settings."
      says: "settings are not configured"
    - what: "A script names an app that it has not created."
      says: 'No module named ''(repro\w*|test_?app|check_app)'''

swe-sympy:
  findings:
    missing-program-2b0121: worth
    missing-python-tool-88cc0c: worth
  mistakes:
    - what: "No Python has `pytest`."
      says: "No module named pytest"
      finding: missing-python-tool-88cc0c
    - what: "The program `pytest` is not installed."
      says: "pytest: command not found"
      finding: missing-program-2b0121
    - what: "`numpy` is not installed."
      says: "No module named 'numpy'"
