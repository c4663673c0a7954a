kind: vocabulary
doc: Messages for the person who works with a connected host.
entries:
  notices:
    doc: The host shows each once. The model does not see them.
    texts:
      open: "navin: the {learner} has passed its tests and can now help your agent. To allow that, run `{command}`."
      cut: "navin: `{switch}` was switched off, because {reason}. For details, run `{command}`."
      cut for: too much of it was wrong
      stale: "navin: the {learner} is tested on old data: {reason}. To test it on newer data, run `{command}`."
      tracked: "navin: git tracks private files of the {learner}. To see how to mend that, run `{command}`."
