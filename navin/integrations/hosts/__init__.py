"""The agents that navin connects to. Each has a folder here and a spec in `specs/hosts/`, and is named nowhere else."""
