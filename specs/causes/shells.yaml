kind: causes
title: Shells
doc: Agents write for bash, and their commands go to zsh, sh, fish, PowerShell or cmd.
order: 20
causes:
  unquoted-pattern:
    class: not_found
    text: The shell stops at an unquoted pattern that matches no file.
    fix: Quote a pattern that is meant for the program (`--include='*.py'`), and use `find` for files that may not exist.
    warning: '\b(?:quot(?:e|es|ing)|unquoted)\b.{0,40}\b(?:glob|wildcard|pattern that is meant)|\b(?:globs?|wildcards?)\b.{0,40}\b(?:un)?quot'
    scope: machine
    grouped: true
    blames: form
    found: in_reports
    forms:
      option: '\s--?[\w-]+=[^\s\x27*]*\*'
      query: '\w\?\w+='
      brackets: '[\w./]\[[\w.,-]+\]|/\[[\w.]+\]|/\([\w.-]+\)'
      filter: '\s--?(?:i?name |i?path |g |glob |include |exclude |filter |list )[^\s\x27*]*\*'
      path: '(?<!\S)(?<!-name )(?<!-iname )(?<!-path )(?<!-ipath )(?<! -g )(?<!--glob )(?<!--include )(?<!--exclude )(?<!--filter )(?<!--list )\S*?(?:\*|\w\?|\[)'
    form_fixes:
      option: Quote patterns in options (`--include='*.py'`), since the shell stops at one that matches no file.
      query: Quote a URL that has a `?`, since the shell takes it for a pattern and stops.
      brackets: Quote a word that has brackets (`'app/[id]/page.tsx'`), since the shell takes it for a pattern and stops.
      filter: Quote patterns after options (`find . -name '*.py'`), since the shell stops at one that matches no file.
      path: Use `find DIR -name 'PATTERN'` for files that may not exist, since the shell stops at a pattern without a match.
    example: {run: grep -r main . --include=*.py}
    signals:
      - match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: (?:no matches found|bad pattern|unknown file attribute):'
        says: "zsh:1: no matches found: --include=*.py"
        unlike: {run: apt-file search *.pc, says: "apt-file: no matches found: *.pc"}
      - match: '^fish: No matches for wildcard'
        status: 124
        says: "fish: No matches for wildcard '--include=*.py'."
        unlike: "fish: Unknown command: grep"
  leading-equals:
    class: not_found
    text: zsh stops at a word that starts with `=`.
    fix: Put it in quotes, as in `echo '==='`.
    line: Quote a word that starts with `=`, as in `echo '==='`, since zsh stops at it.
    warning: '\b(?:quote|never|avoid|not|don.t)\b.{0,60}(?:echo \W?==|starts? with `=`)'
    scope: machine
    grouped: true
    blames: form
    found: in_reports
    forms: {word: '\b(?:echo|printf) =\S', comparison: '(?<!\[)\[ [^\]\n]{1,80} == '}
    form_fixes:
      comparison: Compare with a single `=` inside `[ ]`, since zsh stops at `==`.
    example: {run: "ls; echo ===; pwd"}
    signals:
      - match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: =\S* not found$'
        says: "zsh:1: == not found"
        unlike: {run: which tsc; echo '===', says: "tsc not found\n==="}
  reserved-variable:
    class: not_found
    text: zsh keeps the variable `status` for itself, and stops when a command sets it.
    fix: Give the variable another name, such as `code`.
    line: Do not name a shell variable `status`, which zsh keeps for itself.
    warning: '\b(?:never|avoid|not|don.t)\b.{0,40}\bvariable\b.{0,30}`\$?status`|`\$?status`.{0,40}\b(?:read-only|reserved)'
    scope: machine
    grouped: true
    blames: form
    found: in_reports
    forms: {status: '(?:^|[;&(]\s*|\b(?:local|do|then|for|read) )status[= ]'}
    example: {run: "make; status=$?"}
    signals:
      - match: ': read-only variable: status$'
        says: "zsh:1: read-only variable: status"
        unlike: {run: UID=1000; status=up, says: "bash: UID: readonly variable"}
  overwritten-path:
    class: not_found
    text: In zsh the variable `path` is the PATH, so programs are not found once a command sets it.
    fix: Give the variable another name, such as `file`.
    line: Do not name a shell variable `path`, which in zsh is the PATH.
    warning: '\b(?:never|avoid|not|don.t)\b.{0,40}\bvariable\b.{0,30}(?-i:`\$?path`)'
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {path: '\bfor path in |\bread (?:-r )?path\b|(?:^|; ?)path='}
    example: {run: 'for path in a b; do nl "$path"; done', status: 127}
    signals:
      - match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: command not found: '
        says: "zsh:1: command not found: nl"
        unlike:
          - {run: for file in a b; do nl "$file"; done}
          - "bash: line 1: nl: command not found"
  fish-syntax:
    class: not_found
    text: The agent writes syntax for fish, and its commands run in another shell.
    fix: Write POSIX syntax, with `&&`, `||`, `export`, `do ... done` and `then ... fi`.
    line: Write POSIX syntax and not fish, with `&&`, `||`, `export`, `do ... done` and `then ... fi`.
    scope: machine
    grouped: true
    formerly: [broken-quoting, missing-program, missing-inner-program, missing-something, unknown-option]
    blames: form
    found: in_output
    forms:
      block: '(?:; end|;end|\nend)(?= *(?:$|[;|]|\d?>))'
      chain: '; and \w|; or \w|\nand \w|\nor \w'
      variable: '\bset -[gxlU]{1,3} [A-Za-z_]\w* \S'
    example: {run: while read name; wc -l $name; end}
    signals:
      - match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: parse error near |sh: (?:-c|eval): line \d+: syntax error'
        says: ["zsh:1: parse error near `end'", "bash: -c: line 2: syntax error: unexpected end of file"]
        unlike: {run: while read name; do wc -l $name, says: "zsh:1: parse error near `$name'"}
      - match: 'command not found: (?:and|or|end)$|: (?:and|or|end): (?:command )?not found$'
        run: make; or echo failed
        status: 127
        says: ["zsh:1: command not found: or", "bash: line 1: or: command not found"]
        unlike: {run: git commit -m "Mend `or` in queries", says: "zsh:1: command not found: or"}
      - match: ': set: -[glU]: invalid option'
        run: set -gx EDITOR vi
        status: 2
        says: "bash: line 1: set: -g: invalid option"
        unlike: {run: set -eg, says: "bash: line 1: set: -g: invalid option"}
  old-bash:
    class: not_found
    text: The bash here is too old for what the agent writes, such as `mapfile` or `declare -A`.
    fix: Keep to what bash 3 knows, such as `while read` and `tr`.
    line: Keep to what bash 3 knows, such as `while read` and `tr`, since the bash here has no `mapfile` or `declare -A`.
    scope: machine
    grouped: true
    formerly: [bash-syntax]
    example: {run: mapfile lines, status: 127}
    signals:
      - match: ': (?:mapfile|readarray): command not found$|: declare: -A: invalid option'
        says: "bash: mapfile: command not found"
        unlike: "zsh:1: command not found: mapfile"
      - match: '\$\{\w+(?:,,?|\^\^?)\}.{0,200}: bad substitution$'
        run: echo ${name,,}
        status: 1
        says: "bash: ${name,,}: bad substitution"
        unlike: {run: "echo ${user.name}", says: "bash: ${user.name}: bad substitution"}
  bash-syntax:
    class: not_found
    text: The agent writes syntax that only bash knows, and the shell here is another one.
    fix: Keep to POSIX syntax, or put the script in a file and run it with `bash`.
    line: Keep to POSIX syntax, or run a script file with `bash`, since the shell is not bash.
    scope: machine
    grouped: true
    example: {run: "echo ${name,,}"}
    signals:
      - match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: bad substitution$|: \d+: Bad substitution$'
        when: written_for_bash
        says: ["zsh:1: bad substitution", "sh: 1: Bad substitution"]
        unlike: {run: 'node -e "console.log(`${a.b}`)"'}
      - match: 'command not found: (?:mapfile|readarray|shopt|compgen)$'
        run: mapfile lines
        status: 127
        says: "zsh:1: command not found: mapfile"
        unlike: {run: mapfiles, says: "zsh:1: command not found: mapfiles"}
      - match: ':read:\d+: (?:bad option|-p: no coprocess)'
        run: read -a words
        says: "zsh:read:1: bad option: -a"
        unlike: {says: "zsh:read:1: not an identifier: 1st", run: read 1st}
      - match: 'sh: \d+: (?:\[\[|source|pushd|shopt): not found$'
        when: written_for_bash
        run: source env.sh
        status: 127
        says: "sh: 1: source: not found"
        unlike: {run: npm run setup}
      - match: 'sh: \d+: (?:Syntax error: "\(" unexpected|set: Illegal option -o pipefail)'
        when: written_for_bash
        run: cat <(ls)
        says: 'sh: 1: Syntax error: "(" unexpected'
        unlike: {run: cat report(1).txt}
      - match: '^fish: (?:Unsupported use of|Expected a string, but found a redirection|\$\? is not the exit status)'
        run: name=1
        says: "fish: Unsupported use of '='. In fish, please use 'set name 1'."
        unlike: {run: echo (ls, says: "fish: Unexpected end of string, expecting ')'"}
  powershell-chain:
    class: not_found
    text: This PowerShell knows neither `&&` nor `||`.
    fix: Separate commands with `;`, and test `$?` before one that needs the last to have worked.
    line: Separate commands with `;` and test `$?` where it matters, since this PowerShell knows neither `&&` nor `||`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {and: '&&', or: '\|\|'}
    example: {run: git fetch && git status}
    signals:
      - match: 'The token \W(?:&&|\|\|)\W is not a valid statement separator'
        says: The token '&&' is not a valid statement separator in this version.
        unlike: {run: git fetch & git status, says: The ampersand (&) character is not allowed.}
      - match: 'FullyQualifiedErrorId ?: InvalidEndOfLine'
        says: "    + FullyQualifiedErrorId : InvalidEndOfLine"
        unlike: {run: ./build.ps1}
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
      - match: 'Missing file specification after redirection operator|MissingFileSpecification'
        says: "     | Missing file specification after redirection operator."
        unlike: {run: git log >}
      - match: 'The \W<\W operator is reserved for future use'
        run: sort < a.txt
        says: "     | The '<' operator is reserved for future use."
        unlike: {run: ./load.ps1}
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
      - match: 'The term \W(?:export|\w+=\S*)\W is not recognized'
        says: "CI=1: The term 'CI=1' is not recognized as a name of a cmdlet"
        unlike: {run: CI=1; jest, says: "jest: The term 'jest' is not recognized as a name of a cmdlet"}
      - match: '^\W(?:export|[A-Z_]{2,})\W is not recognized as an internal'
        says: "'CI' is not recognized as an internal or external command,"
        unlike: {run: npm test}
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
      - match: 'Could not find a part of the path \W\w:\\dev\\null'
        says: "out-file : Could not find a part of the path 'C:\\dev\\null'."
        unlike: {run: git status > out/status.txt, says: "out-file : Could not find a part of the path 'C:\\app\\out\\status.txt'."}
  powershell-syntax:
    class: not_found
    text: The agent writes syntax for bash, and the shell here is PowerShell.
    fix: Write PowerShell, with its own `if`, `foreach` and quoting.
    line: Write commands for PowerShell and not for bash, with its own `if`, `foreach` and quoting.
    scope: machine
    grouped: true
    blames: form
    forms: {block: '; then\b|; fi\b|; done\b|\nfi$|\ndone$|\bif \['}
    example: {run: "if [ -f a ]; then ls; fi"}
    signals:
      - match: '^ParserError:|CategoryInfo +: ParserError'
        says: "ParserError: \nLine |\n     | Missing '(' after 'if' in if statement."
        unlike: {run: "Get-Item a | Where-Object { $_.Length -gt 0", says: "ParserError: \nLine |\n     | Missing closing '}' in statement block or type definition."}
  unix-command:
    class: not_found
    text: This Windows shell has no Unix tools such as {name}.
    fix: Use `Select-String`, `Select-Object` and `Get-Content` in PowerShell, or `findstr` and `type` in cmd.
    line: In place of Unix tools, use `Select-String`, `Select-Object` and `Get-Content` in PowerShell, or `findstr` in cmd.
    scope: machine
    grouped: true
    blames: program
    found: in_output
    example: {run: git log | head -5}
    signals:
      - match: '\W(?P<name>head|tail|grep|sed|awk|wc|ls|cat|rm|cp|mv|touch|which|xargs|cut|uniq|chmod|pwd)\W is not recognized as '
        says: "head: The term 'head' is not recognized as a name of a cmdlet"
        unlike: {run: npm run clean, says: "'rm' is not recognized as an internal or external command,"}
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
      - match: ': (?P<name>[A-Z][a-z]+-[A-Z][A-Za-z]+|findstr|del|copy|move|cls|tasklist): command not found'
        says: "bash: line 1: Get-ChildItem: command not found"
        unlike: {run: docker-compose up, says: "bash: line 1: docker-compose: command not found"}
      - match: 'command not found: (?P<name>[A-Z][a-z]+-[A-Z][A-Za-z]+)$'
        says: "zsh:1: command not found: Get-ChildItem"
        unlike: {run: golangci-lint run, says: "zsh:1: command not found: golangci-lint"}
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
      - match: '[ \x27][A-Za-z]:\w[^\s/\\]*: (?:No such file|command not found)'
        says: "bash: line 1: cd: C:workapp: No such file or directory"
        unlike: {run: "cd 'C:\\work\\app'", says: 'bash: line 1: cd: C:\work\app: No such file or directory'}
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
      - match: 'cd: too many arguments|Set-Location ?: A positional parameter cannot be found'
        says: "bash: line 1: cd: too many arguments"
        unlike: {run: cd My Documents}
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
      - match: 'syntax error near unexpected token \W\('
        says: "bash: -c: line 1: syntax error near unexpected token `('"
        unlike: {run: echo done (twice)}
  broken-quoting:
    class: not_found
    text: The shell finds a quote or a backtick in the agent's command that is never closed.
    fix: Close every quote, and pass text that itself holds quotes or backticks in a file.
    grouped: true
    formerly: [powershell-syntax]
    example: {run: echo "a, status: 2}
    signals:
      - match: 'sh: (?:-c|eval): line \d+: unexpected EOF while looking for matching `["\x27`]'
        says: "bash: -c: line 1: unexpected EOF while looking for matching `\"'"
        unlike: {run: echo $(date, says: "bash: -c: line 1: unexpected EOF while looking for matching `)'"}
      - match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: unmatched ["\x27`]'
        says: 'zsh:1: unmatched "'
        unlike: {run: ls; then pwd, says: "zsh:1: parse error near `then'"}
      - match: 'sh: 1: Syntax error: Unterminated quoted'
        says: "sh: 1: Syntax error: Unterminated quoted string"
        unlike: {run: ./build.sh, says: "./build.sh: 12: Syntax error: Unterminated quoted string"}
      - match: '^(?:At line:\d+ .*\n(?:\+.*\n){1,2}| +\| )The string is missing the terminator'
        says: "At line:1 char:6\n+ echo \"a\n+      ~~\nThe string is missing the terminator: \"."
        unlike: {run: ./build.ps1, says: "At C:\\app\\build.ps1:9 char:6\n+ echo \"a\n+      ~~\nThe string is missing the terminator: \"."}
  unparsed-command:
    class: not_found
    text: The shell cannot parse the agent's command.
    by_message: true
    formerly: [broken-quoting, powershell-syntax, bash-syntax]
    example: {run: ls; then pwd, status: 2}
    signals:
      - match: 'sh: (?:-c|eval): line \d+: (?:unexpected EOF while looking for|syntax error)'
        says: "bash: -c: line 1: syntax error near unexpected token `then'"
        unlike: {run: ./build.sh, says: "./build.sh: line 7: syntax error near unexpected token `then'"}
      - match: '^(?:\(eval\)|\S*zsh)(?::\d+)?: parse error'
        says: "zsh:1: parse error near `then'"
        unlike: {run: jq . a.json, says: "jq: parse error: Invalid numeric literal at line 1, column 6"}
      - match: '^ParserError:|CategoryInfo +: ParserError'
        run: Get-Item (a
        says: "ParserError: \nLine |\n     | Missing closing ')' in expression."
        unlike: {run: python3 load.py, says: "pandas.errors.ParserError: Error tokenizing data."}
      - match: '^(?:\(eval\)|(?:\S*/)?(?:ba|da|z)?sh)(?::\d+|: line \d+|: \d+)?: (?:.*: )?(?:[Bb]ad substitution$|Syntax error: )'
        run: echo "${user.name}"
        status: 1
        says: "zsh:1: bad substitution"
        unlike: {run: envsubst < a.tmpl, says: "envsubst: a.tmpl: bad substitution"}
  unset-variable:
    class: error
    text: "{name} stops because a variable that it needs is not set."
    reported: if_reliable
    blames: command
    found: in_output
    example: {run: ./deploy.sh}
    signals:
      - match: ': (?:unbound variable|parameter (?:null or )?not set)$'
        status: 127
        says: "deploy.sh: line 4: REGION: unbound variable"
        unlike: {says: "UnboundLocalError: cannot access local variable 'region'", status: 1}
      - match: '(?i:environment variable not found|missing (?:required )?environment variable)'
        says: "error: Environment variable not found: DATABASE_URL."
        unlike: "error: environment variable DATABASE_URL is not a valid address"
remedies:
  zsh-options:
    does: The agent's zsh passes on a pattern without a match, and a word that starts with `=`, as bash does.
    ends: [unquoted-pattern, leading-equals]
    said: 'no matches found|=\S* not found'
    side_effects:
      - A pattern that matches no file reaches the program as plain text.
      - The shells in which you type do not change.
