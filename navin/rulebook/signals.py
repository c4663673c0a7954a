"""A kind of line in a failed call's output, and what it means."""

import re
from collections.abc import Iterator
from functools import cached_property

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
        self.sources = sources  # the commands that alone print it

    @cached_property
    def _compiled(self) -> list[re.Pattern[str]]:
        # On first use: most calls succeed and need none of them.
        return [re.compile(pattern, re.MULTILINE) for pattern in self.patterns]

    def matches(self, text: str) -> Iterator[re.Match[str]]:
        return (match for pattern in self._compiled for match in pattern.finditer(text))
