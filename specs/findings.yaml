kind: vocabulary
doc: How much evidence `navin scan` gives for a finding.
entries:
  max_examples: {doc: "Calls that a finding points to, from its latest sessions.", value: 5}
  max_shown_calls: {doc: "Calls that `--show` prints.", value: 20}
  max_shown_chars: {doc: "Characters that are printed of a call, of a line of its error or of an instruction.", value: 300}
  max_error_lines: {doc: "Lines of a call's error that are printed.", value: 3}
  max_sources: {doc: "Lines of the instructions that a finding points to.", value: 3}
  max_instruction_kb: {doc: "An instruction file is searched up to this size.", value: 1024}
  max_instruction_files: {doc: "Instruction files that are searched.", value: 500}
  min_path_parts: {doc: "An instruction may name a path by its last parts, if it gives this many.", value: 2}
  fix_source:
    doc: Where the fix of a finding comes from.
    terms:
      sessions: Sessions agree on a repair, and it is known to be harmless.
      catalogue: The catalogue of causes gives it.
