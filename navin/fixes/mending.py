"""Puts the right name in place of the wrong one in a person's own line, and back.

navin cannot read prose, so it leaves every line whose meaning is in doubt.
"""

import os
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from navin.calls.repairs.jobs import job_of
from navin.findings import harm, targets
from navin.findings.finding import Finding
from navin.findings.wording import is_whole_wrapper, whole, whole_command
from navin.fixes import markdown, search
from navin.fixes.passages import Line, Passage, Span
from navin.fixes.search import Mention
from navin.generated.fixes import prose as spec
from navin.generated.fixes.records import Fix, Swap
from navin.generated.world.harmless import CHECKING_JOBS
from navin.storage.disk import digest_text

_NEXT_WORD = re.compile(r"`[*_]*+\s++\w")
_MORE_OF_THE_PATH = re.compile(r"[/\\][\w*]|[*{]")


class Mend(NamedTuple):
    """The correction of one line of a person's own."""

    line: Line
    text: str  # as it would read
    swaps: list[Swap]
    needs_a_look: bool  # it is only made at a terminal or on the page


def mends(sources: Mapping[Line, list[Mention]], finding: Finding, checkout: Path) -> Iterator[Mend]:
    right = _right_name(finding)
    if right is None:
        return

    @cache
    def is_in_doubt(passage: Passage) -> bool:
        is_elsewhere = finding.scope == "machine" and passage.may_be_about_another_system
        return is_elsewhere or (not passage.is_code and search.holds(passage.text, right))

    for line, mentions in sources.items():
        if len(line.text) > spec.MAX_MENDED_CHARS or line.passage.may_warn(line) or is_in_doubt(line.passage):
            continue
        if spans := _wrong_names(line, mentions, finding, checkout):
            text, swaps = _replaced(line, spans, right, finding.said[0].kind == "path")
            yield Mend(line, text, swaps, not _is_certain(finding, [line.path.parent, checkout]))


def position(text: str, fix: Fix) -> int | None:
    """Where a mended line stands. None if it has been changed since, even if a line of the person's reads the same."""
    same = copies(text, fix.digest)
    return min(same, key=lambda at: abs(at + 1 - fix.number)) if len(same) > fix.copies else None


def copies(text: str, digest: str) -> list[int]:
    return [at for at, line in enumerate(markdown.lines_of(text)) if digest_text(line.rstrip()) == digest]


def restored(text: str, fix: Fix) -> str | None:
    at, lines = position(text, fix), markdown.lines_of(text)
    if at is None:
        return None
    for swap in reversed(fix.swaps):
        lines[at] = lines[at][: swap.column] + swap.old + lines[at][swap.column + swap.length :]
    return markdown.joined(text, lines)


def _right_name(finding: Finding) -> str | None:
    """The name to put in place of the wrong one, if that is the whole fix wherever the wrong one stands."""
    if len(finding.fix) != 1:
        return None
    [repair], mistake = finding.fix, finding.said[0]
    if mistake.kind == "path":
        return repair.new if repair.how == "instead" and not finding.names_an_ignored_path else None
    if mistake.kind not in ("program", "command"):
        return None
    if repair.how == "replace":
        return repair.new
    # A module that one script lacks says nothing of the other commands of its program.
    if mistake.kind == "program" and mistake.cause.id not in spec.PROGRAM_CAUSES:
        return None
    if repair.how == "wrapper" and is_whole_wrapper(repair):
        return f"{whole(repair)} {mistake.name}"
    return whole_command(mistake, repair) if repair.how == "instead" else None


def _wrong_names(line: Line, mentions: list[Mention], finding: Finding, checkout: Path) -> list[Span]:
    mistake, repair, passage = finding.said[0], finding.fix[0], line.passage
    if mistake.kind == "path":
        # The line may mean a file beside its own, or its project may be another.
        exists = any(os.path.lexists(folder / mistake.name) for folder in (line.path.parent, checkout))
        if exists or checkout not in line.path.parents:
            return []
        return [own.name for own in mentions if _is_whole_path(passage, own.name, mistake.name)]
    commands = [own for own in mentions if passage.text[slice(*own.name)] == mistake.name]
    commands = [own for own in commands if own.marks and _is_given_to_run(passage, own.marks)]
    if repair.how == "replace":
        spans = [span for own in commands for span in search.options(passage, repair.old or "", own.within)]
    else:
        spans = [(own.within[0], own.name[1]) for own in commands]
    return [span for span in spans if span[1] <= line.start + len(line.text)]


def _is_whole_path(passage: Passage, span: Span, path: str) -> bool:
    return passage.text[slice(*span)] == path and not _MORE_OF_THE_PATH.match(passage.text, span[1])


def _is_given_to_run(passage: Passage, marks: Span) -> bool:
    """Whether a command is there to be run. A sentence may also only speak about it, in any language."""
    if passage.is_code:
        return bool(passage.part.label) or " " in passage.text[slice(*marks)].strip()
    before = search.words_before(passage, marks)
    if search.is_one_word(passage, marks):
        return bool(spec.RUNNING.search(before))
    is_listed = spec.LISTING.search(before) and not _NEXT_WORD.match(passage.text, marks[1])
    return bool(is_listed or spec.PRESCRIBING.search(before))


def _replaced(line: Line, spans: list[Span], right: str, is_path: bool) -> tuple[str, list[Swap]]:
    new = right.removeprefix("./") if is_path else right
    text, swaps, done = "", [], 0
    for start, end in spans:
        start, end = start - line.start, end - line.start
        text += line.text[done:start]
        swaps.append(Swap(column=len(text), length=len(new), old=line.text[start:end]))
        text += new
        done = end
    return text + line.text[done:], swaps


def _is_certain(finding: Finding, folders: list[Path]) -> bool:
    """Whether a mend only respells, or replaces a missing target by one that exists and only checks."""
    mistake, repair = finding.said[0], finding.fix[0]
    if harm.respells(mistake, repair):
        return True
    new = repair.new or ""
    is_check = repair.how == "instead" and job_of(new) in CHECKING_JOBS
    return is_check and targets.exists(new, folders) and not targets.exists(mistake.name, folders)
