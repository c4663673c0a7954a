kind: records
doc: The plain format in which any agent's calls can be imported.
records:
  PlainCall:
    doc: One line of a calls file, a tool call and its answer.
    schema: calls
    example: {session: s1, tool: bash, args: {command: npm test}, result: 1 failed, exit_code: 1}
    fields:
      session: {type: text, doc: The conversation that made the call.}
      tool: {type: text, doc: The tool's name in its host.}
      args: {type: any, doc: "The arguments, as an object or as JSON text."}
      result: {type: any, doc: What the tool answered.}
      is_error: {type: optional bool, doc: Whether the host reported a failure.}
      exit_code: {type: optional integer, doc: A command's exit status.}
      ms: {type: optional real, doc: "How long the call took, in milliseconds."}
      ts: {type: any, default: null, doc: "When it ran, as ISO 8601 text or as seconds since 1970."}
      id: {type: optional text, doc: "The call's id, unique in its session."}
      cwd: {type: optional text, doc: The working folder. A session's first one is taken as the project's.}
      episode: {type: optional text, doc: "The host's id for the turn, kept in the row."}
  PlainEpisode:
    doc: One line of an episodes file, a run of an eval case with its reward.
    schema: episodes
    example: {case: parser-7, reward: 1, messages: [{role: user, content: Fix it}, {role: assistant, content: Done.}]}
    fields:
      case: {type: text, doc: The task. Every run of it has the same name.}
      reward: {type: optional real, doc: "1 for a pass, 0 for a fail. The policy refuses a run without one."}
      messages: {type: list of map of any, doc: "The run, as OpenAI chat messages."}
      suite: {type: text, default: default, doc: The suite that it is scored in.}
      split: {type: optional text, doc: "`train` or `heldout`. By default the hash of `case` decides."}
