"""Reading a log file, and the log formats that belong to no host."""
