"""A project's own thresholds, in `.navin/specs/`. They are numbers only: no code is ever loaded from a project."""
