kind: vocabulary
doc: Limits on the policy's suggestions.
entries:
  live_window: {doc: "The latest confident suggestions that the kill switch looks at.", value: 30}
  max_avoided: {doc: "Actions named as ones to avoid.", value: 1}
  max_chars: {doc: "The longest suggestion.", value: 400}
