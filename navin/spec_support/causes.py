"""A known cause of failure, and the lines of output that show it. `codegen/meta_schema.yaml` explains each field."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Generic, TypeVar

C = TypeVar("C", bound=str)  # the classes of a call


class Signal:
    """A pattern, which is compiled only once a text holds one of its clues. A hook cannot wait for hundreds."""

    def __init__(
        self, pattern: str, clues: tuple[str, ...], for_tools: bool = False, when: str | None = None
    ) -> None:
        self.pattern, self.clues, self.for_tools, self.when = pattern, clues, for_tools, when

    def matches(self, text: str, lowered: str) -> Iterator[re.Match[str]]:
        for clue in self.clues:
            if clue in lowered:
                return self._compiled.finditer(text)
        return iter(())

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.MULTILINE)


class Cause(Generic[C]):
    """One entry of the catalogue: a reason why calls fail, how to recognise it, and what to say of it."""

    def __init__(
        self,
        id: str,
        cls: C,
        text: str,
        fix: str | None = None,
        line: str | None = None,
        only_if_named: bool = False,
        warning: str = "",
        scope: str = "project",
        reported: str = "always",
        grouped: bool = False,
        by_message: bool = False,
        only_describes: bool = False,
        formerly: tuple[str, ...] = (),
        safeguard: bool = False,
        needs_a_person: bool = False,
        blames: str | None = None,
        narrowed_by: str | None = None,
        found: str = "alone",
        sources: tuple[str, ...] = (),
        when: str | None = None,
        forms: Mapping[str, Signal] = {},
        form_fixes: Mapping[str, str] = {},
        signals: tuple[Signal, ...] = (),
    ) -> None:
        self.id = id
        self.cls = cls
        self.text = text
        self.fix = fix
        self.line = line or fix
        self.only_if_named = only_if_named
        self.warning = warning
        self.scope = scope
        self.reported = reported
        self.grouped = grouped
        self.by_message = by_message
        self.only_describes = only_describes
        self.formerly = formerly
        self.safeguard = safeguard
        self.needs_a_person = needs_a_person
        self.blames = blames
        self.narrowed_by = narrowed_by
        self.found = found
        self.sources = sources
        self.when = when
        self.forms = forms
        self.form_fixes = form_fixes
        self.signals = signals
