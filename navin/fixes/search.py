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
from navin.generated.checkout import FOREIGN_FOLDERS
from navin.generated.findings import MIN_PATH_PARTS
from navin.generated.fixes import prose as spec
from navin.generated.world.records import Repair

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
        (path for path in found if FOREIGN_FOLDERS.isdisjoint(path.relative_to(files.checkout).parts)),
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
    cures = [cure(repair) for repair in (*finding.repairs, *finding.fix) if repair.new]
    apart = [own for own in cures if not any(own.search(mistake.name) for mistake in mistakes)]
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
    right = {own for own in dict(found) if _gives_the_condition(own, documents, finding)}
    for passage, mention in found:
        if not (passage in right or passage.warns_at(mention.name[0])):
            by_line.setdefault(passage.line_at(mention.name[0]), []).append(mention)
    return {
        line: sorted(mentions)
        for line, mentions in by_line.items()
        if not any(own.search(line.text) for own in apart)
    }


def _gives_the_condition(passage: Passage, documents: Sequence[Document], finding: Finding) -> bool:
    """Whether the text around a command, or the place of its file, says where or after what it works."""
    conditions = [own for own in (*finding.repairs, *finding.fix) if own.how in spec.CONDITIONS and own.new]
    if not conditions:
        return False
    if any(
        own.how == "folder" and passage.path.parent.as_posix().endswith(f"/{own.new}") for own in conditions
    ):
        return True
    document = next(own for own in documents if own.path == passage.path)
    return any(cure(own).search(other.text) for own in conditions for other in document.around(passage))


def holds(text: str, name: str) -> bool:
    return bool(re.search(token(name), text))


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
    return [mention for end in ends for mention in _found(token(end), passage, within)]


def _commands(passage: Passage, name: str) -> Iterator[Mention]:
    """The commands in a passage that start with some words."""
    wanted = re.compile(token(name))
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


def cure(repair: Repair) -> re.Pattern[str]:
    """What a text holds if it gives a repair."""
    name = repair.new or ""
    if repair.how != "folder":
        return re.compile(token(name))
    return spec.TOP_FOLDER if name == "." else re.compile(rf"\b{re.escape(name)}\b")


def token(name: str) -> str:
    return rf"(?<![\w./-])(?:\./)?({re.escape(name.removeprefix('./'))}){_END}"
