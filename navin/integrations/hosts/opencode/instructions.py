"""OpenCode loads AGENTS.md, or else CLAUDE.md or CONTEXT.md. It has no personal file, so navin's plug-in adds one."""

from pathlib import Path

from navin.integrations.hosts.instructions import FirstFileLoader, has_text

_PERSONAL = ".opencode/navin.local.md"  # as `plugin.js` names it


class HostLoader(FirstFileLoader):
    """Offers a personal file only where navin's plug-in is there to load it."""

    def names(self) -> list[str]:
        return ["AGENTS.md", "CLAUDE.md", "CONTEXT.md"]

    def personal(self) -> list[Path]:
        plugins = self.checkout / self.host.hook_file, self.user_folder / self.host.user_hook_file
        return [self.checkout / _PERSONAL] if any(map(has_text, plugins)) else []

    def everywhere(self) -> Path:
        """A new file of its own would hide the one that it borrows."""
        own = self.user_folder / "AGENTS.md"
        borrowed = Path.home() / ".claude/CLAUDE.md"
        return borrowed if has_text(borrowed) and not own.exists() else own
