kind: vocabulary
doc: How navin lives in Claude Code, Codex and Gemini CLI.
entries:
  host_events:
    doc: The events that `connect` subscribes to, by host.
    lists:
      claude-code: [SessionStart, UserPromptSubmit, PostToolUse, PostToolUseFailure, PostToolBatch, Stop]
      codex: [SessionStart, UserPromptSubmit, PostToolUse, Stop]
      gemini-cli: [BeforeAgent, AfterTool, AfterAgent, PreCompress]
  moments:
    doc: What each event means to navin.
    groups:
      start: [SessionStart, PreCompress]
      prompt: [UserPromptSubmit, BeforeAgent]
      call: [PostToolUse, PostToolUseFailure, PostToolBatch, AfterTool]
      stop: [Stop, AfterAgent]
  forgetting:
    doc: >-
      After a start with such a `source` or `trigger`, the model no longer has earlier advice. Gemini CLI's `auto` is
      not one: it fires before every request.
    words: [compact, clear, manual]
  async_hosts:
    doc: These hosts can run a hook without waiting for it.
    words: [claude-code, codex]
  machine_prompt:
    doc: A prompt that no person wrote. It starts no turn.
    patterns: ['\A\s*<task-notification>']
    matches: ["<task-notification>\n<task-id>"]
  deadline_seconds: {doc: "A hook gives up after this long.", value: 8}
  host_timeout_seconds: {doc: "A host is told to give up on a hook after this long.", value: 10}
  max_input_mb: {doc: "A larger hook input is dropped, and noted.", value: 64}
  max_catch_up_mb: {doc: "A hook reads at most this much of a transcript's end. The rest is for `import`.", value: 16}
  remembered_calls: {doc: "A conversation's latest calls that a hook knows to have a row.", value: 4000}
  remembered_entries: {doc: "A Gemini CLI conversation's latest calls that a hook can tell from repeats of them.", value: 10000}
  kept_conversations: {doc: "The latest conversations whose context is kept between hooks.", value: 200}
  rotate_errors_kb: {doc: "`hook-errors.jsonl` rotates at this size.", value: 32}
  recent_error_hours: {doc: "`doctor` counts a hook's error as a problem for this long.", value: 24}
  stale_check_kb: {doc: "Growth of the journal between two looks for a stale exam.", value: 64}
  poll_seconds: {doc: "How often the MCP server looks at the gates.", value: 0.5}
  max_settings_mb: {doc: "A larger settings file of a host is refused.", value: 8}
  notices:
    doc: What a connected host tells the person, once. The model does not see it.
    texts:
      open: "navin: the {learner} gate is open. To let it advise, run `{command}`."
      cut: "navin: `{switch}` was cut: {reason}. See `{command}`."
      cut for: too much of it was wrong
      stale: "navin: the {learner} exam is stale: {reason}. Run `{command}`."
