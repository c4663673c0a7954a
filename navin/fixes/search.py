"""Finds the lines of a project's instructions that prescribe what fails. They are searched, and never stored."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from navin.findings.finding import Finding
from navin.findings.mistakes import Mistake
from navin.fixes.files import Files
from navin.fixes.passages import Document, Line, Passage, Span
from navin.generated.calls.tools import INSTRUCTION_FILES
from navin.generated.findings import MIN_PATH_PARTS
from navin.generated.fixes import prose as spec

_NOT_OWN = frozenset({"node_modules", "vendor", ".git", ".venv", ".navin", ".worktrees"})
_END = r"(?![\w-]|[.:]\w)"
_NOT_RUN = re.compile(r""""[^"]*+"|'[^']*+'|(?<!\S)#.*""")  # quoted words and comments
_ONE_COMMAND = re.compile(r"[^;&|]++")
_BEFORE_PROGRAM = re.compile(r"\s*+(?:[$>%] ++|\()?(?:\w++=\S*+\s++)*")
_NOT_ARGUMENTS = re.compile(r"[:=/@]| *+[=~!]| *+[<>]=| ++[<>v]? ?\d++(?:[.+]|\s*+\Z)")  # a key, or a version


class Mention(NamedTuple):
    """A place where a passage names what failed. Its positions count from the start of the passage."""

    name: Span
    within: Span  # the whole command, or the name again
    marks: Span | None = None  # the code that holds it


def instruction_files(files: Files) -> list[Path]:
    found = {path for pattern in INSTRUCTION_FILES for path in files.checkout.glob(pattern)}
    return sorted(
        (path for path in found if _NOT_OWN.isdisjoint(path.relative_to(files.checkout).parts)),
        key=lambda path: (len(path.parts), path.is_symlink(), path),
    )


def sources(documents: Sequence[Document], finding: Finding) -> dict[Line, list[Mention]]:
    """The lines that prescribe what fails.

    One that already gives the repair, or that warns against the mistake, is not its source.
    """
    cause = finding.mistakes[0].cause
    mistakes = [mistake for mistake in finding.said if mistake.name]
    if cause.grouped or cause.safeguard:  # a line that names the command does not cause these
        mistakes = [mistake for mistake in mistakes if mistake.kind == cause.blames == "path"]
    if not mistakes or not (finding.is_proven or finding.fix):  # a call that mostly works may be prescribed
        return {}
    cures = [_cure(repair.how, repair.new) for repair in finding.repairs if repair.new]
    apart = [cure for cure in cures if not any(cure.search(mistake.name) for mistake in mistakes)]
    program = mistakes[0].name.split()[0]
    words = [program, *(mistake.name.rpartition("/")[2].partition(" ")[0] for mistake in mistakes)]
    passages = [passage for document in documents for passage in document.passages_with(words)]
    found = [
        (own, mention) for own in passages for mistake in mistakes for mention in _mentions(own, mistake)
    ]
    # Where the repair is a part of the failed command, what stood before it is at fault.
    if not found and apart != cures:
        found = [(own, mention) for own in passages for mention in _prescribed_words(own, program)]
    by_line: dict[Line, list[Mention]] = {}
    for passage, mention in found:
        if not passage.warns_at(mention.name[0]):
            by_line.setdefault(passage.line_at(mention.name[0]), []).append(mention)
    return {
        line: sorted(mentions)
        for line, mentions in by_line.items()
        if not any(cure.search(line.text) for cure in apart)
    }


def holds(text: str, name: str) -> bool:
    return bool(re.search(_token(name), text))


def options(passage: Passage, name: str, within: Span) -> list[Span]:
    pattern = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
    return [found.span() for found in pattern.finditer(passage.text, *within)]


def words_before(passage: Passage, marks: Span) -> str:
    """The words just before a piece of code in a sentence."""
    opening = marks[0] - 1
    return passage.text[max(opening - spec.MAX_LEADING_CHARS, 0) : opening]


def is_one_word(passage: Passage, marks: Span) -> bool:
    """`python` alone may as well be a language, a commit's scope or a folder."""
    text = passage.text[slice(*marks)].strip()
    return not passage.is_code and " " not in text and "/" not in text


def _mentions(passage: Passage, mistake: Mistake) -> list[Mention]:
    """Where a passage names what failed. A path may be named by its last parts."""
    name, whole = mistake.name, (0, len(passage.text))
    if mistake.kind in ("program", "command"):
        commands = _commands(passage, name)
        return [own for own in commands if not mistake.part or options(passage, mistake.part, own.within)]
    if mistake.part and not options(passage, mistake.part, whole):
        return []
    if mistake.kind == "skill":
        called = _found(rf"(?<![\w/])/({re.escape(name)}){_END}", passage, [whole])
        return called + (_words(passage, name) if re.search("(?i)skill|agent", passage.text) else [])
    parts = name.split("/")
    ends = ["/".join(parts[at:]) for at in range(max(len(parts) - MIN_PATH_PARTS, 0) + 1)]
    within = passage.code if name.isalpha() else [whole]  # a plain word also stands in sentences
    return [mention for end in ends for mention in _found(_token(end), passage, within)]


def _commands(passage: Passage, name: str) -> Iterator[Mention]:
    """The commands in a passage that start with some words."""
    wanted = re.compile(_token(name))
    for marks in passage.code:
        code = passage.text[slice(*marks)]
        if not wanted.search(code) or (is_one_word(passage, marks) and not _is_prescribed(passage, marks)):
            continue
        offset = marks[0]
        plain = _NOT_RUN.sub(lambda found: "_" * len(found[0]), code).replace("$(", ";;")
        for command in _ONE_COMMAND.finditer(plain):
            before = _BEFORE_PROGRAM.match(plain, *command.span())
            found = before and wanted.match(plain, before.end(), command.end())
            if found and not _NOT_ARGUMENTS.match(plain, found.end(), command.end()):
                name_span = offset + found.start(1), offset + found.end(1)
                yield Mention(name_span, (offset + found.start(), offset + command.end()), marks)


def _words(passage: Passage, word: str) -> list[Mention]:
    return [Mention(span, span, span) for span in passage.code if passage.text[slice(*span)].strip() == word]


def _prescribed_words(passage: Passage, word: str) -> list[Mention]:
    return [own for own in _words(passage, word) if passage.is_code or _is_prescribed(passage, own.name)]


def _is_prescribed(passage: Passage, marks: Span) -> bool:
    return bool(spec.PRESCRIBING.search(words_before(passage, marks)))


def _found(pattern: str, passage: Passage, within: list[Span]) -> list[Mention]:
    compiled = re.compile(pattern)
    spans = (found.span(1) for span in within for found in compiled.finditer(passage.text, *span))
    return [Mention(span, span) for span in spans]


def _cure(how: str, name: str) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(name)}\b" if how == "folder" else _token(name))


def _token(name: str) -> str:
    return rf"(?<![\w./-])(?:\./)?({re.escape(name.removeprefix('./'))}){_END}"
