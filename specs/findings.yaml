kind: vocabulary
doc: How `navin scan` groups and ranks findings, and how much evidence it gives for each.
entries:
  max_examples: {doc: "Calls that a finding points to, from its latest sessions.", value: 5}
  max_shown_calls: {doc: "Calls that `--show` prints.", value: 20}
  max_shown_chars: {doc: "Characters that are printed of a call, of a line of its error or of an instruction.", value: 300}
  max_error_lines: {doc: "Lines of a call's error that are printed.", value: 3}
  max_sources: {doc: "Lines of the instructions that a finding points to.", value: 3}
  max_instruction_kb: {doc: "An instruction file is searched up to this size.", value: 1024}
  max_instruction_files: {doc: "Instruction files that are searched.", value: 500}
  min_path_parts: {doc: "An instruction may name a path by its last parts, if it gives this many.", value: 2}
  max_messages: {doc: "Wordings of its message that a finding shows, the commonest first.", value: 3}
  cost_half_life: {doc: "Findings are ranked by their failed calls. A call counts half once this many sessions have begun since.", value: 20}
  min_alias_sessions: {doc: "Sessions of a finding that must have had another id, for that id to still name it.", value: 2}
  min_noise_sessions: {doc: "A line is not why a command failed, if that command also printed it and worked in this many sessions.", value: 2}
  min_variants: {doc: "Messages that must differ in one word alone, for that word to count as a name.", value: 3}
  min_suspicion: {doc: "Of several commands that may have printed a message, one is named if it gets that at least this share as often as the likeliest.", value: 0.5}
  any_spelling:
    doc: These causes make one finding of all the spellings of a program, such as `python` and `python3`.
    words: [missing-module, missing-python-tool]
  split_by_name:
    doc: The message of these causes names what is missing, so failures with different names are never one finding.
    words: [missing-path, missing-program, unknown-skill, unavailable-tool]
  shown_by_sessions:
    doc: The cause that a failure gets, whatever its message, if the history shows this of it.
    texts: {worked from the top: wrong-folder}
  shown_by_checkout:
    doc: The cause of what the project's files can confirm or refute.
    texts: {missing target: unknown-command, large file: file-too-large}
  fix_source:
    doc: Where the fix of a finding comes from.
    terms:
      sessions: Sessions agree on a repair, and it is known to be harmless.
      checkout: The project's files hold what was meant.
      catalogue: The catalogue of causes gives it.
