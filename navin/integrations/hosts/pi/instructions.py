"""pi loads the first instruction file that a folder has, and a project's addition to its system prompt."""

from pathlib import Path

from navin.integrations.hosts.instructions import FirstFileLoader

_ADDITION = "APPEND_SYSTEM.md"


class HostLoader(FirstFileLoader):
    """Keeps personal lines in the project's addition to pi's system prompt."""

    def names(self) -> list[str]:
        return ["AGENTS.override.md", "AGENTS.md", "AGENTS.MD", "CLAUDE.md", "CLAUDE.MD"]

    def personal(self) -> list[Path]:
        own = self.checkout / ".pi" / _ADDITION
        would_hide_the_persons = not own.exists() and (self.user_folder / _ADDITION).exists()
        return [] if would_hide_the_persons else [own]

    def everywhere(self) -> Path:
        return self.loaded_in(self.user_folder)[0]
