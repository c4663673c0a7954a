kind: causes
title: Windows
doc: PowerShell, Git Bash and programs on Windows have traps of their own.
order: 18
causes:
  git-bash-path:
    class: not_found
    text: Git Bash turns an argument that starts with a slash into a Windows path.
    fix: Set `MSYS_NO_PATHCONV=1` for such a command, or double the slash of a switch, as in `//F`.
    line: In Git Bash, set `MSYS_NO_PATHCONV=1` when an argument that starts with a slash is no local path.
    scope: machine
    grouped: true
    formerly: [missing-something, missing-path]
    found: in_output
    when: rewritten_slash
    example: {run: schtasks /query}
    signals:
      - match: '^(?=.*(?i:error|invalid|no such|not found|can.?not|fail|not exist)).*/Git/\w'
        says: "ERROR: Invalid argument/option - 'C:/Program Files/Git/query'."
        unlike: {run: git push, says: "error: cannot spawn C:/Program Files/Git/usr/bin/ssh.exe"}
      - match: 'Invalid (?:argument/option|switch|[Pp]arameter).{0,8}[\x27"][A-Z]:/[\x27"]'
        run: tasklist /V
        says: "ERROR: Invalid argument/option - 'V:/'."
        unlike: {run: "tasklist D:/", says: "ERROR: Invalid argument/option - 'D:/'."}
  batch-shim:
    class: not_found
    text: A batch file starts Python here, and it breaks a `python -c` script of several lines.
    fix: Keep `python -c` to one line, and put a longer script in a file.
    line: Keep `python -c` to one line and put a longer script in a file, since a batch file starts Python here.
    scope: machine
    grouped: true
    formerly: [missing-path, missing-something]
    blames: form
    found: in_reports
    forms: {inline: '\bpython[\d.]* -c '}
    example: {run: "python -c \"\nimport sys\nprint(sys.path)\""}
    signals:
      - match: 'File "<string>", line 1\n.{0,200}\|\| +goto :'
        says: "  File \"<string>\", line 1\n    ||  goto :error\nIndentationError: unexpected indent"
        unlike: "  File \"<string>\", line 2\n    import sys\nIndentationError: unexpected indent"
  windows-line-ends:
    class: error
    text: A script has Windows line ends, which the shell takes for a part of its words.
    fix: Save shell scripts with LF line ends, and not with CRLF.
    grouped: true
    formerly: [denied, missing-something, missing-inner-program]
    found: in_output
    example: {run: ./setup.sh, status: 126}
    signals:
      - match: '\^M: bad interpreter|env: \W?\w+\\r\W?: No such file|\$\x27\\r\x27: command not found'
        says:
          - "bash: ./setup.sh: /bin/sh^M: bad interpreter: No such file or directory"
          - "/usr/bin/env: 'bash\\r': No such file or directory"
          - "./setup.sh: line 2: $'\\r': command not found"
        unlike: "bash: ./setup.sh: /usr/bin/ksh: bad interpreter: No such file or directory"
  python-code-page:
    class: error
    text: Python reads or writes text in a Windows code page that lacks some of its characters.
    fix: Set the variable `PYTHONUTF8=1`, so that Python uses UTF-8.
    scope: machine
    grouped: true
    found: in_output
    example: {run: python report.py}
    signals:
      - match: '^Unicode(?:En|De)codeError: \Wcharmap\W codec'
        says: "UnicodeEncodeError: 'charmap' codec can't encode character '\\u2713' in position 0: character maps to <undefined>"
        unlike: "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xff in position 0: invalid start byte"
  windows-wildcard:
    class: not_found
    text: A wildcard in a path reaches ripgrep unexpanded, and Windows allows no such file name.
    fix: Name the folder, and select its files with `-g`, as in `rg TEXT src -g '*.py'`.
    line: Give ripgrep a folder and a glob, as in `rg TEXT src -g '*.py'`, since a wildcard in a path is not expanded.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {path: '\brg(?:\.exe)? [^|;\n*]{0,400}\*'}
    example: {run: rg main lib/*.cs, status: 2}
    signals:
      # The number is the same in every language.
      - match: '^(?:rg: )?[^\n*]{0,200}\*.*\(os error 123\)'
        says: "rg: lib/*.cs: The filename, directory name, or volume label syntax is incorrect. (os error 123)"
        unlike: {run: "rg main lib:old -g *.cs", says: "rg: lib:old: The filename, directory name, or volume label syntax is incorrect. (os error 123)"}
  powershell-quote:
    class: not_found
    text: PowerShell ends a quoted text at `\"`, so ripgrep gets a broken pattern.
    fix: Put the pattern in single quotes, and write `\x22` for a double quote in it.
    line: In PowerShell, put a pattern for ripgrep in single quotes, and write `\x22` for a double quote in it.
    scope: machine
    grouped: true
    formerly: [bad-search-pattern]
    when: escaped_quote
    example: {run: rg "open\(\"a\"" lib, status: 2}
    signals:
      # ripgrep repeats the pattern that it got. From bash, that still holds the quote.
      - match: '^(?:rg: )?regex parse error:\n[^"\n]*$'
        says: "rg: regex parse error:\n    (?:open\\(\\)\n    ^\nerror: unclosed group"
        unlike:
          - {run: rg "open(\"a\"" lib, says: "rg: regex parse error:\n    (?:open(\"a\")\n    ^\nerror: unclosed group"}
          - {run: rg "open(" lib, says: "rg: regex parse error:\n    (?:open()\n    ^\nerror: unclosed group"}
  powershell-range:
    class: not_found
    text: PowerShell takes a range without parentheses, as in `Select-Object -Index 10..20`, for text.
    fix: Put the range in parentheses, as in `-Index (10..20)`.
    line: In PowerShell, put a range that is an argument in parentheses, as in `Select-Object -Index (10..20)`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {range: '\s-[A-Za-z]+ \d+\.\.\d'}
    example: {run: gc a.txt | select -Index 5..9}
    signals:
      - match: 'Cannot convert value\s"\d+\.\.\d+"'
        says: "Select-Object : Cannot bind parameter 'Index'. Cannot convert value \"5..9\" to type \"System.Int32\"."
        unlike: {run: gc a.txt | select -First all, says: "Select-Object : Cannot bind parameter 'First'. Cannot convert value \"all\" to type \"System.Int32\"."}
  powershell-statement-pipe:
    class: not_found
    text: PowerShell cannot pipe from a statement such as `foreach` or `if`.
    fix: Wrap the statement before the pipe, as in `@(foreach ...) | Sort-Object`.
    line: In PowerShell, wrap a `foreach` or an `if` before you pipe from it, as in `@(foreach ...) | Sort-Object`.
    scope: machine
    grouped: true
    formerly: [powershell-syntax]
    blames: form
    found: in_output
    forms: {statement: '\A(?>(?s:.*?)\b(?i:foreach|for|while|if|switch) ?\()(?s:.*?)\}\s{0,20}\|(?!\|)'}
    example: {run: "foreach ($n in 1..3) { $n * 2 } | Sort-Object"}
    signals:
      - match: 'An empty pipe element is not allowed|FullyQualifiedErrorId ?: EmptyPipeElement'
        says: "An empty pipe element is not allowed.\n    + CategoryInfo          : ParserError: (:) [], ParseException"
        unlike: {run: Get-Process | | Sort-Object}
  powershell-colon:
    class: not_found
    text: PowerShell reads a colon after a variable, as in `"$name:"`, as part of the variable.
    fix: Write `"$($name):"` instead.
    line: In PowerShell, write `"$($name):"` where a colon follows a variable in a string.
    scope: machine
    grouped: true
    formerly: [powershell-syntax]
    example: {run: 'Write-Output "$file: done"'}
    signals:
      - match: '\W:\W was not followed by a valid variable name|: InvalidVariableReferenceWithDrive'
        says: Variable reference is not valid. ':' was not followed by a valid variable name character.
        unlike: {run: Write-Output $, says: Variable reference is not valid. '$' was not followed by a valid variable name character.}
  powershell-reserved-variable:
    class: not_found
    text: PowerShell keeps variables such as `$PID`, `$Host` and `$HOME` for itself, in any letter case.
    fix: Give the variable another name, such as `$processId`.
    line: Do not name a PowerShell variable `$pid`, `$host`, `$home` or `$error`; choose one such as `$processId`.
    scope: machine
    grouped: true
    blames: form
    found: in_output
    forms: {assigned: '\$(?i:pid|host|home|error)(?: ?=| in )'}
    example: {run: $pid = 4120; Get-Process -Id $pid}
    signals:
      - match: 'Cannot overwrite variable (?i:pid|host|home|error) because'
        says: Cannot overwrite variable PID because it is read-only or constant.
        unlike: {run: $limit = 3, says: Cannot overwrite variable limit because it is read-only or constant.}
  powershell-curl:
    class: not_found
    text: In this PowerShell `curl` stands for `Invoke-WebRequest`, which does not know curl's options.
    fix: Write `curl.exe` to get the real curl.
    line: Write `curl.exe` in PowerShell, where `curl` stands for `Invoke-WebRequest`.
    scope: machine
    grouped: true
    formerly: [unknown-option]
    blames: program
    found: in_output
    from: [curl]
    example: {run: "curl -H 'Accept: text/csv' https://example.com/"}
    signals:
      - match: '^Invoke-WebRequest : (?:Cannot bind parameter|A (?:positional )?parameter cannot be found|Missing an argument|Parameter cannot be processed)'
        says: "Invoke-WebRequest : Cannot bind parameter 'Headers'. Cannot convert the \"Accept: text/csv\" value"
        unlike:
          - {run: "Invoke-WebRequest -Headers 'Accept: text/csv' https://example.com/"}
          - "curl : Unable to connect to the remote server"
  scripts-disabled:
    class: denied
    text: PowerShell's execution policy denies scripts, such as the one that starts {name}.
    fix: Ask the user how to run it, and leave the policy as it is.
    line: Ask the user how to run a program that starts from a `.ps1` file, since PowerShell's policy denies scripts.
    scope: machine
    grouped: true
    blames: program
    example: {run: npm test}
    signals:
      # A profile that is denied leaves the command running.
      - match: '^\S+ : File .{0,200}(?<![Pp]rofile)\.ps1\s+cannot\s+be\s+loaded\s+because\s+running\s+scripts'
        says: 'npm : File C:\Program Files\nodejs\npm.ps1 cannot be loaded because running scripts is disabled on this system.'
        unlike: '. : File C:\Users\a\Documents\WindowsPowerShell\profile.ps1 cannot be loaded because running scripts is disabled on this system.'
