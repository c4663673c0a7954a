kind: results
doc: The result of `navin agi world set`.
results:
  SwitchedWorld:
    doc: A flag of the world model was set.
    extends: [Switched]
    fields:
      lines: {type: optional list of AdviceLine, doc: "After `advise on`, what the agent is told."}
