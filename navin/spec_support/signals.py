"""A kind of line in a failed call's output, and what it means."""

import re
from collections.abc import Iterator
from typing import Generic, TypeVar

from navin.spec_support.patterns import lazy_pattern

C = TypeVar("C", bound=str)  # the classes of a call


class Signal(Generic[C]):
    def __init__(
        self, cls: C, patterns: list[str], blames: str | None = None, sources: tuple[str, ...] = ()
    ) -> None:
        self.cls, self.patterns, self.blames = cls, patterns, blames
        self._compiled = [lazy_pattern(pattern, re.MULTILINE) for pattern in patterns]
        self.sources = sources  # the commands that alone print it

    def occurs_in(self, text: str) -> bool:
        return any(pattern.search(text) for pattern in self._compiled)

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        return (match for pattern in self._compiled for match in pattern.finditer(text))
