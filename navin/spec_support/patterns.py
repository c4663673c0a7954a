"""Regular expressions that are compiled on first use. A hook lives for one call, and needs few of them."""

import re
from typing import cast


class _Uncompiled:
    """Stands in for a pattern, and compiles it at its first use."""

    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> object:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # from now on a call goes straight to the compiled pattern
        return found


class _Clued:
    """A pattern whose every match holds one of some clues. Most texts hold none, which is far quicker to see."""

    def __init__(self, pattern: str, clues: tuple[str, ...]) -> None:
        self.pattern, self._clues, self._lazy = pattern, clues, lazy_pattern(pattern)

    def __getattr__(self, name: str) -> object:
        return getattr(self._lazy, name)

    def search(self, text: str) -> re.Match[str] | None:
        return self._lazy.search(text) if any(map(text.lower().__contains__, self._clues)) else None


def lazy_pattern(pattern: str, flags: int = 0, clues: tuple[str, ...] = ()) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Clued(pattern, clues) if clues else _Uncompiled(pattern, flags))
