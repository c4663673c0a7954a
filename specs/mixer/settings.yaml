kind: vocabulary
doc: What the heads of both learners share.
entries:
  lesson_rows: {doc: "A longer session or case is learned in parts of this size.", value: 500}
  max_cells: {doc: "A table with more contexts keeps the half that it saw most, so a training's memory has a ceiling.", value: 24000}
  score_places: {doc: "Decimal places of a score. Below them, two losses are equal.", value: 6}
  max_weight: {doc: "A stored head with a larger weight is damaged.", value: 100}
  max_count: {doc: "A stored head with a larger count is damaged.", value: 1000000000}
