"""Finds a line of the person's own that already warns of a mistake.

A wrong match would keep a fix from the agent, so only plain wordings count.
"""

import re
from collections.abc import Iterator, Sequence

from navin.findings.finding import Finding
from navin.findings.mistakes import Mistake
from navin.fixes import search
from navin.fixes.passages import Document, Line, Passage
from navin.generated.fixes import prose as spec


def lines(documents: Sequence[Document], finding: Finding) -> Iterator[Line]:
    first = finding.said[0]
    if first.cause.warning:
        pattern = re.compile(first.cause.warning, re.IGNORECASE)
        for passage in (passage for document in documents for passage in document.passages):
            yield from (passage.line_at(found.start()) for found in pattern.finditer(passage.text))
    elif first.name and not first.cause.grouped:
        for passage in (own for document in documents for own in document.passages_with([first.name])):
            yield from _with_the_condition(passage, finding)
            yield from _against(passage, first)


def _with_the_condition(passage: Passage, finding: Finding) -> Iterator[Line]:
    """A line that names the command, and where or after what it works."""
    if passage.is_code or not finding.fix or any(own.how not in spec.CONDITIONS for own in finding.fix):
        return
    for start, end in passage.code:
        line = passage.line_at(start)
        prose = line.text.replace(passage.text[start:end], "")
        is_named = re.match(search.token(finding.said[0].name), passage.text[start:end])
        if is_named and all(search.cure(own).search(prose) for own in finding.fix):
            yield line


def _against(passage: Passage, mistake: Mistake) -> Iterator[Line]:
    """A command must stand whole in its code marks: `python drop.py` may be forbidden for other reasons."""
    if passage.is_code:
        return
    spellings = [mistake.command]
    if mistake.part:
        spellings = [mistake.part, f"{mistake.command} {mistake.part}"]
    spans = [span for span in passage.code if passage.text[slice(*span)].strip(" /") in spellings]
    if mistake.kind == "path":
        spans += [found.span() for found in re.finditer(search.token(mistake.name), passage.text)]
    for start, end in spans:
        before, after = passage.text[max(start - spec.MAX_LEADING_CHARS, 0) : start], passage.text[end:]
        is_forbidden = spec.FORBIDDING.search(before) and not spec.ONLY_SOMETIMES.search(after)
        if is_forbidden or spec.CONDEMNING.search(after):
            yield passage.line_at(start)
