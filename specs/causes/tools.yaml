kind: causes
title: Tools and their host
doc: An agent's host has rules of its own for its tools. Each host's spec adds its messages to these causes.
order: 10
causes:
  edit-before-read:
    class: denied
    text: Edits are refused because the agent has not read the file in this session.
    fix: Read a file with the read tool before you edit or overwrite it.
    warning: '\bread (?:a |the |each |every |any )?files?\b.{0,30}\bbefore (?:you )?(?:edit|writ|overwrit|modif)'
    scope: machine
    grouped: true
    example: {tool: edit_file, args: {path: a.py}}
    signals:
      - match: '(?i:must (?:first )?read (?:the )?file\b.* before)'
        says: You must read file a.py before overwriting it.
        unlike: You must read the style guide before you post a comment.
  edit-after-change:
    class: denied
    text: Edits are refused because the file changed after the agent last saw it.
    fix: After a formatter, a script or git has changed a file, look at it again and then edit.
    line: Read a file again before you edit it, once a formatter, a script or git has changed it.
    only_if_named: true
    scope: machine
    grouped: true
    example: {tool: edit_file, args: {path: a.py}}
    signals:
      - match: '\b[Ff]ile\b.{0,300} has been modified since it was last read'
        says: File a.py has been modified since it was last read.
        unlike: {tool: mcp__crm__update_deal, says: Deal 41 has been modified since it was last read.}
  edit-outside-worktree:
    class: denied
    text: Edits to the shared checkout are refused in a session that must work in a worktree.
    fix: Enter the session's worktree first, and edit the files under it.
    line: In a session that must work in a worktree, enter it first and edit only the files under it.
    scope: machine
    grouped: true
    example: {tool: edit_file, args: {path: a.py}}
  file-too-large:
    class: denied
    text: The read tool finds {name} too large to return whole.
    fix: Search such a file first, then read a range with an offset and a limit.
    line: Search a very large file first, then read only the range of lines that you need.
    only_if_named: true
    warning: '\b(?:large|big|huge) files?\b.{0,60}\b(?:offset|ranges?|chunks?)\b'
    grouped: true
    blames: path
    narrowed_by: form
    example: {tool: read_file, args: {path: schema.ts}}
    signals:
      - match: '(?i:\bfile (?:size exceeds|(?:is )?too (?:large|big)))'
        when: reading_tool
        says: "File size exceeds the 20MB limit: schema.ts"
        unlike: {tool: mcp__chat__upload, says: "File is too large: the limit is 8 MB"}
  folder-read-as-file:
    class: error
    text: The agent tries to read a folder as if it were a file.
    fix: List a folder with `ls` or a file search, and read only files.
    line: Do not read a folder as if it were a file; list it with `ls` or a file search.
    only_if_named: true
    grouped: true
    example: {tool: read_file, args: {path: src}}
    signals:
      - match: '\A.*(?:EISDIR\b|(?i:\bis a directory))'
        when: reading_tool
        says: ["EISDIR: illegal operation on a directory, read", "Path is a directory, not a file: src"]
        unlike: {tool: write_file, says: "EISDIR: illegal operation on a directory, open 'src'"}
      - match: '^(?:cat|head|tail|sed|nl|wc): .*: Is a directory$'
        run: cat src
        says: "cat: src: Is a directory"
        unlike: {run: ./src, status: 126, says: "bash: ./src: Is a directory"}
  garbled-text:
    class: error
    text: Edits fail because their old text is garbled, as when UTF-8 is read in a Windows encoding.
    fix: Read files as UTF-8, in PowerShell with `Get-Content -Encoding UTF8`.
    line: Read a file as UTF-8 before you edit it, in PowerShell with `Get-Content -Encoding UTF8`.
    scope: machine
    grouped: true
    formerly: [edit-mismatch]
    when: editing_tool
    example: {tool: edit_file, args: {path: a.py}}
    signals:
      - match: '\A.{0,200}(?:expected lines|to replace not found)(?s:.*?)(?:\xc3[\xa0-\xbf]|\xe2\u20ac|\xe2\u2020|\xf0\u0178)'
        says:
          - "Failed to find expected lines in a.py:\n# GrÃ¶ÃŸe in cm"
          - "String to replace not found in file.\nString: donâ€™t retry"
        unlike: "Failed to find expected lines in a.py:\n# SÃO PAULO, château"
  edit-mismatch:
    class: error
    text: An edit's old text does not stand in the file exactly once.
    reported: never
    example: {tool: edit_file, args: {path: a.py}}
    signals:
      - match: '\A.*(?i:string to replace|old_string|old text|expected lines|exact match|occurrences|text to replace)'
        when: editing_tool
        says: String to replace not found in file.
        unlike: {tool: mcp__crm__find_customer, args: {name: Ada}, says: No exact match for that name.}
  unknown-argument:
    class: not_found
    text: The tool {name} has no argument {part}.
    fix: Call {name} with only the arguments that its schema lists.
    line: Do not give {name} the argument {part}, which it does not have.
    blames: argument
    example: {tool: lookup, args: {colour: red, limit: "5"}}
    signals:
      - match: 'unexpected keyword argument \W(?P<name>\w+)'
        says: "TypeError: lookup() got an unexpected keyword argument 'colour'"
        unlike: "TypeError: connect() got an unexpected keyword argument 'proxies'"
      - match: 'Additional properties are not allowed \(\W(?P<name>\w+)'
        says: Additional properties are not allowed ('colour' was unexpected)
        unlike: Additional properties are not allowed ('cache' was unexpected) in the server's settings
      - match: '(?i:(?:unknown|unrecognized|unexpected) (?:key(?:\(s\) in object|s)?|field|parameter|argument|property))\W{1,4}(?P<name>\w+)'
        says: ["Unrecognized key(s) in object: 'colour'", "failed to parse function arguments: unknown field `colour`"]
        unlike: Unknown field 'assignee' in the query
      - match: '^(?P<name>\w+)\n\s+(?:Extra inputs are not permitted|Unexpected keyword argument)'
        says: "1 validation error\ncolour\n  Extra inputs are not permitted"
        unlike: "1 validation error\ncolour\n  Input should be 'green' or 'blue'"
  wrong-argument-type:
    class: error
    text: The tool {name} is given the wrong type of value for {part}.
    fix: Give {part} a single value of the type that the schema of {name} asks for.
    only_describes: true
    blames: argument
    example: {tool: lookup, args: {limit: "5"}}
    signals:
      - match: 'params/(?P<name>\w+) must be (?:number|integer|string|boolean|array|object)\b'
        says: params/limit must be number
        unlike:
          - params/limit must be <= 3
          - params/limit must be equal to one of the allowed values
  invalid-arguments:
    class: error
    text: The tool {name} turns down the arguments that it is given.
    reported: if_reliable
    by_message: true
    formerly: [wrong-argument-type]
    blames: tool
    example: {tool: lookup, args: {limit: "5"}}
    signals:
      - match: '\A(?:InputValidationError|failed to parse function arguments|params(?:/\w+)? must|(?:MCP error -32602: )?(?i:invalid (?:param|argument)))'
        says: ["InputValidationError: the parameter `timeout` is wrong", params/limit must be <= 3]
        unlike: "MCP error -32603: the upstream server sent an invalid argument list"
  unknown-skill:
    class: not_found
    text: There is no skill or agent {name}.
    fix: Do that work yourself, without calling {name}.
    line: Do not call the skill or agent {name}, which does not exist; do that work yourself.
    blames: skill
    default_for: [not_found skill]
    example: {tool: skill, args: {skill: ship}}
    signals:
      - match: '\A(?:Error: )?Unknown skill\b|\A(?:Agent type|Skill) \S+ (?:was )?not found'
        says: ["Unknown skill: ship", Agent type 'ship' not found.]
        unlike: "Skill ship crashed: its template was not loaded"
  unavailable-tool:
    class: not_found
    text: The tool {name} is unavailable.
    fix: Use one of the tools that this session offers.
    line: Do not call the tool {name}, which is unavailable.
    scope: machine
    reported: if_reliable
    blames: tool
    default_for: [not_found tool]
    example: {tool: lookup}
    signals:
      - match: 'ENOENT.*\bposix_spawn\b|\bspawn \S+ ENOENT'
        says: "ENOENT: no such file or directory, posix_spawn '/opt/rg'"
        unlike: spawn /opt/rg EAGAIN
      - match: '\A(?:Error: )?No such tool available|\Aunsupported call: |\ATool "[^"]*" not found'
        says: "Error: No such tool available: lookup"
        unlike: 'Tool "lookup" failed: the index is not ready'
      - match: '\AUnknown tool name: |\AError: \S+ is not a valid tool'
        says: ["Unknown tool name: 'lookup'. Available tools: 'grep'", "Error: lookup is not a valid tool, try one of [grep]."]
        unlike: "Error: lookup is not a valid date"
  long-sleep:
    class: denied
    text: The host refuses a command that begins with a long `sleep`.
    fix: Wait in the background, or poll in an `until` loop.
    line: Do not begin a command with a long `sleep`; wait in the background, or poll in an `until` loop.
    scope: machine
    grouped: true
    blames: form
    forms: {seconds: '\Asleep (?:2[5-9]|[3-9]\d|\d{3,})\b(?!(?s:.*) &\Z)'}
    example: {run: "sleep 60; tail -5 build.log"}
  guard-hook:
    class: denied
    text: A guard hook blocks {name}.
    fix: Follow what the hook's message asks for, or ask the user.
    line: Do not run {name}, which a guard hook blocks; follow the hook's message, or ask the user.
    reported: if_reliable
    by_message: true
    blames: command
    example: {run: terraform apply}
    signals:
      - match: '(?i:\bblocked by (?:an? |the )?[\w-]* ?hook\b)'
        says: "Command blocked by PreToolUse hook: no"
        unlike: "Error: delivery blocked by the rate limit of the webhook"
  needs-approval:
    class: denied
    text: "{name} needs an approval that nobody gives."
    fix: Ask the user for approval first.
    line: Ask the user for approval before you run {name}.
    scope: machine
    reported: if_reliable
    blames: command
    example: {run: terraform apply}
  outside-workspace:
    class: denied
    text: File tools are denied paths outside the workspace.
    fix: Keep scratch files inside the workspace, and ask the user for files from elsewhere.
    scope: machine
    grouped: true
    example: {tool: read_file, args: {path: /etc/hosts}}
    signals:
      - match: '(?i:must be within (?:one of )?the (?:workspace|root) director|outside (?:of )?(?:the )?allowed director)'
        says: Access denied - path outside allowed directories
        unlike: The line must be within the file, which has 9 lines
