kind: vocabulary
doc: What the world model may say to an agent. Only validated names and counts fill these templates.
entries:
  claims:
    doc: What a belief says, by class, or by class and kind of subject.
    texts:
      not_found: "`{name}` fails with not found"
      not_found program: "`{name}` is not installed"
      not_found path: "`{name}` is missing"
      not_found skill: "there is no skill or agent `{name}`"
      not_found host: "`{name}` answers not found"
      not_found tool: "the tool `{name}` is unavailable"
      denied: "`{name}` is denied"
      denied target: "writing `{name}` is denied"
      timeout: "`{name}` times out"
      error: "`{name}` fails"
  phrases:
    doc: The rest of a line.
    texts:
      advice: "navin: {belief}"
      belief: "{claim} (seen in {sessions} sessions){instead}."
      instead: "; `{name}` worked instead"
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
