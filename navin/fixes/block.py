"""The marked block in an instruction file. Taking its last line out gives back the text from before its first.

Each line ends in a comment with its finding's id and a checksum. A line that no longer has its checksum is a person's.
Markers and comments that are written as code are only examples.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from navin.calls.masking import holds_a_key
from navin.fixes import markdown
from navin.fixes.markdown import joined, lines_of
from navin.generated.fixes.settings import BLOCK, MAX_LINE_CHARS
from navin.storage.disk import digest_text

Wrapper = tuple[list[str], list[str]]  # the lines around a block in a file that is not Markdown

NO_WRAPPER: Wrapper = [], []

_TAG = re.compile(
    r"<!-- *navin:(?!begin |end |begin-->|end-->)([a-z0-9-]+?)(?: +([0-9a-f]{4}))? *-->(?!`)", re.IGNORECASE
)
_MARKERS = {"".join(BLOCK[name].split()): name for name in ("begin", "end")}
_CHECKSUM_CHARS = 4
_CODE_INDENT = 4
_RESERVED = ("<!--", "-->", "'''")


class Entry(NamedTuple):
    """A line that carries navin's comment."""

    id: str
    text: str
    line: str  # whole, without its end
    is_edited: bool
    at: int = 0  # among the lines of its file
    has_sub_points: bool = False  # without it, they would seem to be about the line before


def tagged(id_: str, text: str, is_edited: bool = False) -> str:
    checksum = "" if is_edited else f" {_checksum(text)}"
    return f"- {text} <!-- navin:{id_}{checksum} -->"


def objection(text: str) -> str | None:
    """Why a text that a person typed cannot be a line."""
    if not text or len(text) > MAX_LINE_CHARS:
        return f"A line needs between 1 and {MAX_LINE_CHARS} characters."
    if not text.isprintable() or any(mark in text for mark in _RESERVED):
        return f"A line cannot hold control characters, {', '.join(_RESERVED[:-1])} or {_RESERVED[-1]}."
    if holds_a_key(text):
        return "A line cannot hold what looks like a key or a token, since navin keeps a copy of each line."
    if text.startswith(("```", "~~~")):
        return "A line cannot start a code block."
    return None


def entry_in(line: str) -> Entry | None:
    if not (tag := _TAG.search(line)):
        return None
    # A formatter may choose another bullet.
    text = " ".join((line[: tag.start()] + line[tag.end() :]).strip().lstrip("-*+").split())
    return Entry(tag[1].lower(), text, line.strip(), (tag[2] or "").lower() != _checksum(text))


def entries(text: str) -> list[Entry]:
    """navin's lines in a text, also if a person moved them out of the block or below a fence that is never closed."""
    if not _TAG.search(text):
        return []
    lines = lines_of(text)
    examples = {
        at for part in markdown.parts(text) if part.kind == "code" and part.is_closed for at in part.lines
    }
    return [
        entry._replace(at=at, has_sub_points=_has_sub_points(lines, at))
        for at, line in enumerate(lines)
        if at not in examples and (entry := entry_in(line))
    ]


