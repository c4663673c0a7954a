"""Finds the lines of a project's instructions that name what fails. They are searched, and never stored."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from navin.generated import findings as spec
from navin.generated.calls.tools import INSTRUCTION_FILES
from navin.learners.world.findings import Finding
from navin.learners.world.wording import Mistake
from navin.storage import disk

_NOT_OWN = frozenset({"node_modules", "vendor", ".git", ".venv", ".navin", ".worktrees"})
_SPAN = re.compile(r"`([^`]+)`")
_IMPORT = re.compile(r"(?:^|\s)@([\w./-]+\.md)\b")
_COMMAND_START = r"(?:^|[;&|(]|\$ )\s*(?:\w+=\S*\s+)*"
_END = r"(?![\w-]|[.:]\w)"


class Line(NamedTuple):
    path: str
    number: int
    text: str
    code: list[str]  # the parts of it that are written as code


class Instructions:
    def __init__(self, project: Path) -> None:
        self._lines = list(_lines(project))

    def sources(self, finding: Finding) -> list[Line]:
        """A line that already gives the repair, or that warns against the mistake, is not its source."""
        cause = finding.mistakes[0].cause
        mistakes = [mistake for mistake in finding.mistakes if mistake.name]
        if cause.grouped or cause.safeguard:  # a line that names the command does not cause these
            mistakes = [mistake for mistake in mistakes if mistake.kind == cause.blames == "path"]
        if not mistakes:
            return []
        cures = [_cure(repair.how, repair.new) for repair in finding.repairs if repair.new]
        apart = [cure for cure in cures if not any(cure.search(mistake.name) for mistake in mistakes)]
        lines = [line for line in self._lines if not any(cure.search(line.text) for cure in apart)]
        found = [line for line in lines if any(_names(line, mistake) for mistake in mistakes)]
        # Where the repair is a part of the failed command, what stood before it is at fault.
        if not found and apart != cures:
            found = [line for line in lines if mistakes[0].name.split()[0] in line.code]
        return list(islice((line for line in found if not spec.AGAINST.search(line.text)), spec.MAX_SOURCES))


def _cure(how: str, name: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(name)}\b" if how == "folder" else _token(name))


def _token(name: str) -> str:
    return rf"(?<![\w./-])(?:\./)?{re.escape(name.removeprefix('./'))}{_END}"


def _names(line: Line, mistake: Mistake) -> bool:
    name = mistake.name
    if name.rpartition("/")[2].partition(" ")[0] not in line.text:
        return False
    if mistake.part and not re.search(rf"(?<![\w-]){re.escape(mistake.part)}(?![\w-])", line.text):
        return False
    if mistake.kind == "skill":
        return bool(
            re.search(rf"(?<![\w/])/{re.escape(name)}{_END}", line.text)
            or (name in line.code and re.search("(?i)skill|agent", line.text))
        )
    if mistake.kind in ("program", "command"):
        return any(re.search(_COMMAND_START + _token(name), code) for code in line.code)
    parts = name.split("/")
    ends = ["/".join(parts[at:]) for at in range(max(len(parts) - spec.MIN_PATH_PARTS, 0) + 1)]
    texts = line.code if name.isalpha() else [line.text]  # a plain word also stands in sentences
    return any(re.search(_token(end), text) for end in ends for text in texts)


def _lines(project: Path) -> Iterator[Line]:
    found = {path for pattern in INSTRUCTION_FILES for path in project.glob(pattern)}
    waiting = sorted(
        (path for path in found if _NOT_OWN.isdisjoint(path.relative_to(project).parts)),
        key=lambda path: (len(path.parts), path.is_symlink(), path),
    )
    seen: set[Path] = set()
    while waiting and len(seen) < spec.MAX_INSTRUCTION_FILES:
        path = waiting.pop(0)
        with suppress(OSError, RuntimeError):  # the latter for links that form a loop
            # A link or an import that came with a clone must not show a file from elsewhere.
            if (real := path.resolve()) in seen or not real.is_relative_to(project.resolve()):
                continue
            seen.add(real)
            with disk.open_regular(real) as file:
                text = file.read(spec.MAX_INSTRUCTION_KB * 1024).decode("utf-8-sig", "replace")
            waiting += [path.parent / name for name in _IMPORT.findall(text)]
            yield from _numbered(real.relative_to(project.resolve()).as_posix(), text)


def _numbered(path: str, text: str) -> Iterator[Line]:
    in_block = False
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if line.lstrip().startswith(("```", "~~~")):
            in_block = not in_block
        elif line.strip():
            is_code = in_block or (line.startswith(("    ", "\t")) and "`" not in line)
            yield Line(path, number, line.strip(), [line.strip()] if is_code else _SPAN.findall(line))
