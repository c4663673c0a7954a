kind: vocabulary
doc: Where secrets stand in a command, an error or a line of instructions. They are masked before a person is shown the text.
entries:
  shortest_copy: {doc: "Another copy of a secret is masked inside a word from this many characters on.", value: 4}
  places:
    doc: Places that show a secret without naming it. Each group is masked. A pattern only looks ahead, so that none hides another.
    patterns:
      - '://(?=[^\s/@:]*+:(?P<url_password>[^\s]{1,200})@|(?!git@)(?P<url_token>[^\s/@:]++)@)'
      - '[?&#](?=[\w.-]++=(?P<query>[^\s&\x27"]+))'
      - '(?<![^\s\x27"=])(?=[\w.-]++[:/](?P<login>[^\s/@:]++)@\w)'
      - '(?i:\b(?=(?:bearer|basic|apikey) +(?P<scheme>[^\s\x27"]{6,})))'
      - '(?<!\S)(?=(?:-[uU]|--user|--proxy-user)[ =]?\W?[^\s:%]*+[:%](?P<user>[^\s\x27"]+))'
      - '(?<!\S)(?=-p(?P<joined>[^\s-]{5,}))'
      - '(?i:\b(?=(?:echo|printf) (?P<piped>[^|;\n]{1,200}?) *\| *[^|;\n]{0,80}?(?:login|sudo|pass|auth|secret|token|kinit)))'
      - '(?i:\b(?=(?:login|sudo|\w*pass\w*|auth|secret|kinit)\b[^|;\n]{0,200}?<<< *(?P<here_string>[^|;\n]+)))'
      - '(?i:\b(?=(?:identified(?: with \w+)? (?:by|as)(?: password)?|convertto-securestring(?: -string)?) +(?P<announced>\\*\x27[^\x27]*|\\*"[^"]*|[^\s;]+)))'
      - '(?i:\b(?=(?:htpasswd +-\w*b\w*|rabbitmqctl +(?:add_user|change_password)|net +user)(?: +[^\s|;&]+){1,5}? +(?P<last_word>[^\s|;&]+)(?: +/\w+)* *(?:[|;&\n]|\Z)))'
      - '(?i:(?<![\w-])(?=[\w-]{0,40}(?:password|secret|token|key)[\\\x27"]{1,4},? *[\\\x27"]{0,4}(?:value)?[\\\x27"]{0,4} *[:=,]? *\\*[\x27"](?P<paired>[^\x27"]+)))'
    matches:
      ["https://me:swordfish@example.com", "https://example.com/?sig=swordfish", "sqlplus me/swordfish@db", "Bearer swordfish",
       "curl -u me:swordfish", "client -pswordfish", "echo swordfish | docker login", "sudo -S ls <<< swordfish",
       "IDENTIFIED BY 'swordfish'", "htpasswd -b users me swordfish", '<add key="Password" value="swordfish"/>']
  takes_a_password:
    doc: In a command with one of these, a short option of `password_option` gives a password.
    patterns:
      - '(?i:\b(?:mysql\w*|mariadb\w*|sshpass|redis-cli|mongo\w*|login|(?:un)?zip|7z|(?:un)?rar|sqlcmd|[oi]sql|bcp|ldap\w+|openssl|ssh-keygen|security|secret|mosquitto_\w+|curl(?= .* -b|\ -b))\b)'
      - '(?<!\S)(?:-U|-u(?= [A-Za-z]\w* .*-[pP])|--user(?:name)?\b)'
    matches: [sqlcmd -S db, client -U me]
    misses: [mkdir -p build, grep -P a]
  password_option:
    doc: Those options, with their values.
    patterns: ['(?<!\S)-[pPawkNb] ?(?P<value>"[^"]*"?|\x27[^\x27]*\x27?|[^\s-]\S*)']
    matches: [-P swordfish]
  named_value:
    doc: A name with a value. The value is masked if the name is a secret's, or a variable's whose value may not be kept.
    patterns:
      - '(?<![\w-])(?P<name>-{0,2}[A-Za-z_][\w-]{0,60}+)(?=[\\\x27"`*\]]{0,8}+(?P<sign>(?::[ ](?i:str|string))?[ \t]*+(?:=>|[:?=]?=)[ \t]*+|[ \t]*+:\**+[ \t]*+|>|\((?=\\*[\x27"])|,[ ]?(?=\\*[\x27"])|[ \t]++(?:is:?[ ]|to[ ])?)(?P<value>(?P<escape>\\+)".*?(?:(?<!\\)(?P=escape)"|$)|[bNr]?"(?:[^"\\]|\\.)*"?|[bNr]?\x27(?:[^\x27\\]|\\.|\x27\x27)*\x27?|`[^`]++`|(?:\\.|[^\s\x27"`;|&<]|[\x27"](?=\w))+))'
    matches: [TOKEN=swordfish, --password swordfish, '"api_key": "swordfish"', 'password = "swordfish"']
  more_secret_names:
    doc: Names of secrets, beside those that `secret_name` in the names' spec knows.
    patterns: ['(?i:(?<![a-z])(?:pw|psk|pat|jwt|sid|sig|dsn)(?![a-z])|session_?id|signature|api_?keys)']
    matches: [db_pw, SENTRY_DSN]
    misses: [path, signal]
  plain_number:
    doc: A variable that holds a port, a count or a size, which is no secret.
    patterns: ['(?:\A|_)(?:PORT|RETRIES|WORKERS|JOBS|THREADS|TIMEOUT|COUNT|SIZE|LIMIT)=\d{1,6}\W*\Z']
    matches: [PORT=3001, DB_PORT=5432, "JOBS=4`."]
    misses: [PIN=1234, PASSPORT=123456, PORT=swordfish]
  prose_words:
    doc: After a word such as `token`, these go on with a sentence and are not its value.
    words: [has, is, was, not, for, from, in, of, and, or, must, cannot, expired, invalid, required, missing, unbound, failed]
  plain_secret_names:
    doc: A plain word that announces a secret even without a sign after it. So does any secret's name that is not a plain word.
    words: [password, passwd, passphrase, requirepass, token]
  rest_of_line:
    doc: After one of these names and a colon, the secret may have spaces and semicolons.
    patterns: ['(?i:authorization|cookie|pass(?:word|wd|phrase)|secret|^x-)']
    matches: [Authorization, Set-Cookie]
  reference:
    doc: A value that only says where a secret is kept.
    patterns: ['\A"?\$(?:\{?[A-Z_][A-Z0-9_]*\}?"?\Z|\(|\{\{|env:)']
    matches: [$TOKEN, '"${TOKEN}"', $(cat]
    misses: [$wordfish]
