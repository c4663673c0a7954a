kind: vocabulary
doc: What the world model may say to an agent. Only validated names and counts fill these templates.
entries:
  repairs:
    doc: What to do, by the kind of repair that sessions agree on. Only a harmless repair is said in this way.
    texts:
      instead: Use {new} instead.
      wrapper: Run it through {new}.
      variable: Run it with {new} set.
      folder: Run it from {new}.
      top folder: Run it from the project's top folder.
      earlier: Run {new} before it.
      add: Add {new}.
      argument: Give the tool the argument {new}.
      drop: Leave out {old}.
      replace: Use {new} in place of {old}.
      quoting: Put its arguments in quotes.
  instructions:
    doc: The same, as a line of an agent's instructions, where no sentence before it says what failed.
    texts:
      command: Run {new}, not {name}.
      wrapped: Run {name} as {new}.
      instead: Use {new}, not {name}.
      wrapper: Run {name} through {new}.
      variable: Run {name} with {new} set.
      folder: Run {name} from {new}.
      top folder: Run {name} from the project's top folder.
      earlier: Run {new} before {name}.
      add: Pass {new} to {name}.
      argument: Give {name} the argument {new}.
      drop: Run {name} without {old}.
      replace: With {name}, use {new} in place of {old}.
      quoting: Put the arguments of {name} in quotes.
  worked:
    doc: Any repair, as a fact for a person.
    texts:
      instead: "{new} worked instead."
      wrapper: It worked through {new}.
      variable: It worked with {new} set.
      folder: It worked from {new}.
      top folder: It worked from the project's top folder.
      earlier: It worked after {new}.
      add: It worked with {new}.
      argument: It worked with the argument {new}.
      drop: It worked without {old}.
      replace: It worked with {new} in place of {old}.
      quoting: It worked with its arguments in quotes.
  unexplained:
    doc: What is said of calls that end alike, where no cause may say more. Only a report for a person has the counts.
    texts:
      always: "{name} keeps failing with the same error."
      sometimes: "{name} sometimes fails with the same error."
      counted: "{name} failed with the same error in {share}."
      unnamed: Several commands fail with the same error.
      always refused: "{name} keeps being refused with the same message."
      sometimes refused: "{name} is sometimes refused with the same message."
      counted refused: "{name} was refused with the same message in {share}."
      unnamed refused: Several commands are refused with the same message.
      sometimes missing: "{name} is sometimes missing."
      counted missing: "{name} was missing in {share}."
      share: "{failed} of {covered}"
      others: Other commands got it {times}.
  forbidding:
    doc: A line with such a repair rules out the call that failed, so it must pass the exam for a claim.
    words: [instead, drop, replace]
  unnamed:
    doc: What stands for a name that may not be said, by the kind of subject.
    texts: {command: a command, path: a file}
  phrases:
    doc: The rest of a line.
    texts:
      advice: "navin: {text} {fix}"
      both: "{first} and {last}"
      guarded: Look in its help for what does the same, and ask the user if nothing does.
      guarded tool: Look in its schema for the argument that does the same, and ask the user if none does.
      guarded line: "{name} does not accept {part}; look up what does the same, and ask the user if nothing does."
      example: "This worked: {command}"
      either: "{first} or {last}"
      withdrawn: "navin: the earlier advice on {names} is withdrawn."
      all withdrawn: "navin: the earlier advice is withdrawn."
      repeat: "navin: already seen. This call gave the same answer earlier in this session."
  predict_tool:
    doc: How `world_predict` describes itself to a model.
    texts:
      name: world_predict
      description: >-
        Predicts what a tool call would answer in this project, without running it: ok, changed, empty, not_found,
        denied, timeout or error. Use it before a call that may fail.
      tool: The name of the tool that you would call.
      args: The arguments that you would give it.
