kind: causes
title: Shells
doc: Agents write for bash, and their commands go to zsh, sh, fish, PowerShell or cmd.
order: 20
causes:
  unquoted-pattern:
    class: not_found
    text: The shell stops at an unquoted pattern that matches no file.
    fix: Quote patterns and URLs (`--include='*.py'`), or use `find`.
    line: Quote patterns and URLs (`--include='*.py'`), since the shell stops at one that matches no file.
    scope: machine
    grouped: true
    blames: form
    found: in_reports
    forms:
      option: '\s--?[\w-]+=[^\s\x27*]*\*'
      query: '\w\?\w+='
      brackets: '[\w./]\[[\w.,-]+\]|/\[[\w.]+\]|/\([\w.-]+\)'
      path: '\*|\w\?|\['
    example: {run: grep -r main . --include=*.py}
    signals:
      - {match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: (?:no matches found|bad pattern|unknown file attribute):', says: "zsh:1: no matches found: --include=*.py"}
      - {match: '^fish: No matches for wildcard', status: 124, says: "fish: No matches for wildcard '--include=*.py'."}
  leading-equals:
    class: not_found
    text: zsh stops at a word that starts with `=`.
    fix: Put it in quotes, as in `echo '==='`.
    line: Quote a word that starts with `=`, as in `echo '==='`, since zsh stops at it.
    scope: machine
    grouped: true
    blames: form
    found: in_reports
    forms: {word: '\b(?:echo|printf) =\S', comparison: '(?<!\[)\[ [^\]\n]{1,80} == '}
    example: {run: "ls; echo ===; pwd"}
    signals:
      - {match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: =\S* not found$', says: "zsh:1: == not found"}
  reserved-variable:
    class: not_found
    text: zsh keeps the variable `status` for itself, and stops when a command sets it.
    fix: Give the variable another name, such as `code`.
    line: Do not name a shell variable `status`, which zsh keeps for itself.
    scope: machine
    grouped: true
    blames: form
    found: in_reports
    forms: {status: '(?:^|[;&(]\s*|\b(?:local|do|then|for|read) )status[= ]'}
    example: {run: "make; status=$?"}
    signals:
      - {match: ': read-only variable: status$', says: "zsh:1: read-only variable: status"}
  overwritten-path:
    class: not_found
    text: In zsh the variable `path` is the PATH, so programs are not found once a command sets it.
    fix: Give the variable another name, such as `file`.
    line: Do not name a shell variable `path`, which in zsh is the PATH.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {path: '\bfor path in |\bread (?:-r )?path\b|(?:^|; ?)path='}
    example: {run: 'for path in a b; do nl "$path"; done', status: 127}
    signals:
      - {match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: command not found: ', says: "zsh:1: command not found: nl"}
  bash-syntax:
    class: not_found
    text: The agent writes syntax that only bash knows, and the shell here is another one.
    fix: Keep to POSIX syntax, or put the script in a file and run it with `bash`.
    line: Keep to POSIX syntax, or run a script file with `bash`, since the shell is not bash.
    scope: machine
    grouped: true
    example: {run: "echo ${name,,}"}
    signals:
      - {match: ': [Bb]ad substitution$', says: ["zsh:1: bad substitution", "sh: 1: Bad substitution"]}
      - {match: 'command not found: (?:mapfile|readarray|shopt|compgen)$', status: 127, run: mapfile lines, says: "zsh:1: command not found: mapfile"}
      - {match: ': (?:mapfile|readarray): command not found$|: declare: -A: invalid option', status: 127, run: mapfile lines, says: "bash: mapfile: command not found"}
      - {match: ':read:\d+: (?:bad option|-p: no coprocess)', run: read -a words, says: "zsh:read:1: bad option: -a"}
      - {match: 'sh: \d+: (?:\[\[|source|pushd|shopt): not found$', status: 127, run: source env.sh, says: "sh: 1: source: not found"}
      - {match: 'sh: \d+: (?:Syntax error: "\(" unexpected|set: Illegal option -o pipefail)', run: cat <(ls), says: 'sh: 1: Syntax error: "(" unexpected'}
      - match: '^fish: (?:Unsupported use of|Expected a string, but found a redirection|\$\? is not the exit status)'
        run: name=1
        says: "fish: Unsupported use of '='. In fish, please use 'set name 1'."
  powershell-chain:
    class: not_found
    text: This PowerShell knows neither `&&` nor `||`.
    fix: Separate commands with `;` instead.
    line: Separate commands with `;`, since this PowerShell knows neither `&&` nor `||`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {and: '&&', or: '\|\|'}
    example: {run: git fetch && git status}
    signals:
      - {match: 'The token \W(?:&&|\|\|)\W is not a valid statement separator', says: "The token '&&' is not a valid statement separator in this version."}
      - {match: 'FullyQualifiedErrorId ?: InvalidEndOfLine', says: "    + FullyQualifiedErrorId : InvalidEndOfLine"}
  powershell-heredoc:
    class: not_found
    text: PowerShell has no heredoc and no `<` redirection.
    fix: Pipe a here-string (`@'...'@`) or `Get-Content` into the program.
    line: Pipe a here-string (`@'...'@`) or `Get-Content` into a program, since PowerShell has no heredoc and no `<`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {heredoc: '<<', input: ' < '}
    example: {run: "python - <<EOF\nprint(1)\nEOF"}
    signals:
      - {match: 'Missing file specification after redirection operator|MissingFileSpecification', says: "     | Missing file specification after redirection operator."}
      - {match: 'The \W<\W operator is reserved for future use', run: sort < a.txt, says: "     | The '<' operator is reserved for future use."}
  windows-variable:
    class: not_found
    text: This Windows shell cannot set a variable with `NAME=value` or `export`.
    fix: Write `$env:NAME = 'value'; command` in PowerShell, or `set NAME=value` in cmd.
    line: Set a variable with `$env:NAME = 'value'` in PowerShell or `set NAME=value` in cmd, never with `export`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {prefix: '(?:^|[;&] ?)[A-Za-z_]\w*=', export: '\bexport \w+='}
    example: {run: CI=1 npm test}
    signals:
      - {match: 'The term \W(?:export|\w+=\S*)\W is not recognized', says: "CI=1: The term 'CI=1' is not recognized as a name of a cmdlet"}
      - {match: '^\W(?:export|[A-Z_]{2,})\W is not recognized as an internal', says: "'CI' is not recognized as an internal or external command,"}
  windows-null:
    class: not_found
    text: This Windows shell has no `/dev/null`.
    fix: Redirect to `$null` in PowerShell, or to `NUL` in cmd.
    line: Redirect to `$null` in PowerShell or `NUL` in cmd, since there is no `/dev/null`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {"null": '> ?/dev/null'}
    example: {run: git status 2>/dev/null}
    signals:
      - {match: 'Could not find a part of the path \W\w:\\dev\\null', says: 'out-file : Could not find a part of the path ''C:\dev\null''.'}
  powershell-syntax:
    class: not_found
    text: The agent writes syntax for bash, and the shell here is PowerShell.
    fix: Write PowerShell, with its own `if`, `foreach` and quoting.
    line: Write commands for PowerShell and not for bash, with its own `if`, `foreach` and quoting.
    scope: machine
    grouped: true
    example: {run: "if [ -f a ]; then ls; fi"}
    signals:
      - {match: '^ParserError:|CategoryInfo +: ParserError', says: "ParserError: \nLine |\n     | Missing '(' after 'if' in if statement."}
  unix-command:
    class: not_found
    text: This Windows shell has no Unix tools such as {name}.
    fix: Use its own commands, such as `Select-String`, `Select-Object`, `Get-Content` and `dir`.
    line: Use `Select-String`, `Select-Object`, `Get-Content` and `dir`, since this Windows shell has no Unix tools.
    scope: machine
    grouped: true
    blames: program
    found: in_output
    example: {run: git log | head -5}
    signals:
      - match: '\W(?P<name>head|tail|grep|sed|awk|wc|ls|cat|rm|cp|mv|touch|which|xargs|cut|uniq|chmod|pwd)\W is not recognized as '
        says: "head: The term 'head' is not recognized as a name of a cmdlet"
  windows-command:
    class: not_found
    text: The agent sends Windows commands such as {name} to a shell that does not know them.
    fix: Use POSIX commands such as `ls`, `cat` and `rm`; this shell is neither PowerShell nor cmd.
    scope: machine
    grouped: true
    blames: program
    found: in_output
    example: {run: Get-ChildItem src, status: 127}
    signals:
      - {match: ': (?P<name>[A-Z][a-z]+-[A-Z][A-Za-z]+|findstr|del|copy|move|cls|tasklist): command not found', says: "bash: line 1: Get-ChildItem: command not found"}
      - {match: 'command not found: (?P<name>[A-Z][a-z]+-[A-Z][A-Za-z]+)$', says: "zsh:1: command not found: Get-ChildItem"}
  backslash-path:
    class: not_found
    text: Bash drops the backslashes of a Windows path that has no quotes.
    fix: Write paths with forward slashes, as in `C:/work/app`.
    line: Write paths with forward slashes, as in `C:/work/app`, since bash drops backslashes.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {drive: '\b[A-Za-z]:\\'}
    example: {run: 'cd C:\work\app'}
    signals:
      - {match: '[ \x27][A-Za-z]:\w[^\s/\\]*: (?:No such file|command not found)', says: "bash: line 1: cd: C:workapp: No such file or directory"}
  cmd-cd-option:
    class: not_found
    text: "`cd /d` belongs to cmd, and the shell here is another one."
    fix: Write a plain `cd FOLDER`.
    line: Write a plain `cd FOLDER`, without `/d`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {drive: '\bcd /d '}
    example: {run: cd /d C:/work}
    signals:
      - {match: 'cd: too many arguments|Set-Location ?: A positional parameter cannot be found', says: "bash: line 1: cd: too many arguments"}
  unquoted-parentheses:
    class: not_found
    text: The shell stops at the parentheses in a path that has no quotes.
    fix: Put paths such as `'app/(shop)/page.tsx'` in quotes.
    line: Quote a path that has parentheses, such as `'app/(shop)/page.tsx'`.
    grouped: true
    blames: form
    found: in_output
    forms: {path: '/\([\w.-]+\)'}
    example: {run: cat app/(shop)/page.tsx, status: 2}
    signals:
      - {match: 'syntax error near unexpected token \W\(', says: "bash: -c: line 1: syntax error near unexpected token `('"}
  broken-quoting:
    class: not_found
    text: The shell cannot parse the agent's long command lines, usually because of nested quotes.
    fix: Put long text and scripts in a file, and pass that file to the command.
    line: Put long text and scripts in a file and pass that to the command, to avoid nested quotes.
    grouped: true
    example: {run: echo "a, status: 2}
    signals:
      - match: 'sh: (?:-c|eval): line \d+: (?:unexpected EOF while looking for|syntax error)'
        says: "bash: -c: line 1: unexpected EOF while looking for matching `\"'"
      - {match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: (?:parse error|unmatched \W)', says: "zsh:1: parse error near `then'"}
      - {match: 'sh: 1: Syntax error: Unterminated quoted', says: "sh: 1: Syntax error: Unterminated quoted string"}
  unset-variable:
    class: error
    text: "{name} stops because a variable that it needs is not set."
    reported: if_reliable
    blames: command
    example: {run: ./deploy.sh}
    signals:
      - {match: ': (?:unbound variable|parameter (?:null or )?not set)$', status: 127, says: "deploy.sh: line 4: REGION: unbound variable"}
      - {match: '(?i:environment variable not found|missing (?:required )?environment variable)', says: "error: Environment variable not found: DATABASE_URL."}
    found: in_output
