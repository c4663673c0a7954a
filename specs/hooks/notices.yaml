kind: vocabulary
doc: Messages for the person who works with a connected host.
entries:
  notices:
    doc: The host shows each once. The model does not see them.
    texts:
      open: "navin: the {learner} has passed its tests and can now help your agent. To allow that, run `{command}`."
      cut: "navin: `{switch}` was switched off, because {reason}. For details, run `{command}`."
      cut for: too much of it was wrong
      freeze: "navin: the {learner} is tested on cases that have changed. To test it on today's, run `{command}`."
      approve: "navin: on your newer sessions, the {learner} passes its tests and has new advice for your agent. To see it and decide, run `{command}`."
      paused: "navin: `{switch}` is paused until the {learner} passes its tests again. For details, run `{command}`."
      tracked: "navin: git tracks private files of the {learner}. To see how to mend that, run `{command}`."
