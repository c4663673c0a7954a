kind: vocabulary
doc: What `navin fix` writes into an agent's instructions.
entries:
  max_block_lines: {doc: "navin adds no line to a block that has this many.", value: 10}
  max_line_chars: {doc: "The longest line that a person may type for the block.", value: 500}
  max_import_depth: {doc: "Hosts follow imports this many files deep.", value: 4}
  block:
    doc: The lines that make a marked block.
    texts: {begin: "<!-- navin:begin -->", heading: "## Mistakes to avoid", end: "<!-- navin:end -->"}
  common_file:
    doc: The file for shared lines when navin cannot tell which agents work on a project.
    texts: {name: AGENTS.md}
  text_suffixes:
    doc: A link or an import may lead navin to write only to a file with one of these endings.
    words: [.md, .mdc, .markdown, .txt, .cursorrules]
  action:
    doc: What `navin fix` can do about a finding.
    terms:
      mend: It puts the right name in place of the wrong one, in a line of the person's own.
      add: It adds a line to the marked block.
      remove: It removes a line of its own, whose cause is gone.
      dismiss: It never offers the finding again.
  left:
    doc: Why `navin fix` left a finding as it was.
    terms:
      refused: "These could not be written:"
      full: "There is no room for these:"
      no_file: "Here git would not ignore a personal file, or a new file would hide another, so use `navin fix --global` for these:"
      not_routine: "These need a look from you, or their ids after `--yes`:"
      no_fix: "navin knows no safe fix for these. At a terminal, `navin fix` lets you write a line of your own:"
      needs_a_person: "No line can fix these, so they are up to you:"
      changed: "These lines have been edited or deleted since, so they stay as they are:"
      declined: "You left these for now:"
      not_asked: "You stopped before these:"
      done: "These are dealt with already:"
  left_alone:
    doc: The same reasons, where one finding was asked for.
    texts:
      refused: "{detail}"
      no_file: git would not ignore a personal file here, or a new file would hide another; run `navin fix --global` in a terminal
      needs_a_person: no line in the instructions can fix this, so it is up to you
      changed: the line in {detail} has been edited or deleted since, so it stays as it is
      done: this is dealt with already
