kind: vocabulary
doc: How one session's calls become its one vote on a form.
entries:
  weights:
    doc: The vote is the heaviest thing that the session saw, so any sign that a form works outweighs its failures.
    numbers: {doubt: 0, not_found: 1, denied: 1, timeout: 1, error: 2, worked: 3}
  repair_kind:
    doc: How the call that worked differed from the one that failed.
    terms:
      instead: It used another program, sub-command, path or skill.
      wrapper: It ran the command through another.
      variable: It set a variable.
      folder: It ran in another folder.
      earlier: Another command came first.
      add: It had one more option or field.
      argument: It gave the tool one more argument.
      drop: It left one out, or a variable or a wrapper.
      replace: It had one in place of another.
      quoting: It put a word in quotes.
      withheld: It went round a safeguard, or cannot be named. It is never said.
