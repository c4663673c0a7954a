kind: vocabulary
doc: How one session's calls become its one vote on a form.
entries:
  weights:
    doc: The vote is the heaviest thing that the session saw, so any sign that a form works outweighs its failures.
    numbers: {doubt: 0, not_found: 1, denied: 1, timeout: 1, error: 2, worked: 3}
  built_path:
    doc: A path in one of these folders comes and goes with a build or an install, so its absence is never advised.
    patterns: ['(?:\A|/)(?:dist|build|out|target|obj|coverage|generated|node_modules|\.next|\.nuxt|\.output|\.svelte-kit|_build|bin/(?:Debug|Release))(?:/|\Z)']
    matches: [dist/main.js, web/.next/server, target]
    misses: [src/build.py, docs/outline.md]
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
  retry_kind:
    doc: What came between a failed step and the next try at its job.
    terms:
      same: Nothing, and the same step worked.
      prepared: Another command acted, and then the same step worked.
      again: The command ran again and gave the same error.
      edited: A file that the failure names was edited, or any file was and the command ran again.
      changed: It worked with other words.
      withheld: It worked with words that may go round a safeguard. They are never shown.
