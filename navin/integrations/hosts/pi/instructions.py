"""pi loads the first instruction file that a folder has, and a project's addition to its system prompt."""

from pathlib import Path

from navin.integrations.hosts.instructions import FirstFileLoader

_ADDITION = "APPEND_SYSTEM.md"


class HostLoader(FirstFileLoader):
    def names(self) -> list[str]:
        return ["AGENTS.override.md", "AGENTS.md", "AGENTS.MD", "CLAUDE.md", "CLAUDE.MD"]

    def personal(self) -> list[Path]:
        """A new one would hide the person's own."""
        own = self.checkout / ".pi" / _ADDITION
        return [own] * (own.exists() or not (self.user_folder / _ADDITION).exists())

    def everywhere(self) -> Path:
        return self.loaded_in(self.user_folder)[0]
