"""What the generated code stands on: exact numbers, evidence, and the types of flags, rules and hosts."""
