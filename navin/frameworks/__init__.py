"""navin in one line, for agent frameworks. Each module needs the extra of its name."""
