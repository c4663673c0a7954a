"""The path that hosts' settings name. The hooks themselves are in `navin.integrations.hooks`."""