def spans(text: str) -> list[tuple[int, int]]:
    """The two markers of each block. A merge can leave several."""
    markers = [(at, name) for at, line in enumerate(lines_of(text)) if (name := _marker_in(line))]
    if markers:
        examples = {at for part in markdown.parts(text) if part.kind == "code" for at in part.lines}
        markers = [(at, name) for at, name in markers if at not in examples]
    if [name for _, name in markers] != ["begin", "end"] * (len(markers) // 2):
        raise ValueError(
            f"each {BLOCK['begin']} must be followed by one {BLOCK['end']}, on lines of their own"
        )
    return [(begin, end) for (begin, _), (end, _) in zip(markers[::2], markers[1::2], strict=True)]


def inside(text: str) -> Iterator[str]:
    """The lines of its blocks, whoever wrote them."""
    lines = lines_of(text)
    with suppress(ValueError):
        for begin, end in spans(text):
            yield from filter(_says_something, lines[begin + 1 : end])


def size(text: str) -> int:
    return len(list(inside(text)))


def has_empty_block(text: str) -> bool:
    """Whether the block that gets new lines is empty. A person may make such a block, to choose their place."""
    lines = lines_of(text)
    return any(not any(map(_says_something, lines[begin + 1 : end])) for begin, end in spans(text)[:1])


def without_blocks(text: str) -> str:
    """The text with empty lines in place of the blocks and of navin's other lines, so that the numbers stay."""
    own = {entry.at for entry in entries(text)}
    with suppress(ValueError):
        own.update(at for begin, end in spans(text) for at in range(begin, end + 1))
    return "".join(" \n" if at in own else line for at, line in enumerate(lines_of(text)))


def with_line(text: str, line: str, wrapper: Wrapper = NO_WRAPPER, on_top: bool = False) -> str:
    lines = lines_of(text)
    if found := spans(text):
        begin, end = found[0]
        at = _place_in_block(text, line, begin, end)
        lines.insert(at, line + _ending(lines[at - 1]))
        return joined(text, lines)
    block = [*wrapper[0], BLOCK["begin"], BLOCK["heading"], "", line, BLOCK["end"], *wrapper[1]]
    if not (on_top or any(wrapper)):
        below = joined(text, _at_the_end(lines, block))
        if spans(below):  # otherwise the text ends in a fence that is never closed
            return below
    return joined(text, _at_the_top(lines, block))


def without(text: str, entry: Entry, wrapper: Wrapper = NO_WRAPPER, keeps_block: bool = False) -> str:
    lines = lines_of(text)
    del lines[entry.at]
    for begin, end in spans(text):
        if begin < entry.at < end and not (
            keeps_block or any(map(_says_something, lines[begin + 1 : end - 1]))
        ):
            return joined(text, _without_block(lines, begin, end, wrapper))
    return joined(text, lines)


def _place_in_block(text: str, line: str, begin: int, end: int) -> int:
    """Sorting by id puts a line in the same place in every clone."""
    lines, own = lines_of(text), entry_in(line)
    for entry in entries(text):
        if own and begin < entry.at < end and entry.id > own.id and not _indent(lines[entry.at]):
            return entry.at
    filled = [at for at in range(begin + 1, end) if _says_something(lines[at])]
    return filled[-1] + 1 if filled else end


def _at_the_end(lines: list[str], block: list[str]) -> list[str]:
    ending = next(filter(None, map(_ending, reversed(lines))), "\n")
    if not lines:
        return [ending.join(block), ending]
    if _ending(lines[-1]):
        return [*lines, ending, ending.join(block), ending]
    return [*lines, ending * 2, ending.join(block)]


def _at_the_top(lines: list[str], block: list[str]) -> list[str]:
    if not lines or markdown.front_matter(lines) == len(lines):
        return _at_the_end(lines, block)
    if at := markdown.front_matter(lines):
        ending = _ending(lines[at - 1])
        return [*lines[:at], ending.join(block), ending, *lines[at:]]
    ending = _ending(lines[0]) or "\n"
    return [ending.join(block), ending * 2, *lines]


def _without_block(lines: list[str], start: int, stop: int, wrapper: Wrapper) -> list[str]:
    around = lines[max(start - len(wrapper[0]), 0) : start], lines[stop : stop + len(wrapper[1])]
    if tuple([line.strip() for line in part] for part in around) == wrapper:
        start, stop = start - len(wrapper[0]), stop + len(wrapper[1])
    before, after = lines[:start], lines[stop:]
    if not before:
        return after[1:] if after and not after[0].strip("\r\n") else after
    # The blank line that came with the block goes with it, unless it now parts the person's own text.
    if not before[-1].strip("\r\n") and not (after and after[0].strip()):
        before.pop()
    if before and not _ending(lines[stop - 1]):
        before[-1] = before[-1].rstrip("\r\n")
    return before + after


def _marker_in(line: str) -> str | None:
    return _MARKERS.get("".join(line.lower().split())) if _indent(line) < _CODE_INDENT else None


def _has_sub_points(lines: list[str], at: int) -> bool:
    following = next((lines[later] for later in range(at + 1, len(lines)) if lines[later].strip()), "")
    return _indent(following) > _indent(lines[at]) and not (_marker_in(following) or entry_in(following))


def _says_something(line: str) -> bool:
    return line.strip() not in ("", BLOCK["heading"])


def _indent(line: str) -> int:
    spaced = line.expandtabs(_CODE_INDENT)
    return len(spaced) - len(spaced.lstrip(" "))


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def _checksum(text: str) -> str:
    return digest_text(" ".join(text.split()))[:_CHECKSUM_CHARS]
