kind: vocabulary
doc: The clauses of the exam and of the A/B test, in plain words.
entries:
  conditions:
    doc: By rule and clause. Each says what must hold for the test to be passed, so a clause that stops it is put as its opposite.
    texts:
      "world.exam: rows < min_rows": The frozen set has enough calls to test on.
      "world.exam: loss > base_loss": It predicts no worse than a simple guess, by log-loss.
      "world.exam: loss <= base_loss * (1 - margin)": It predicts clearly better than that guess.
      "world.exam: wrong <= base_wrong": It gets no more calls wrong than that guess.
      "world.ab: warnings < min_warnings": It would have warned of enough calls.
      "world.ab: sessions < min_sessions": Those calls come from enough sessions.
      "world.ab: useless == 0": The frozen set has useless calls to spare.
      "world.ab: precision < regress_precision": Its warnings are right often enough to do no harm.
      "world.ab: precision >= min_precision": Its warnings are right often enough to help.
      "world.ab: spared_share >= min_spared": It would have spared enough of the useless calls.
      "policy.exam: steps < min_steps": The frozen set has enough steps of passed runs.
      "policy.exam: lead >= min_lead": Its accuracy is clearly ahead of a simple guess.
      "policy.exam: right >= base_right": It gets at least as many steps right as that guess,
      "policy.exam: loss < base_loss": and it has a lower log-loss.
      "policy.ab: suggestions < min_suggestions": It would have made enough suggestions.
      "policy.ab: precision < regress_precision": They are right often enough to do no harm.
      "policy.ab: precision < min_precision": They are right often enough to help.
      "policy.ab: coverage < min_coverage": It has a suggestion for enough of the steps.
      "policy.ab: lead < min_lead": Their precision is clearly ahead of always naming the most common action.
      "gate: suites_down > 0": No suite of cases does worse than the guess.
  leads:
    doc: The values that are one share minus another. They are shown in points, since a percentage would read as a share.
    words: [lead]
  comparators:
    doc: The words for each sign.
    texts: {"<": under, "<=": at most, ">": over, ">=": at least, "==": exactly, "!=": not}
