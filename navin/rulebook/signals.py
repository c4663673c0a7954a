"""A kind of line in a failed call's output, and what it means."""

from __future__ import annotations

import re
from collections.abc import Iterator

from navin.lean import TYPE_CHECKING
from navin.rulebook.patterns import Pattern

if TYPE_CHECKING:
    from navin.generated.calls.classes import CallClass, SubjectKind


class Signal:
    def __init__(
        self,
        cls: CallClass,
        patterns: list[str],
        blames: SubjectKind | None = None,
        sources: tuple[str, ...] = (),
    ) -> None:
        self.cls, self.patterns, self.blames = cls, patterns, blames
        self._compiled = [Pattern(pattern, re.MULTILINE) for pattern in patterns]
        self.sources = sources  # the commands that alone print it

    def occurs_in(self, text: str) -> bool:
        return any(pattern.search(text) for pattern in self._compiled)

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        return (match for pattern in self._compiled for match in pattern.finditer(text))
