kind: vocabulary
doc: What navin may say to an agent. Only validated names and counts fill these templates.
entries:
  max_lines: {doc: "Lines of advice in a turn.", value: 3}
  max_chars: {doc: "Characters of advice in a turn.", value: 400}
  max_belief_lines: {doc: "Lines between the markers of BELIEFS.md.", value: 10}
  live_window: {doc: "The latest live warnings that the kill switch looks at.", value: 30}
  vote_window: {doc: "The latest sessions that vote on a subject.", value: 60}
  outlook_rows: {doc: "The latest rows from which `status` tells whether a new freeze would help.", value: 20000}
  recent_mentions: {doc: "A subject's latest rows that are searched for a contradiction.", value: 200}
  session_memory: {doc: "Keys, subjects and calls that one session's context holds.", value: 5000}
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
