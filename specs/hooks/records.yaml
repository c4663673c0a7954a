kind: records
doc: The files of hooks.
records:
  HookError:
    doc: A line of `world/hook-errors.jsonl`. It holds nothing of the call.
    schema: hook-error
    example:
      {v: 1, ts: "2026-01-05T09:30:00.000Z", host: my-host, error: OSError, place: "disk.py:70",
       reason: No space left on device}
    version: 1
    fields:
      ts: {type: text, doc: When it happened.}
      host: {type: text, doc: Whose hook it was.}
      error: {type: text, doc: The kind of exception.}
      place: {type: text, doc: The file and line that raised it.}
      reason: {type: text, doc: "The system's or navin's own words, if there are any."}
