"""Learns what repaired a failure, from the difference between the failed call and one that soon did the same job."""
