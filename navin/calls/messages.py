"""Finds the line of an output that states an error, and the shape by which like errors are grouped."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

from navin.generated.calls import messages as spec
from navin.generated.calls.excerpts import MAX_LINE_CHARS
from navin.spec_support.patterns import lazy_pattern

# A search that starts with a line break skips from one line to the next.
_ANNOUNCED = lazy_pattern(rf"\n(?:{spec.ERROR_OPENING.pattern})", re.MULTILINE)
_SPOKEN = lazy_pattern(rf"\n{spec.SPEAKER.pattern}")
_LINE_END = lazy_pattern(r"[\n\r\x08]")  # a progress bar writes over its line
_SPEAKERS = lazy_pattern(r"\A(?:\S+: )+")
_WORD = lazy_pattern(r"[^\W\d]+")
_EXCEPTION = lazy_pattern(r"\A\s*(?:\w+[.\\])+(?=\w+: )")
_LAST_NAME = lazy_pattern(r"(?<=\w) (\w+): \S+\Z")


def in_json(text: str) -> str:
    """The words of an error that comes as JSON, or nothing."""
    found = spec.JSON_MESSAGE.search(text) if text.startswith(("{", "[{")) else None
    return found["words"].replace('\\"', '"').replace("\\n", "\n").partition("\n")[0] if found else ""


def complaint(text: str) -> str:
    """The line with which a short output says that something could not be done, or nothing."""
    if text.startswith(("{", "[{", "<")) or not spec.COMPLAINT.search(text):  # a document is an answer
        return ""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    complaints = (line for line in lines if spec.COMPLAINT.search(line) and not spec.NO_MESSAGE.search(line))
    return next(complaints, "")[:MAX_LINE_CHARS] if len(lines) <= spec.MAX_SHORT_LINES else ""


def stated_error(text: str) -> str:
    """The line that says why a call failed, or nothing if its output only says that it did.

    >>> stated_error("reading 3 files\\nerror: the schema is old\\nerror: build failed")
    'error: the schema is old'
    """
    lines = [line[:MAX_LINE_CHARS].rstrip() for line in _LINE_END.split(text) if line.strip()]
    if "Traceback (most recent call last)" in text:  # its last exception is the one that ended it
        lines.reverse()
    bare_lines = sorted(lines, key=len, reverse=True) if len(lines) <= spec.MAX_BARE_LINES else []
    candidates = chain(filter(_is_announced, lines), filter(spec.TROUBLE.search, lines), bare_lines)
    found = next((line for line in candidates if not spec.NO_MESSAGE.search(line)), None)
    return with_sequel(found.strip(), text) if found else ""


def with_sequel(line: str, text: str) -> str:
    """A line that ends in a colon says what it means in the next.

    >>> with_sequel("The call is invalid:", "The call is invalid:\\n  no such field\\nBye")
    'The call is invalid: no such field'
    """
    if not line.endswith(":"):
        return line
    following = text.partition(line)[2].lstrip().partition("\n")[0]
    return f"{line} {following}"[:MAX_LINE_CHARS].strip()


def _is_announced(line: str) -> bool:
    return bool(spec.ERROR_OPENING.match(line) or (spec.SPEAKER.match(line) and spec.TROUBLE.search(line)))


def error_lines(text: str, speakers: Collection[str]) -> Iterator[str]:
    """The lines that announce an error, and those in which one of the `speakers` complains, in their order."""
    text = "\n" + text
    starts = {found.start() for found in _ANNOUNCED.finditer(text)}
    spoken = {found.start() for found in _SPOKEN.finditer(text) if _bare(found["speaker"]) in speakers}
    for start in sorted(starts | spoken):
        line = text[start + 1 : start + 1 + MAX_LINE_CHARS]
        line = _LINE_END.split(line, maxsplit=1)[0].strip()
        if (start in starts or spec.TROUBLE.search(line)) and not spec.NO_MESSAGE.search(line):
            yield line


def speaker(line: str) -> str:
    """The program that a line starts with, without its folder."""
    found = spec.SPEAKER.match(line)
    return _bare(found["speaker"]) if found else ""


def _bare(program: str) -> str:
    return program.rpartition("/")[2].rpartition("\\")[2]


def shape(line: str, own_words: Collection[str] = ()) -> list[str]:
    """The words of a message without its quotations, paths, numbers and ids, and without the call's `own_words`.

    >>> shape("ERROR: column \\"total\\" does not exist in orders at line 3", {"orders"})
    ['column', 'does', 'not', 'exist', 'in', 'at', 'line']
    >>> shape("sqlite3.OperationalError: no such table: books")
    ['operationalerror', 'no', 'such', 'table']
    """
    line = _LAST_NAME.sub(r" \1", _EXCEPTION.sub("", line))
    unquoted = spec.QUOTED.sub(" ", line)
    # One message may come from several speakers, but a short one says too little without its own.
    words = _lasting_words(_SPEAKERS.sub("", unquoted), own_words)
    if len(words) < spec.MIN_SHAPE_WORDS:
        words = _lasting_words(unquoted, own_words)
    if len(words) < 2:  # an error in JSON is all quotations
        words = _lasting_words(line.replace('"', " "), own_words)
    return words[: spec.MAX_SHAPE_WORDS]


def _lasting_words(text: str, own_words: Collection[str]) -> list[str]:
    parts = (part for part in text.split() if part.rstrip(".,;") not in own_words)
    lasting = (part for part in parts if not spec.VARIABLE_WORD.search(part))
    return [word.lower() for part in lasting for word in _WORD.findall(part)]
