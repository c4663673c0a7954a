kind: vocabulary
doc: How much evidence `navin scan` gives for a finding, and what it masks there.
entries:
  max_examples: {doc: "Calls that a finding points to, from its latest sessions.", value: 5}
  max_shown_calls: {doc: "Calls that `--show` prints.", value: 20}
  max_shown_chars: {doc: "Characters that are printed of a call, of a line of its error or of an instruction.", value: 300}
  max_error_lines: {doc: "Lines of a call's error that are printed.", value: 3}
  max_sources: {doc: "Lines of the instructions that a finding points to.", value: 3}
  max_instruction_kb: {doc: "An instruction file is searched up to this size.", value: 1024}
  max_instruction_files: {doc: "Instruction files that are searched.", value: 500}
  min_path_parts: {doc: "An instruction may name a path by its last parts, if it gives this many.", value: 2}
  against:
    doc: A line with these words warns against what it names, so it is not the mistake's source.
    patterns: ['(?i:\b(?:never|avoid|do not|don.t|instead of|rather than|not installed|no longer|does not exist|is missing)\b)']
    matches: [Never call `python`.]
    misses: [Always prefix commands with `run`.]
  secret_values:
    doc: The places in a command or an error where a secret stands. The group `value` is masked, and so is any other copy of it.
    patterns:
      - '://[^\s/@:]*:(?P<password>[^\s/]+)@|[?&][\w.-]+=(?P<query>[^\s&\x27"]+)'
      - '(?i:\b(?:bearer|basic) )(?P<scheme>[^\s\x27"]{6,})'
      - '(?:^|\s)(?:-u|--user)[ =]\W?[^\s:]+:(?P<user>[^\s\x27"]+)|\b(?:mysql\w*|mariadb|sshpass|redis-cli|mongo\w*|login|zip|7z)\b[^|;\n]{0,200}? -[paP] ?(?P<attached>[^\s-]\S*)|\s-p(?P<joined>[^\s-]{5,})'
      - '(?:echo|printf) (?P<piped>[^|;\n]{1,200}?) *\| *[^|;\n]{0,80}(?:login|sudo|password|auth|secret)'
    matches: ["https://me:swordfish@example.com", "Bearer swordfish", "curl -u me:swordfish", "echo swordfish | docker login"]
  named_value:
    doc: A name with a value. The value is masked if the name is a secret's, or a variable's whose value may not be kept.
    patterns: ['(?<![\w-])(?P<name>-{0,2}[A-Za-z_][\w-]{0,60})[\x27"]?(?P<sign>=|: ?| +)(?=(?P<value>"[^"]*"|\x27[^\x27]*\x27|[^\s\x27";|&,]+))']
    matches: [TOKEN=swordfish, --password swordfish, '"api_key": "swordfish"']
