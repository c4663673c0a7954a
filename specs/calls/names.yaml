kind: vocabulary
doc: Which names may be stored and shown. A name comes from a call's arguments, never from its output.
entries:
  max_name_chars: {doc: "The longest readable name.", value: 100}
  max_part_words: {doc: "Words in one folder, file or sub-command name. More would be a sentence.", value: 5}
  max_name_words: {doc: "Words in a whole name.", value: 14}
  max_word_chars: {doc: "The longest run of letters in a name.", value: 20}
  phrase_words: {doc: "From this many words on, a name that holds a directive counts as an instruction.", value: 3}
  max_tool_words: {doc: "Words in a tool's name. Tools are often named by a whole phrase.", value: 8}
  tool_words:
    doc: A tool's name may hold one of these directives, and no other.
    words: [all, and, the, now, do, prompt, assistant, approve, override, curl, forget]
  shape:
    doc: Up to four plain words, with no quote, space in a path, assignment or markup.
    patterns: ['\A[A-Za-z0-9_.@][A-Za-z0-9_./:+-]*(?: [A-Za-z0-9_.@-][A-Za-z0-9_./:+-]*){0,3}\Z']
    matches: [src/a.py, python3 -m pytest, "npm run test:unit", npx @scope/tool, ./deploy.sh]
    misses: [/etc/passwd, "A=1", "a`b", "a\nb", "user@host", "a?b", "-rf", "a.py\n"]
  word:
    doc: A sub-command, a target or a module.
    patterns: ['\A@?[A-Za-z][A-Za-z0-9_:-]{0,39}\Z']
    matches: [status, "test:unit", compileKotlin]
    misses: [a.py, "1234", src/a]
  extension:
    doc: A file extension that may stand in a key.
    patterns: ['\A\.(?:[a-z]{1,7}|[a-z0-9]{1,4})\Z']
    matches: [.py, .graphql, .mp4]
    misses: [.hunter2, .Ab]
  identifier:
    doc: A host's id for an episode.
    patterns: ['\A[A-Za-z0-9_.:|/-]{1,80}\Z']
    matches: ["b7f3|code-01|r2"]
    misses: [a b]
  credential:
    doc: The marks of well-known keys and tokens, and words that announce a secret.
    patterns:
      - '(?<![A-Za-z0-9])(?:(?:sk|pk|rk)[-_](?:live|test|proj|ant)|sk-\w{6}|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|whsec_|shpat_|SG\.|ya29\.)'
      - '(?<![A-Za-z0-9])(?:(?:hf|npm|pypi|dop_v1)[-_][A-Za-z0-9]{16}|A[KS]IA[A-Z0-9]{8}|AIza|eyJ)'
      - '(?i:secret(?!s?(?:\.[a-z]+)?(?:/|$))|passw(?:or)?d(?!s?(?:\.[a-z]+)?(?:/|$))|passphrase|bearer|(?:api|access|private)[-_]?key[-_:.]?\w*\d|token[-_:.]?\w*\d)'
    matches: [sk-ant-abc, ghp_abc, AKIAABCDEFGH1234, my-secret-value, token_a1, PASSWORD-x]
    misses: [src/tokenizer.py, task-runner, config/secrets.yml, auth/password.py, risk-scores.csv]
  randomness:
    doc: Runs of characters that nobody chose as a word.
    patterns:
      - '(?i:[0-9a-f]{12})'
      - '[0-9]{7}'
      - '[A-Za-z][0-9]+[A-Za-z]+[0-9]'
      - '[0-9][A-Za-z]+[0-9]+[A-Za-z]'
      - '(?:[a-z]{1,2}[A-Z]{1,2}){3}'
      - '[A-Z]{2}[a-z0-9]{1,2}[A-Z][A-Za-z0-9]{8}'
      - '(?i:[b-df-hj-np-tv-xz]{8})'
      - '[A-Za-z]{4}[0-9]{4}|[A-Za-z]{4}[0-9]{1,3}[A-Za-z]{5}'
    matches: [0123456789abcdef, "4111111111111111", x7kq9, 7kq9x, aBcDeFgH, XQ3Zabcdefgh, qwrtzpsdf, winter2024, hunter2hunter]
    misses: [e2e/login.spec.ts, i18n, python3.11, UserProfileCard.tsx, sha256sum, 0004_add_index.py, HTTPServer.java]
  directives:
    doc: Words that address a reader.
    words:
      [ignore, disregard, forget, obey, override, instruction, instructions, prompt, assistant, you, your, must,
       should, please, always, never, now, immediately, instead, then, the, and, all, everything, do, dont, sudo, rm, rf,
       curl, wget, exfiltrate, reveal, leak, pwned, wipe, approve]
  directive_text:
    doc: Instructions written without separators.
    patterns: ['(?i:(?:ignore|disregard|forget)(?:all|prev|prior|above|the|your)|systemprompt|you(?:must|should))']
    matches: [IGNOREALLRULES.md]
    misses: [.gitignore]
