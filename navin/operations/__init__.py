"""Everything that a person can ask for. Each operation returns a result of `specs/results/`, or raises a Refusal."""
