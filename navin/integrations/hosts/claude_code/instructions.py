"""Claude Code loads AGENTS.md only where it finds no CLAUDE.md, so a new CLAUDE.md or CLAUDE.local.md would hide it."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from navin.integrations.hosts.instructions import Loader, has_text, text_of
from navin.transcripts.logs.values import mapping

_OWN = ("CLAUDE.md", ".claude/CLAUDE.md")
_COMMON = ("AGENTS.md", ".claude/AGENTS.md")
_LOCAL = "CLAUDE.local.md"
# Rules load beside any of those, and hide none.
_SHARED_RULE = ".claude/rules/navin.md"
_PERSONAL_RULE = ".claude/rules/navin.local.md"
# An option of a built-in plug-in, whose id has changed between versions.
_CHOICE = re.compile(r'"instructionFiles"\s*:\s*"([\w-]+)"')


class HostLoader(Loader):
    """Chooses among CLAUDE.md, AGENTS.md and the rules folder, as Claude Code's settings allow."""

    def shared(self) -> list[Path]:
        names = list(_OWN) if self._has(_OWN) or not self._has(_COMMON) else []
        if self._loads_common:
            names += _COMMON
        return self._loaded([*names, _SHARED_RULE])

    def personal(self) -> list[Path]:
        hides_nothing = self._finds_own_from(self.checkout)
        return self._loaded([_LOCAL, _PERSONAL_RULE] if hides_nothing else [_PERSONAL_RULE])

    def everywhere(self) -> Path:
        return self.user_folder / "CLAUDE.md"

    def would_hide(self, new: Path) -> bool:
        is_own = new in [self.checkout / name for name in _OWN]
        return is_own and not self._has(_OWN) and self._has(_COMMON)

    @property
    def _loads_common(self) -> bool:
        """Whether AGENTS.md is loaded in every folder where sessions begin."""
        if self._choice in ("claude-md", "claude-md-and-agents-md"):
            return self._choice == "claude-md-and-agents-md"
        return not any(map(self._finds_own_from, [self.checkout, *self.starts]))

    def _has(self, names: Iterable[str]) -> bool:
        return any(has_text(self.checkout / name) for name in names)

    def _finds_own_from(self, start: Path) -> bool:
        paths = (folder / name for folder in (start, *start.parents) for name in (*_OWN, _LOCAL))
        return any(has_text(path) for path in paths if path.parent != self.user_folder)

    def _loaded(self, names: list[str]) -> list[Path]:
        paths = [] if self._choice == "managed-only" else [self.checkout / name for name in names]
        return [path for path in paths if not any(_matches(path, glob) for glob in self._excluded)]

    @cached_property
    def _choice(self) -> str:
        """The value of `instructionFiles`, which only a person's own settings can set."""
        found = _CHOICE.search(text_of(self.user_folder / self.host.user_hook_file))
        return found[1] if found else ""

    @cached_property
    def _excluded(self) -> list[str]:
        local = self.checkout / self.host.hook_file
        globs = []
        for file in (self.user_folder / self.host.user_hook_file, local.with_name("settings.json"), local):
            with suppress(ValueError, RecursionError):
                given = mapping(json.loads(text_of(file))).get("claudeMdExcludes")
                if isinstance(given, list):
                    globs += [glob for glob in given if isinstance(glob, str)]
        return globs


def _matches(path: Path, glob: str) -> bool:
    """A `*` also matches a slash here, so at worst a file that loads is passed over."""
    return any(fnmatchcase(path.as_posix(), form) for form in (glob, glob.replace("/**/", "/")))
