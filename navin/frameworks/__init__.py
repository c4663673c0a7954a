"""The public names of the framework adapters. Each module needs the extra of its name."""
