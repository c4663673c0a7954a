"""Claude Code loads AGENTS.md only where it finds no CLAUDE.md, so a new CLAUDE.md or CLAUDE.local.md would hide it."""

from pathlib import Path

from navin.integrations.hosts.instructions import Loader, has_text

_OWN, _COMMON = ("CLAUDE.md", ".claude/CLAUDE.md"), ("AGENTS.md", ".claude/AGENTS.md")
_LOCAL, _RULE = "CLAUDE.local.md", ".claude/rules/navin.local.md"


class HostLoader(Loader):
    def shared(self) -> list[Path]:
        names = _OWN if self._finds(*_OWN, _LOCAL) else _COMMON if self._finds(*_COMMON) else _OWN + _COMMON
        return [self.checkout / name for name in names]

    def personal(self) -> list[Path]:
        return [self.checkout / name for name in [_LOCAL] * self._finds(*_OWN, _LOCAL) + [_RULE]]

    def everywhere(self) -> Path:
        return self.user_folder / "CLAUDE.md"

    def _finds(self, *names: str) -> bool:
        paths = (folder / name for folder in (self.checkout, *self.checkout.parents) for name in names)
        return any(has_text(path) for path in paths if path.parent != self.user_folder)
