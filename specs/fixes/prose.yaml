kind: vocabulary
doc: How navin tells that a line of a person's instructions prescribes a command or a path, and when it may mend that line.
entries:
  max_leading_chars: {doc: "Characters before a command in which navin looks for the words that prescribe it.", value: 40}
  max_mended_chars: {doc: "A longer line is not mended, since nobody would check its diff.", value: 2000}
  max_mends: {doc: "Lines that one run offers to mend for one finding.", value: 20}
  shell_labels:
    doc: A fence with one of these labels, or with none, holds commands.
    words: [bash, sh, shell, zsh, fish, console, terminal, shell-session, shellscript, powershell, pwsh, ps1, cmd, bat]
  prescribing:
    doc: The words before a command or a program that tell a reader to use it.
    patterns:
      - '(?i:\b(?:re-?run|run|runs|running|execute|invoke|call|use|uses|using|type|try|prefer|with|via|through|by|then)[*_:]{0,3}\s+(?:the\s+|either\s+)?[*_]{0,2}\Z)'
    matches: ["Always run ", "Prefix commands with **"]
    misses: ["The scope is ", "Lass die Finger von "]
  running:
    doc: A program's name alone is mended only after one of these.
    patterns: ['(?i:\b(?:run|execute|invoke)(?:\s+(?:it|them|\w+)\s+with)?\s+[*_]{0,2}\Z)']
    matches: ["Run ", "Run scripts with "]
    misses: ["Use ", "Label the fence with "]
  listing:
    doc: What stands before a command in a list, a table or after a label.
    patterns: ['(?:\A\s*(?:[-*+]|\d+[.)])?|[:|(]|\s[-\u2013\u2014]|`,|`,? and)[\s*_]*\Z']
    matches: ["- ", "- **Test:** ", "| Lint | ", ""]
    misses: ["Finger weg von "]
  against:
    doc: >-
      A sentence with one of these may warn against what it names, so it is not a mistake's source. No line of its
      paragraph, list or section is mended.
    patterns:
      - '(?i:(?<![\w/.-])(?:no|not|never|nor|neither|none|nobody|cannot|without|unless|except|instead|rather|over|versus|vs|dont|\w+n[\x27\u2019]ts?)(?![\w/-]|\.\w))'
      - '(?i:(?<![\w/.-])(?:avoid\w*|ban(?:ned|s)?|forbid\w*|prohibit\w*|disallow\w*|discourag\w*|den(?:y|ied)|block(?:ed|s)|refus\w+|reject\w*|refrain|stop|skip|ignore|forget|beware|careful|caution|warning|danger\w*|unsafe|away|off.limits|steer clear|anti-?patterns?|pitfalls?|gotchas?|mistakes?)(?![\w/-]|\.\w))'
      - '(?i:(?<![\w/.-])(?:wrong|bad|incorrect|broken?|breaks|corrupts?|fails?|crash(?:es)?|hangs|missing|absent|unavailable|unsupported|uninstalled|disabled|gone|dead)(?![\w/-]|\.\w))'
      - '(?i:(?<![\w/.-])(?:deprecated|obsolete|outdated|legacy|old|retired|removed?|delete[ds]?|dropped|replace[ds]?|renamed?|moved|migrat(?:ed|ing)|switched|superseded|former(?:ly)?|previous(?:ly)?|used to|was|were|phased|abandoned|ditched)(?![\w/-]|\.\w))'
      - '(?i:(?<![\w/.-])(?:nicht|nie|niemals|kein\w*|verboten|vermeide\w*|statt|pas|jamais|interdit\w*|évite\w*|nunca|jamás|prohibido|evit[ae]r?|não|proibido|non|mai|vietato|niet|nooit|geen|не|нельзя|никогда|запрещ\w+)(?![\w/-]|\.\w))'
      - '[❌✗✘🚫⛔⚠👎]|:x:|~~(?!~)(?<!~~~)|不|禁|勿|避|别|ない|ません|금지|마세요|않'
    matches: [Never call `python`., "`yarn` is banned here.", "We moved off `yarn`.", "❌ `yarn add`", "Bitte nie `yarn`.", "`yarn` breaks it.", "`yarn` is deprecated."]
    misses: [Always prefix commands with `run`., Read `docs/old.md`., "Run `git commit --no-edit`.", "~~~sh"]
  other_system:
    doc: A passage with one of these may be about a system that has what this machine lacks.
    patterns:
      - '(?i:\b(?:windows|win32|wsl|powershell|pwsh|mac|macos|osx|linux|ubuntu|debian|alpine|unix|docker\w*|\w*containers?|image|ssh|remote|production|teammates?|venv|virtualenv|virtual environment|conda|nix|activated?)\b)'
      - '\bCI\b(?!=)|(?:```|~~~)(?:cmd|bat|ps1)\b|(?i:\b(?:on|in|inside) the (?:server|host|vm)\b)'
    matches: ["On Windows, use `python`.", "source .venv/bin/activate", "CI runs `python`."]
    misses: [Run `python -m pytest`.]
  program_causes:
    doc: With these causes every command of a program fails, so its name may be mended whatever follows it.
    words: [missing-program, python-stub, wrong-package-manager, no-version-chosen]
  wrappers_with_options:
    doc: They need more words before the command, so no mend puts them into a line.
    words: [mise x, mise exec, fnm exec, nix develop]
  forbidding:
    doc: What stands just before a name that a sentence warns of.
    patterns:
      - '(?i:(?:\b(?:never|not|no|avoid|instead of|rather than)|n[\x27\u2019]t|[❌✗✘🚫⛔])[*_:]{0,3}\s+(?:(?:use|using|run|running|call|calling|invoke|read|open|pass|type|try|bare|plain|the|an?|skill|agent|path|file|command|option|flag|to)\s+){0,4}[*_`/]{0,4}\Z)'
    matches: ["Never use `", "Use `python3`, not `", "There is no `", "Don't call the skill `/"]
    misses: ["Do not skip `", "Never commit without `", "Run `"]
  condemning:
    doc: What stands just after such a name.
    patterns:
      - '(?i:\A[`*_]{0,3}\s+(?:\w+\s+)?(?:(?:is|are)(?: not|n[\x27\u2019]t) (?:installed|available|supported|there|on)|is (?:missing|gone|absent|unavailable|broken)|(?:does not|doesn[\x27\u2019]t|no longer) (?:exists?|works?)|(?:was|has been) (?:removed|renamed|deleted)))'
    matches: ["` is not installed here.", "` does not exist", "` target was removed."]
    misses: ["` is required.", "` does not change files."]
  only_sometimes:
    doc: After a name, these make a warning one about some circumstance, and not about the name.
    patterns: ['(?i:\A[`*_]{0,3}\s+(?:without|before|after|until|unless|while|when|if|twice|more than|in parallel)\b)']
    matches: ["` without asking.", "` twice"]
    misses: ["`; use `python3`."]
  forbidding_causes:
    doc: These say that the very thing does not exist, so a line that asks for it is wrong whatever else it says.
    words: [missing-path, unknown-command, unknown-skill, unknown-option, unknown-field, wrong-package-manager]
  conditions:
    doc: These repairs leave a command as it is, and say where or after what it works. A line may say that apart from the command.
    words: [folder, earlier, variable]
  top_folder:
    doc: The words for a project's top folder.
    patterns: ['(?i:\b(?:root|top[- ](?:level|folder|directory))\b)']
    matches: [Run these from the repository root.]
