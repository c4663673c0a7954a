"""What the generated code stands on: exact numbers, evidence, and the types of flags and signals."""
