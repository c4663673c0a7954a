"""Finds the lines of a project's instructions that name what fails. They are searched, and never stored."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from navin.generated import findings as spec
from navin.generated.calls.tools import INSTRUCTION_FILES
from navin.instructions import block
from navin.instructions.files import Files
from navin.learners.world.findings import Finding
from navin.learners.world.mistakes import Mistake

_NOT_OWN = frozenset({"node_modules", "vendor", ".git", ".venv", ".navin", ".worktrees"})
_SPAN = re.compile(r"`([^`]+)`")
_COMMAND_START = r"(?:^|[;&|(]|\$ )\s*(?:\w+=\S*\s+)*"
_END = r"(?![\w-]|[.:]\w)"

Span = tuple[int, int]


class Line(NamedTuple):
    path: Path
    number: int
    text: str
    code: list[Span]  # the parts of it that are written as code


def instruction_files(files: Files) -> list[Path]:
    found = {path for pattern in INSTRUCTION_FILES for path in files.checkout.glob(pattern)}
    return sorted(
        (path for path in found if _NOT_OWN.isdisjoint(path.relative_to(files.checkout).parts)),
        key=lambda path: (len(path.parts), path.is_symlink(), path),
    )


def lines_in(path: Path, text: str) -> Iterator[Line]:
    """Without the lines that navin wrote."""
    in_block = False
    for number, whole in enumerate(block.lines_of(text), 1):
        line = whole.rstrip()
        if line.lstrip().startswith(("```", "~~~")):
            in_block = not in_block
        elif line and not block.entry_in(line):
            is_code = in_block or (line.startswith(("    ", "\t")) and "`" not in line)
            code = [(0, len(line))] if is_code else [span.span(1) for span in _SPAN.finditer(line)]
            yield Line(path, number, line, code)


def sources(lines: list[Line], finding: Finding) -> list[Line]:
    """A line that already gives the repair, or that warns against the mistake, is not its source."""
    cause = finding.mistakes[0].cause
    mistakes = [mistake for mistake in finding.mistakes if mistake.name]
    if cause.grouped or cause.safeguard:  # a line that names the command does not cause these
        mistakes = [mistake for mistake in mistakes if mistake.kind == cause.blames == "path"]
    if not mistakes:
        return []
    cures = [_cure(repair.how, repair.new) for repair in finding.repairs if repair.new]
    apart = [cure for cure in cures if not any(cure.search(mistake.name) for mistake in mistakes)]
    lines = [line for line in lines if not any(cure.search(line.text) for cure in apart)]
    found = [line for line in lines if any(mentions(line, mistake) for mistake in mistakes)]
    # Where the repair is a part of the failed command, what stood before it is at fault.
    if not found and apart != cures:
        found = [line for line in lines if _as_code(line, mistakes[0].name.split()[0])]
    return [line for line in found if not spec.AGAINST.search(line.text)]


def mentions(line: Line, mistake: Mistake) -> list[Span]:
    """Where a line names what failed. A path may be named by its last parts."""
    name = mistake.name
    if name.rpartition("/")[2].partition(" ")[0] not in line.text:
        return []
    if mistake.part and not options(line, mistake.part):
        return []
    whole = [(0, len(line.text))]
    if mistake.kind == "skill":
        called = _found(rf"(?<![\w/])/({re.escape(name)}){_END}", line, whole)
        return called + (_as_code(line, name) if re.search("(?i)skill|agent", line.text) else [])
    if mistake.kind in ("program", "command"):
        return _found(_COMMAND_START + _token(name), line, line.code)
    parts = name.split("/")
    ends = ["/".join(parts[at:]) for at in range(max(len(parts) - spec.MIN_PATH_PARTS, 0) + 1)]
    within = line.code if name.isalpha() else whole  # a plain word also stands in sentences
    return [span for end in ends for span in _found(_token(end), line, within)]


def options(line: Line, name: str) -> list[Span]:
    return _found(rf"(?<![\w-])({re.escape(name)})(?![\w-])", line, [(0, len(line.text))])


def _as_code(line: Line, word: str) -> list[Span]:
    return [(start, end) for start, end in line.code if line.text[start:end].strip() == word]


def _found(pattern: str, line: Line, within: list[Span]) -> list[Span]:
    return [
        (start + found.start(1), start + found.end(1))
        for start, end in within
        for found in re.finditer(pattern, line.text[start:end])
    ]


def _cure(how: str, name: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(name)}\b" if how == "folder" else _token(name))


def _token(name: str) -> str:
    return rf"(?<![\w./-])(?:\./)?({re.escape(name.removeprefix('./'))}){_END}"
