"""An instruction file as paragraphs and pieces of code, each with the headings and sentences that lead into it."""

import re
from bisect import bisect
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from navin.fixes import block, markdown
from navin.generated.fixes import prose as spec

Span = tuple[int, int]

_SENTENCE_END = re.compile(r"[.!?][*_]{0,2}\s|。|\n(?=\|)")
_STEP_END = re.compile(r"\n(?=[ \t]*+[#\r\n])")  # a comment in code is about the commands below it


class Line(NamedTuple):
    """One line of a passage."""

    passage: "Passage"
    number: int
    text: str
    start: int  # within its passage

    @property
    def path(self) -> Path:
        return self.passage.path


class Passage:
    """A heading, a paragraph or a piece of code. Its `leads` are the headings and sentences that introduce it."""

    def __init__(self, path: Path, part: markdown.Part, lines: list[str], leads: list["Passage"]) -> None:
        self.path, self.part, self.leads = path, part, leads
        self.headings = [lead for lead in leads if lead.part.kind == "heading"]
        self.text = "".join(lines)
        self._lines = [line.rstrip() for line in lines]
        self._starts = [0, *accumulate(map(len, lines))]

    @property
    def is_code(self) -> bool:
        return self.part.kind == "code"

    @cached_property
    def code(self) -> list[Span]:
        """The spans that may be a shell command."""
        if not self.is_code:
            return [found.span(1) for found in markdown.CODE_SPAN.finditer(self.text)]
        if self.part.label and self.part.label not in spec.SHELL_LABELS:
            return []
        return [(start, start + len(line)) for start, line in zip(self._starts, self._lines, strict=False)]

    def line_at(self, position: int) -> Line:
        at = bisect(self._starts, position) - 1
        return Line(self, self.part.lines[at] + 1, self._lines[at], self._starts[at])

    def warns_at(self, position: int) -> bool:
        """Whether the sentence there speaks against something, or stands in a list of such things."""
        return self._sentence_warns[bisect(self._sentences, position) - 1] or any(
            lead.announces_warnings for lead in self.leads
        )

    @cached_property
    def announces_warnings(self) -> bool:
        is_opening = self.part.kind == "heading" or self.text.rstrip().rstrip("*_").endswith(":")
        return is_opening and self._sentence_warns[-1]

    def may_warn(self, line: Line) -> bool:
        """Whether a warning is in any sentence that touches a line, or leads into it.

        Code and a table are taken whole.
        """
        if any(lead._has_warning for lead in self.leads):
            return True
        if self.is_code or "|" in line.text:
            return self._has_warning
        first, last = (
            bisect(self._sentences, at) - 1 for at in (line.start, line.start + len(line.text) - 1)
        )
        return any(self._sentence_warns[first : last + 1])

    @property
    def may_be_about_another_system(self) -> bool:
        return any(passage._names_a_system for passage in (self, *self.leads))

    @cached_property
    def _has_warning(self) -> bool:
        return any(self._sentence_warns)

    @cached_property
    def _names_a_system(self) -> bool:
        return bool(spec.OTHER_SYSTEM.search(self.text))

    @cached_property
    def _sentences(self) -> list[int]:
        """Where each sentence starts."""
        ends = _STEP_END if self.is_code else _SENTENCE_END
        return [0, *(found.end() for found in ends.finditer(self.text.rstrip()))]

    @cached_property
    def _sentence_warns(self) -> list[bool]:
        bounds = pairwise([*self._sentences, len(self.text)])
        return [bool(spec.AGAINST.search(self.text[start:end])) for start, end in bounds]


class Document:
    """An instruction file. It is parsed only once a word is found in it."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self._text = path, text

    def passages_with(self, words: Iterable[str]) -> list[Passage]:
        found = [word for word in words if word in self._text]
        return [own for own in self.passages if any(word in own.text for word in found)] if found else []

    def around(self, passage: Passage) -> list[Passage]:
        """All that may say when a passage holds: its own section, and the openings of those that it lies in."""
        sections = passage.headings
        inside = [own for own in self.passages if own.headings == sections[: len(own.headings)]]
        return [own for own in inside if own.part.kind != "heading" or own in sections]

    @cached_property
    def passages(self) -> list[Passage]:
        text = block.without_blocks(self._text)
        lines, passages = markdown.lines_of(text), []
        headings: list[Passage] = []
        openings: list[Passage] = []  # the latest paragraph at each depth of the lists that are open
        for part in markdown.parts(text):
            if part.kind == "heading":
                headings = [own for own in headings if own.part.depth < part.depth]
                openings = []
            elif part.kind == "code":
                openings = [own for own in openings if own.part.depth <= part.depth]
            else:
                openings = [own for own in openings if own.part.depth < part.depth]
            if part.kind != "item":
                passage = Passage(self.path, part, [lines[at] for at in part.lines], [*headings, *openings])
                passages.append(passage)
                if part.kind == "heading":
                    headings.append(passage)
                elif part.kind == "paragraph":
                    openings.append(passage)
        return passages
