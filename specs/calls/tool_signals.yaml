kind: signals
doc: >-
  Looser lines for a failed tool that is no shell. Its message is its own, so plain words can be trusted.
  They are tried on the first line, before the signals of the shell.
signals:
  - class: error
    match:
      - '(?i:string to replace|old_string|old text|expected lines|exact match|occurrences|text to replace)'
      - '^(?:InputValidationError|failed to parse function arguments|params must|(?i:invalid (?:param|argument)))'
    says: [String to replace not found in file., "InputValidationError: the parameter `timeout` is wrong"]
  - class: not_found
    blames: skill
    match: ['^(?:Error: )?Unknown skill\b|^(?:Agent type|Skill) .*not found']
    says: ["Unknown skill: commit"]
  - class: not_found
    blames: path
    match:
      - '^(?!Tool ")[^/]*?(?i:\b(?:not found|does not exist|doesn.t exist|no such (?!tool|file)|could not (?:be )?f(?:ou|i)nd)|NotFound)'
    says: [File does not exist., "Error: user not found"]
  - class: denied
    blames: path
    match: ['^[^/]*?(?i:\b(?:denied|forbidden|unauthori[sz]ed|not (?:allowed|permitted|authori[sz]ed))\b)']
    says: ["Error: access denied"]
  - class: timeout
    match: ['^[^/]*?(?i:\btimed out\b|\btimeout of \d|deadline exceeded|\btimeout\W*$)']
    says: [timeout of 60000ms exceeded]
