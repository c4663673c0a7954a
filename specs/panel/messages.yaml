kind: vocabulary
doc: The words that the panel shows.
entries:
  confirmations:
    doc: These actions need a confirmation, and say this first.
    texts:
      freeze: Scores on a new frozen set cannot be compared with earlier ones.
      force: This checkpoint did not win its exam. It will be active all the same, until you roll it back.
      publish: Every project on this machine will be able to adopt this checkpoint.
