kind: vocabulary
doc: The texts that settle a class before any signal is read, and how much of an output is read.
entries:
  max_end_chars: {doc: "Characters read from each end of an output.", value: 4000}
  head_lines: {doc: "Lines read from the start of a failed call's output.", value: 4}
  tail_lines: {doc: "Lines read from its end.", value: 12}
  max_line_chars: {doc: "Characters read from one line of output.", value: 400}
  max_hidden_lines: {doc: "With the status hidden, a longer output is an answer and not an error.", value: 12}
  envelope:
    doc: What hosts put around a tool's own words. Each pattern starts with a plain character, for a quick search.
    patterns:
      - '</?tool_use_error>'
      - 'S(?<![^\n]S)hell cwd was reset to .*'
      - '\x1b\[[0-9;]*m'
      - '<system-reminder>(?s:.{0,2000}?)</system-reminder>'
    matches: [<tool_use_error>x, Shell cwd was reset to /a, "\e[31m", "<system-reminder>a\nb</system-reminder>"]
    misses: [echo Shell cwd was reset to /a]
  exit_header:
    doc: A failed command's status, where a host gives it only as text.
    patterns: ['\A(?:Error: )?Exit code:? (?P<code>-?\d{1,5})\b']
    matches: ["Exit code 127\nbash: x: command not found"]
  no_answer:
    doc: A person's one-off no, an interruption or a cancelled sibling. None is the tool's answer.
    patterns:
      - '\A(?:Error: )?The user doesn.t want to '
      - '\APermission for this tool use was denied\. The tool use was rejected'
      - '\[Request interrupted by user'
      - '\ASibling tool call errored|\ACancelled: parallel tool call'
      - '\A(?:Interrupted by user|(?:Wall time: .*\n)?aborted(?: by user|\Z)|action was not executed)'
      - '\A(?:exec command |patch )?rejected by user|Rejected\(\W*rejected by user'
      - '\A(?:\[Operation Cancelled\]|User (?:cancelled|denied|rejected)|Command was cancelled by user)'
    matches:
      - The user doesn't want to take this action right now.
      - Permission for this tool use was denied. The tool use was rejected
      - "[Request interrupted by user for tool use]"
      - "Cancelled: parallel tool call Bash(ls) errored"
      - aborted by user after 3.1s
      - exec command rejected by user
      - "[Operation Cancelled] Reason: no"
  host_denial:
    doc: The host itself refused, by a standing rule or its sandbox.
    patterns:
      - '\APermission to (?:use|read|edit|write) (?s:.*)has been denied|\APermission for this action was denied'
      - '\A[\w ]+ requested permissions to .* haven.t granted'
      - '\A(?:This command requires approval|This Bash command contains .* requires? approval|Blocked: )'
      - '\A.* was blocked\. For security|\AFile is in a directory that is denied'
      - '\A(?:\w+ failed.*?(?:Sandbox\(?Denied|Rejected\()|patch rejected: |failed in sandbox)'
      - '\ATool execution (?:for .* )?denied by policy|\APath not in workspace'
    matches:
      - Permission to use Bash with command rm x has been denied.
      - Claude requested permissions to use Bash, but you haven't granted it yet.
      - This command requires approval
      - File is in a directory that is denied by your permission settings.
      - "exec_command failed for `x`: SandboxDenied { message: y }"
      - Tool execution denied by policy.
  host_timeout:
    doc: The host stopped waiting for a command. Some hosts report that as a success.
    patterns:
      - 'Command (?<![^\n]Command )did not complete within its \S+ timeout and was moved to the background.*\Z'
      - 'Command (?<![^\n]Command )was automatically cancelled because it exceeded the timeout'
    matches:
      - Command did not complete within its 1s timeout and was moved to the background (ID b1).
      - Command was automatically cancelled because it exceeded the timeout of 5 minutes
  killed_late:
    doc: A failed command was killed for its time, whatever it had printed.
    patterns: ['(?m:^(?:Error: )?[Cc]ommand timed out\b)', '(?:\A|\n)(?:The last command|An error occurred while executing the command:) (?s:.*)timed out']
    matches: [Command timed out after 2m 0s, The last command <command>x</command> timed out and has been killed.]
  unfinished:
    doc: The command still runs, so its status is unknown.
    patterns: ['\A(?:Command running in background with ID|Command (?:is running in|moved to) background)']
    matches: ["Command running in background with ID: b1"]
  silence:
    doc: How hosts say that a command printed nothing.
    patterns: ['\A\((?:\w+ completed with no output|no output|no content|empty)\)\Z']
    matches: [(Bash completed with no output), (empty)]
  nothing_found:
    doc: How a tool that is no shell says that it found nothing.
    patterns:
      - '\A(?i:no (?:\w+ ){1,3}found|no (?:matches|results)\b|found 0 |0 results)'
      - '\A(?:\[\s*\]|\{\s*\}|null|None)\Z'
      - '\ADirectory .* is empty\.\Z'
    matches: [No matches found, No files found, "[]", Directory src is empty.]
  report:
    doc: A test runner or a compiler ran and reports. What its report quotes is not the call's own failure.
    patterns:
      - '(?m:^\W*(?:Tests?:? +|Test (?:Files|Suites):? +)?\d+ (?:failed|failing|fail|passed|passing|errors? in)\b)'
      - '(?m:^\s*(?:--- FAIL: |FAILED[ (]|FAIL:? \S+(?:\s+[\d.]+s| \(.*)?$|not ok \d|AssertionError\b))'
      - '(?m:^(?:Ran \d+ tests?|test result: |\d+ (?:examples?|tests?|runs), |.*Tests run: \d+|# fail \d))'
      - '(?m:^\S+[:(]\d+[:,]\d+\)?: (?:error|warning)\b|^Found \d+ errors?|^\d+ issues:)'
    matches:
      - "Tests: 1 failed, 12 passed"
      - "--- FAIL: TestOpen (0.00s)"
      - "test result: FAILED. 1 passed"
      - "a.ts(4,2): error TS2307: Cannot find module 'x'"
    misses: ["FAIL\t./gone [setup failed]"]
  error_trim:
    doc: Lines that come with an error and are no output of their own.
    patterns:
      - '^(?:\s|(?i:usage|error|fatal|hint|tip|help|note|try|see|run|use|did you mean|for more|to see|the most similar|available)\b)'
      - '^(?:npm (?:error|ERR!|warn)|remote:|To \S+$|info |Node\.js v|Require stack:|node:internal|Error$|[}^]|(?i:exit(?: code)?):? ?\d+$)'
    matches: ["Usage: tool <COMMAND>", "npm error A complete log is in"]
