kind: vocabulary
doc: The words that the panel shows.
entries:
  passing:
    doc: The verdicts that the gate asks for.
    texts: {exam: up, ab: gain}
  confirmations:
    doc: These actions need a confirmation, and say this first.
    texts:
      freeze: Scores on a new frozen set cannot be compared with earlier ones.
      force: This adapter did not win its exam. It will serve all the same, until you roll it back.
      publish: Every project on this machine will be able to adopt this adapter.
