kind: vocabulary
doc: How much of a call's output is read.
entries:
  max_end_chars: {doc: "Characters read from each end of an output.", value: 4000}
  head_lines: {doc: "Lines read from the start of a failed call's output.", value: 4}
  tail_lines: {doc: "Lines read from its end.", value: 12}
  max_line_chars: {doc: "Characters read from one line of output.", value: 400}
  max_hidden_lines: {doc: "With the status hidden, a longer output is an answer and not an error.", value: 12}
