"""Copilot CLI loads every instruction file that it knows, also those of other agents."""

from pathlib import Path

from navin.integrations.hosts.instructions import Loader

_SHARED = ("AGENTS.md", ".github/copilot-instructions.md", "CLAUDE.md", "GEMINI.md")


class HostLoader(Loader):
    """Lists Copilot CLI's files. None of them hides another."""

    borrows = True

    def shared(self) -> list[Path]:
        return [self.checkout / name for name in _SHARED]

    def personal(self) -> list[Path]:
        return [self.checkout / ".github/instructions/navin.local.instructions.md"]

    def everywhere(self) -> Path:
        return self.user_folder / "copilot-instructions.md"
