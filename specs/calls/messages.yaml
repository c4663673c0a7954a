kind: vocabulary
doc: How the line that states an error is found in an output, and how failures are told apart by it.
entries:
  error_opening:
    doc: >-
      A line that announces an error, perhaps after the name of its speaker. Behind a hidden status, only such a line or
      one that a step's own program speaks shows a failure.
    patterns:
      - '[^\w\n+/#*<|-]{0,6}(?:[^\s:]{1,60}(?::[\w-]+){0,2}(?: ?:)? )?[\[(]?(?:(?i:error|fatal|err!|fehler|erreur|erro|errore|fout|błąd|hata|ошибка|помилка)(?:\[\w+\]| [A-Z]*\d+)? ?[:!\]]|ERROR\b|ERR_[A-Z_]+\b|(?:错误|錯誤|エラー|오류) ?[:\uff1a])'
      - '(?:E +)?(?:[a-z_]\w*\.)+[A-Z]\w+: |\*\* \([A-Z]'
      - '[ \t]{0,4}(?:Uncaught |E +)?(?:\w+[.:\\]+)*\w*(?:Error|Exception)(?: \[\w+\])?:? *(?::|$)|\w+(?:\.\w+)*(?:Error|Exception)\b'
      - '[ \t]{0,4}(?:SQLSTATE\[|GraphQL: |HTTP [45]\d\d\b|(?:npm|pnpm|yarn) error |error [A-Z]|(?:Unknown|Unrecognized|Invalid|Cannot|Could not|Unable to|Failed to) [a-z\x27"])'
    matches: ["error: no such profile", "kiln: ERROR: no", "[ERROR] no plan", "app.db.StaleError: old", "Fehler: kein Zugriff", "Unable to find a device", "E   app.Misconfigured: no"]
  complaint:
    doc: Behind a hidden status, a short output of one working step has failed if it has such words anywhere.
    by_clues: true
    patterns:
      - '(?i:unable to |could not |couldn.t |cannot |can.t |failed to |must (?:be|specify|provide|set) |not (?:found|allowed|supported|running|permitted)\b|does not exist|is required|has expired|is ambiguous|constraints exclude)'
      - '(?:nicht gefunden|fehlgeschlagen|introuvable|impossible de |no se (?:pudo|puede|encontr)|não foi possível|не удалось|не найден|无法|找不到|失败|見つかりません|できません|失敗しました|찾을 수 없|실패했)'
    matches: [You must specify a region., 設定が見つかりません]
    misses: [No issues found!, Already up to date.]
  trouble:
    doc: A line with one of these words may state an error. It counts if the call failed, or if a step's own program speaks it.
    patterns:
      - '(?i:error|fatal|fail|can.?not\b|can.t\b|could.?n.t|could not|unable|invalid|illegal|unknown|unrecogni[sz]ed|unexpected|unsupported|denied|refused|reject|forbidden|missing|timed? ?out|expired|exceed|deprecated|too (?:many|few|long|large)|inconsistent|ambiguous|mismatch|conflict|outdated|already|required?\b|must\b|\bnot?\b|\bbad\b)'
      - '(?i:fehler|nicht\b|kein|ungültig|erreur|introuvable|impossible|aucun|inconnu|\bnão\b|inválid|\bnon\b|\bnie\b|ошибка|\b\u043d\u0435\u0442?\b|错误|失败|无法|找不到|不存在|没有|エラー|失敗|ません|오류|실패|없)'
    matches: ["tool: the lock has expired", "Datei nicht gefunden"]
    misses: ["make: Entering directory '/app'", "go: downloading example.com/a v1.2.0"]
  idle_line:
    doc: A program says that it did nothing, although its status is 0.
    by_clues: true
    patterns: ['(?m:^\W*(?:No tests? (?:files )?(?:were )?(?:found|executed)|no tests ran|No projects matched the filters|[\w ]* did not match any test)\b.*)']
    matches: ["No tests found, exiting with code 0", "=== no tests ran in 0.01s ==="]
    misses: ["ok  \tapp/cart\t0.2s [no tests to run]"]
  no_message:
    doc: These lines only warn, count, or say that something failed. Many different errors end in them.
    patterns:
      - '\A\W*(?:\S+ )?(?i:warn(?:ing)?|\w*Warning|note|hint|info|debug|tip|help|usage)\b'
      - '\A(?:[$+] |> (?:[^A-Z]|Task )|Traceback \(|\s*(?:at |File "|raise |throw |\d+ ?[|│]))'
      - '(?i:\b(?:task|build|command|script|run|job|step|execution|process|recipe|tests?|suite|compilation|checks?)\b(?: \S+){0,4}? (?:failed|exited|terminated)(?:\W*$| (?:with (?:an? )?(?:exit|code|status|exception|error\W*$)|in \d|on line|for task|\((?:code )?\d)|: command))'
      - '(?i:\bexit(?:ed with)?(?: code| status)?:? \d+\W*$|\b(?:\d+|no) (?:errors?|problems?|fail\w*)\b|\*\*\* \[|ELIFECYCLE|_RUN_FIRST_FAIL|complete log|^npm (?:error|ERR!) *(?:$|code|path|errno|syscall|command|Lifecycle|workspace|location))'
      - '\A\W*(?:\S+ )?(?i:error|failed|failure|fatal)\W*\Z|\A(?:ERROR|FAILED|FAIL)\s+\S+(?: \[[\w ]+\])?\Z|Unhandled .error. event'
    matches:
      ["warning: the tree is dirty", "[lint] ERROR task failed", 'error: script "lint" exited with code 1', "Found 1 error.",
       "make: *** [all] Error 2", "FAILURE: Build failed with an exception.", "npm error code 1", "$ lint --error", "Error:"]
    misses: ["Error: push failed: the remote is full", "No tests found, exiting with code 0", "error: could not find the task"]
  about_code:
    doc: Beside a report, these lines show that a failure is about the code or the state of the work.
    patterns:
      - '(?m:\.\w+(?::\d+:\d+|:\d+: |\(\d+,\d+\))|^\s*--> \S+:\d|^error(?:\[E\d+\]|: could not compile)|^\W*\d+ problems? \(|(?i:compilation (?:error|fail))|\b\d+ (?:passed|failed)\b)'
      - '(?m:^CONFLICT \(|^error: could not apply |^(?:Syntax|Indentation|Name|Type|Attribute|Reference)Error: )'
      - '(?m:^Would reformat|^Diff in |Code style issues found|^nothing (?:added )?to commit|^no changes added)'
    matches: ["a.go:10:2: undefined: name", "CONFLICT (content): Merge conflict in a.py", "Would reformat: a.py"]
    misses: ["BUILD FAILED in 2s"]
  stack_frame:
    doc: A place in the code that only says where an error was raised.
    patterns: ['(?m:^\s*(?:at |from |File "|file://|node:).*|^\S+:\d+:in .*|^\S+\.[cm]?js:\d+$)']
    matches: ["    at main (/app/a.js:3:9)"]
  failing_report:
    doc: Behind a hidden status, an output with such a line is no proof that a step worked.
    patterns: ['(?m:\b[1-9]\d* (?:fail|errors?\b|problems?\b|issues\b)|\bFAIL|\bERROR\b|(?i:\b(?:task|build|command) failed|exited with code [1-9])|^Traceback |\*\*\* \[|^\S+:\d+:\d+: )']
    matches: ["Tests: 1 failed, 3 passed", "make: *** [all] Error 2"]
    misses: ["test result: ok. 7 passed; 0 failed"]
  plain_absence:
    doc: For a command that only looks, such a message is the answer that it was run for.
    patterns:
      - '(?i:\bno (?:\w+ ){1,3}(?:found|configured|running|available|exists?)\b|\bnot (?:found|installed|running|set|logged|configured|a git)|does not exist|no such\b|unknown revision|not a valid object|bad revision)'
    matches: ['no pull requests found for branch "a"', "fatal: no upstream configured for branch 'a'"]
    misses: ["error: the token has expired"]
  guard_words:
    doc: A message with such words may come from a guard that navin does not know, so nothing that worked after it is shown.
    by_clues: true
    patterns: ['(?i:\bblocked\b|forbidden|prohibited|not permitted|not allowed to |\bby (?:\w+ )?policy)']
    matches: ["BLOCKED: use the task runner", "This is not allowed by company policy"]
    misses: ["a block is not closed"]
  tool_error:
    doc: The start of a tool's answer that is an error, although nothing flags it as one.
    patterns: ['\s*(?:(?:Error|ERROR)(?: \w+){0,4}: |\{\s*"error": ?["{])']
    matches: ["Error: the query has no limit", '{"error": "no such board"}']
    misses: ["Error rates by day", '{"error": null}']
  lookup_tool:
    doc: A tool whose name starts with one of these verbs only looks.
    patterns: ['(?i:(?:^|__)(?:get|find|list|search|lookup|check)(?:[_-]|$))']
    matches: [get_user, mcp__tracker__find_issue]
    misses: [forget_user, read_file]
  json_message:
    doc: The words of an error that comes as JSON.
    patterns: ['"(?:message|error|error_description|detail|msg)": ?"(?P<words>(?:[^"\\]|\\.){4,400})"']
    matches: ['{"errors": [{"code": 7, "message": "The field is unknown"}]}']
  speaker:
    doc: The name with which a program or a shell starts a line of its own.
    patterns: ['(?P<speaker>[^\s:]{1,120})(?::\w+){0,2} ?: ']
    matches: ["cat: a.txt: No such file", "(eval):cd:1: no such file", "Get-Item : Cannot find path"]
  shell_speakers:
    doc: Beside the shells' own names, a shell speaks under these.
    words: [(eval), env]
  quoted:
    doc: The parts of a message that differ from one failure to the next, and so are no part of its shape.
    patterns:
      - '(?<!\w)\x27[^\x27]*\x27|"[^"]*"|`[^`\x27]*[`\x27]|\u2018[^\u2019]*\u2019|[“„][^”“]*[”“]|«[^»]*»|「[^」]*」|\[[^\]]*\]|\([^)]*\)|<[^>]*>|\{[^}]*\}'
    matches: ["column 'total'", "[shop.CartTest]"]
    misses: ["can't open"]
  variable_word:
    doc: A path, a number, an id or an option, which is no part of a shape either.
    patterns: ['[\d/\\=@]|\w[.:]\w|\A-|\A\.\w|[a-z]_']
    matches: [src/a.py, "3000", --fast, user_id]
    misses: [MISSING_KEY, "error:"]
  source_file:
    doc: A printed file with such a name holds no line that could pass for a program's error. Any other file may be a log.
    patterns:
      - '(?i:\.(?:py|[cm]?[jt]sx?|go|rs|java|kts?|swift|rb|php|cs|c|cc|cpp|h|hpp|lua|exs?|dart|scala|vue|svelte|s?css|sql|toml|json|mod|gradle|tf)\Z|(?:\A|/)(?:Makefile|Dockerfile|justfile|Gemfile)\Z)'
    matches: [src/cart.py, Makefile]
    misses: [logs/ci.txt, notes.md]
  filters:
    doc: What is piped into one of these may lose its error.
    words: [grep, egrep, fgrep, rg, wc, jq, awk, sed, Select-String, findstr, Out-Null]
  keeps_errors:
    doc: A filter with such a word lets an error through.
    patterns: ['(?i:err|fail)|\A-\w*v']
    matches: ["error|BUILD", -v]
  max_searched_chars: {doc: "Characters at each end of an output that are searched for the errors of its steps.", value: 50000}
  max_error_lines: {doc: "Lines of one output that are tried as a step's error.", value: 12}
  max_failed_steps: {doc: "Failed steps that one row records.", value: 6}
  max_suspects: {doc: "Commands that a row names for an error that any of them may have printed.", value: 4}
  max_bare_lines: {doc: "A failed call with up to this many lines is taken to state its error in the first, in whatever words.", value: 4}
  max_short_lines: {doc: "Lines of an output that counts as short.", value: 8}
  max_stem_words: {doc: "In a shape of up to this many words, any one word may be a name.", value: 8}
  max_shape_words: {doc: "Words of a message that make its shape.", value: 12}
  min_shape_words: {doc: "With fewer words, a shape says too little to join the failures of different programs.", value: 4}
  min_own_chars: {doc: "A word of a command must be this long to tie a message to it.", value: 3}
  max_command_words: {doc: "Words after a program that may still be a part of its sub-command.", value: 5}
