"""Regular expressions that are compiled on first use. A hook lives for one call, and needs few of them."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

_METHODS = ("search", "match", "fullmatch", "findall", "finditer", "sub")


class Pattern:
    def __init__(self, source: str, flags: int = 0) -> None:
        self.pattern, self._flags = source, flags

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        compiled = re.compile(self.pattern, self._flags)
        # From now on a call goes straight to the compiled pattern.
        vars(self).update((name, getattr(compiled, name)) for name in _METHODS)
        return compiled

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)

    def match(self, text: str) -> re.Match[str] | None:
        return self._compiled.match(text)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._compiled.fullmatch(text)

    def findall(self, text: str) -> list[str]:
        return self._compiled.findall(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._compiled.finditer(text)

    def sub(self, replacement: str | Callable[[re.Match[str]], str], text: str) -> str:
        return self._compiled.sub(replacement, text)
