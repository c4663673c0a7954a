"""The arithmetic that the heads of both learners share."""
