"""Puts the right name in place of the wrong one in a person's own line, and back."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from navin.generated.fixes.records import Fix, Swap
from navin.instructions import block, search
from navin.instructions.search import Line, Span
from navin.learners.world.findings import Finding
from navin.storage.disk import digest_text

_NEXT_COMMAND = re.compile(r"[`;&|]|$")


def right_name(finding: Finding) -> str | None:
    """If one change of name is the whole repair."""
    if len(finding.repairs) != 1 or finding.report()["fix_from"] != "sessions":
        return None
    [repair], mistake = finding.repairs, finding.mistakes[0]
    if repair.how == "wrapper" and mistake.kind in ("program", "command"):
        return f"{repair.new} {mistake.name}"
    return repair.new if repair.how in ("instead", "replace") else None


def wrong_names(lines: list[Line], finding: Finding, checkout: Path) -> Iterator[tuple[Line, list[Span]]]:
    mistake, repair = finding.mistakes[0], finding.repairs[0]
    for line in search.sources(lines, finding):
        spans = sorted(search.mentions(line, mistake))
        if repair.how == "replace":
            spans = [
                span
                for span in search.options(line, repair.old or "")
                if any(_follows(line, one, span) for one in spans)
            ]
        elif mistake.kind == "path":  # the line may mean a file beside its own, or its project may be another
            beside = (line.path.parent / line.text[slice(*span)] for span in spans)
            spans = spans * (checkout in line.path.parents and not any(map(os.path.lexists, beside)))
        if spans:
            yield line, spans


def _follows(line: Line, command: Span, option: Span) -> bool:
    end = _NEXT_COMMAND.search(line.text, command[1])
    return bool(end and command[1] <= option[0] < end.start())


def mended(line: Line, spans: list[Span], finding: Finding, right: str) -> tuple[str, list[Swap]]:
    text, swaps, shift = line.text, [], 0
    for start, end in spans:
        old, new = line.text[start:end], right
        if finding.mistakes[0].kind == "path":  # as short as the line had it
            new = new.removeprefix(finding.mistakes[0].name.removesuffix(old))
        if line.text[:start].endswith("./"):
            start, old = start - 2, f"./{old}"
            new = f"./{new.removeprefix('./')}" if finding.mistakes[0].kind == "path" else new
        text = text[: start + shift] + new + text[end + shift :]
        swaps.append(Swap(column=start + shift, length=len(new), old=old))
        shift += len(new) - len(old)
    return text, swaps


def restored(text: str, fix: Fix) -> str | None:
    """None if the line has been changed since."""
    lines = block.lines_of(text)
    same = [at for at, line in enumerate(lines) if digest_text(line.rstrip()) == fix.digest]
    if not same:
        return None
    at = min(same, key=lambda at: abs(at + 1 - fix.number))
    for swap in reversed(fix.swaps):
        lines[at] = lines[at][: swap.column] + swap.old + lines[at][swap.column + swap.length :]
    return block.joined(text, lines)
