kind: vocabulary
doc: The terms in which causes are written, and how a failure is traced to one of the call's own words.
entries:
  scope:
    doc: Whose instructions a fix belongs in.
    terms:
      project: It holds for everyone who works on the project.
      machine: It comes from one person's shell, system, programs or agent settings.
  reported:
    doc: What it takes, beside recurring, for a cause to be a finding.
    terms:
      always: It is a finding once it recurs.
      if_reliable: It is a finding if the call rarely works, or if sessions agree on a repair.
      if_repaired: It is a finding only if sessions agree on a repair.
      never: It is never a finding.
  found:
    doc: Where in a command's output a cause's signals count.
    terms:
      alone: At either end of a failed command's output. Behind a hidden status, only in a short output that is all error.
      in_output: Anywhere outside a test report, also behind a hidden status. If the command prints files or logs, the line must quote the call.
      in_reports: As `in_output`, and also inside a test report.
  circumstance:
    doc: What a cause may ask of a failed call beside its output.
    terms:
      only_asks: The command that missed a path only looks whether it is there.
      only_looks: Every command in the line only looks at something.
      checks_import: The command is a short script that only imports a module.
      also_answered: The command missed one of several paths, and printed what it found in the others.
      doubled_path: A missing relative path repeats the folder that the shell is in, or is a `cd` from a sub-folder.
      project_prefix: A missing relative path starts with the project folder's name, and goes on as at the top of a project.
      reading_tool: The tool is one that reads a file.
      editing_tool: The tool is one that edits a file.
      written_for_bash: The command holds syntax that bash knows and a plain POSIX shell does not.
      escaped_quote: A search pattern in double quotes holds a double quote behind a backslash.
      network_closed: The host that could not be looked up is a well-known public one, or the system denied the connection.
      handed_on: A usage line shows the called program as a sub-command of one that the command does not name.
      rewritten_slash: The output shows an argument that starts with a slash as the Windows path that Git Bash makes of it.
      no_such_program: The exit status says that a program was not found.
      not_runnable: The exit status says that a program could not be run.
      timed_out: The command was stopped for its time.
      ordinary_work: The output reports on the code, as failing tests, compiler errors and lint findings do.
  top_of_project:
    doc: A path whose second part usually stands at the top of a project. Android's module `app` has such parts too.
    patterns: ['\A(?!app/)[^/]+/(?:src|docs|apps|packages|crates|cmd|\.github|README\.md|package\.json|pyproject\.toml|go\.mod|Cargo\.toml)(?:/|\Z)']
    matches: [atlas/src/main.rs, atlas/README.md]
    misses: [atlas/models.py, atlas/tests/test_maps.py, app/src/main/Main.kt]
  reading_tool:
    doc: The name of a tool that reads a file.
    patterns: ['(?i:read|view|get_?file)']
    matches: [read_file, mcp__files__read_text_file]
    misses: [write_file, mcp__drive__upload]
  editing_tool:
    doc: The name of a tool that edits a file.
    patterns: ['(?i:edit|replace|patch|write)']
    matches: [edit_file, mcp__ide__replace_text_in_file]
    misses: [mcp__crm__find_customer]
  bash_only:
    doc: Syntax that bash knows and a plain POSIX shell does not.
    patterns:
      - '\$\{(?:!\w|\w+(?:[,^/\[@]|: ?\d|: -\d))'
      - '[<>=]\(|\[\[ |\bfunction \w+ ?\('
      - '\b(?:source|pushd|shopt|pipefail)\b'
    matches: ["echo ${name^^}", "diff <(ls a) <(ls b)", source env.sh]
    misses: ["echo ${user.name}", "echo ${name:-none}", cat app/(shop)/page.tsx]
  escaped_quote:
    doc: A call of ripgrep whose first quoted word holds a double quote behind a backslash.
    patterns: ['\brg(?:\.exe)? [^"\x27\n;|&]{0,200}"[^"\n]{0,400}\\"']
    matches: ['rg -n "open\(\"a\"" lib']
    misses: ['rg "open(" lib; echo "\"done\""']
  closed_network:
    doc: >-
      What shows that the network is at fault, and not one name. Any other name may be misspelt, or belong to a private
      network or to a container.
    patterns:
      - '(?i:resolve host(?:name)?|lookup|ENOTFOUND|EAI_AGAIN|connecting to|host=|(?:fetch|download(?: from)?|url|request to)\W{1,4}https)\W{1,4}(?:[\w-]+\.){0,3}(?:(?:github|githubusercontent|gitlab|npmjs|yarnpkg|google|googleapis|microsoft|ubuntu|anaconda)\.com|(?:bitbucket|npmjs|nodejs|pypi|python|pythonhosted|golang|rust-lang|rubygems|packagist|nuget|gradle|maven|apache|debian|anaconda)\.org|(?:crates|docker|ghcr)\.io|(?:go|pub)\.dev)(?![\w-]|\.\w)'
      - 'name resolution.{0,8}: /simple/|not known.{0,8}: /simple/'
      - ': connect: (?:network is unreachable|operation not permitted)|\bconnect EPERM\b'
    matches:
      - "Could not resolve host: github.com"
      - "Failed to fetch: `https://pypi.org/simple/rich/`"
      - "Temporary failure in name resolution')': /simple/rich/"
      - "dial tcp 192.0.2.1:443: connect: operation not permitted"
    misses: ["github.com/acme/api: dial tcp: lookup postgres: no such host", "Could not resolve host: github.com.internal"]
  usage_line:
    doc: A usage line that names a program and its sub-command.
    patterns: ['(?m:^Usage: (?P<outer>[\w-]+) (?P<inner>[\w-]+) )']
    matches: ["Usage: shorten grep [OPTIONS]"]
  rewritten_path:
    doc: What Git Bash makes of an argument that starts with a slash. That is a path in its own folder, or for one letter a drive.
    patterns: ['\b[A-Z]:/(?:[\w ().-]{1,40}/){0,6}?Git/(?P<word>\w+)', '[\x27"](?P<letter>[A-Z]):/[\x27"]']
    matches: ["'C:/Program Files/Git/query'", "'F:/'"]
  quotable:
    doc: By what a cause blames, the kinds of subject that a name in its message can be.
    lists:
      program: [program, path, command]
      command: [command]
      path: [path, program, target]
      host: [host]
  blame_order:
    doc: By class, the kinds of subject that a failed tool's error is about, the likeliest first.
    lists:
      not_found: [skill, host, path]
      denied: [skill, host, target, path]
      timeout: [host]
      error: [host]
  askers:
    doc: A missing path is one of the answers that these commands are run for.
    words: [ls, stat, test, file, du, rm, rmdir, readlink, realpath, dir, Test-Path]
  printers:
    doc: Beside the programs that read files, these print text that may quote any error.
    words:
      [git show, git log, git diff, git blame, git grep, git stash show, gh run view, gh pr view, gh pr diff, gh issue view,
       gh api, docker logs, docker compose logs, docker-compose logs, podman logs, kubectl logs, kubectl describe,
       journalctl, dmesg, man, zcat, Get-Content, Select-String]
  listers:
    doc: These read paths, but print only their names or sizes.
    words: [cd, pushd, source, ., ls, wc, stat, file, du, tree, find, fd, rm, rmdir, chmod, chown,
            Set-Location, Push-Location, Get-ChildItem, Get-Item, Resolve-Path, Remove-Item]
  status_circumstances:
    doc: The exit statuses that are a circumstance.
    groups: {no_such_program: ["127"], not_runnable: ["126"]}
  work_output:
    doc: Beside a report, these lines show ordinary work on the code. Unlike a report, they do not rule out a cause.
    patterns:
      - '(?m:^\S+\.\w+[:(]\d+(?:[:,]\d+)?\)?:? |^error(?:\[E\d+\]|: could not compile)|^\W*\d+ problems? \(|^(?:FAIL|BUILD FAILED|Build FAILED)\b)'
      - '(?m:^CONFLICT \(|^error: could not apply |^(?:Syntax|Indentation|Name|Type|Attribute|Reference)Error: |^Would reformat|Code style issues found)'
    matches: ["a.go:10:2: undefined: name", "CONFLICT (content): Merge conflict in a.py"]
    misses: ["error: no such profile"]
  plain_speakers:
    doc: Words that start a line of error, and are not the name of the program that prints it.
    words: [error, fatal, usage, warning, unknown, unrecognized, invalid]
  forgiven:
    doc: Some hosts report these as a success at status 1, also when the shell never ran them.
    words: [grep, rg, find, diff]
