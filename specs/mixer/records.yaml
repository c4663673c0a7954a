kind: records
doc: The count tables of a head.
records:
  Table:
    doc: One count table.
    closed: true
    fields:
      weights: {type: list of real, doc: "Its weight in the mix, by how often a cell was seen."}
      cells: {type: map of map of amount, doc: The count of each label in each context.}
  Counts:
    doc: The `counts` of a head. A label is a class for the world model, and an action for the policy.
    schema: counts
    example: {classes: {ok: 3}, tables: {tool: {weights: [0.2], cells: {exec: {ok: 3}}}}}
    closed: true
    fields:
      classes: {type: map of count, doc: The training rows of each label.}
      tables: {type: map of Table, doc: The tables by name.}
