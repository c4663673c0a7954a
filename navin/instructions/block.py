"""The marked block in an instruction file. Taking its last line out gives back the text from before its first.

Each line ends in a comment with its finding's id and a checksum. A line that no longer has its checksum is a person's.
"""

import re
from typing import NamedTuple

from navin.calls.masking import holds_a_key
from navin.generated.fixes.settings import BLOCK, MAX_LINE_CHARS
from navin.storage.disk import digest_text

Wrapper = tuple[list[str], list[str]]  # the lines around a block in a file that is not Markdown

NO_WRAPPER: Wrapper = [], []

_BOM = "\ufeff"
_LINE = re.compile(r"[^\r\n]*+(?:\r\n|\r|\n)|[^\r\n]++")
_TAG = re.compile(
    r"<!-- *navin:(?!begin |end |begin-->|end-->)([a-z0-9-]+?)(?: +([0-9a-f]{4}))? *-->", re.IGNORECASE
)
_CHECKSUM_CHARS = 4
_RESERVED = ("<!--", "-->", "'''")


class Entry(NamedTuple):
    id: str
    text: str
    line: str  # whole, without its end
    is_edited: bool


def lines_of(text: str) -> list[str]:
    """With their ends, and without a byte-order mark."""
    return _LINE.findall(text.removeprefix(_BOM))


def joined(text: str, lines: list[str]) -> str:
    """The text with other lines."""
    return _BOM * text.startswith(_BOM) + "".join(lines)


def tagged(id_: str, text: str, is_edited: bool = False) -> str:
    return f"- {text} <!-- navin:{id_}{'' if is_edited else ' ' + _checksum(text)} -->"


def objection(text: str) -> str | None:
    """Why a text that a person typed cannot be a line."""
    if not text or len(text) > MAX_LINE_CHARS:
        return f"A line needs between 1 and {MAX_LINE_CHARS} characters."
    if not text.isprintable() or any(mark in text for mark in _RESERVED):
        return f"A line cannot hold control characters, {', '.join(_RESERVED[:-1])} or {_RESERVED[-1]}."
    if holds_a_key(text):
        return "A line cannot hold what looks like a key or a token, since navin keeps a copy of each line."
    return None


def entry_in(line: str) -> Entry | None:
    if not (tag := _TAG.search(line)):
        return None
    # A formatter may choose another bullet.
    text = " ".join((line[: tag.start()] + line[tag.end() :]).strip().lstrip("-*+").split())
    return Entry(tag[1].lower(), text, line.strip(), (tag[2] or "").lower() != _checksum(text))


def entries(text: str) -> list[Entry]:
    """Also those that a person moved out of the block."""
    return list(filter(None, map(entry_in, lines_of(text))))


def spans(lines: list[str]) -> list[tuple[int, int]]:
    """The two markers of each block. A merge can leave several."""
    words = {"".join(BLOCK[name].split()): name for name in ("begin", "end")}
    markers = [
        (at, name) for at, line in enumerate(lines) if (name := words.get("".join(line.lower().split())))
    ]
    if [name for _, name in markers] != ["begin", "end"] * (len(markers) // 2):
        raise ValueError(
            f"each {BLOCK['begin']} must be followed by one {BLOCK['end']}, on lines of their own"
        )
    return [(begin, end) for (begin, _), (end, _) in zip(markers[::2], markers[1::2], strict=True)]


def size(text: str) -> int:
    """The lines of its blocks, whoever wrote them."""
    lines = lines_of(text)
    inside = (line.strip() for begin, end in spans(lines) for line in lines[begin + 1 : end])
    return sum(line not in ("", BLOCK["heading"]) for line in inside)


def with_line(text: str, line: str, wrapper: Wrapper = NO_WRAPPER, on_top: bool = False) -> str:
    lines = lines_of(text)
    ending = next((end for old in reversed(lines) if (end := _ending(old))), "\n")
    if found := spans(lines):
        begin, stop = found[0]
        lines[begin + 1 : stop] = in_order(lines[begin + 1 : stop], line + _ending(lines[begin]))
        return joined(text, lines)
    block = ending.join([*wrapper[0], BLOCK["begin"], BLOCK["heading"], "", line, BLOCK["end"], *wrapper[1]])
    if not lines:
        return joined(text, [block, ending])
    if on_top or any(wrapper):
        return joined(text, [block, ending * 2, *lines])
    return joined(
        text, [*lines, ending, block, ending] if _ending(lines[-1]) else [*lines, ending * 2, block]
    )


def in_order(inside: list[str], line: str) -> list[str]:
    """A block's lines with one more. Sorting by id puts a line in the same place in every clone."""
    own = entry_in(line)
    later = (at for at, old in enumerate(inside) if own and (entry := entry_in(old)) and entry.id > own.id)
    filled = [at + 1 for at, old in enumerate(inside) if old.strip() not in ("", BLOCK["heading"])]
    at = next(later, filled[-1] if filled else len(inside))
    return [*inside[:at], line, *inside[at:]]


def without_line(text: str, line: str, wrapper: Wrapper = NO_WRAPPER) -> str:
    lines = lines_of(text)
    at = [old.strip() for old in lines].index(line)
    del lines[at]
    for begin, end in spans(lines):
        if begin < at <= end and not size("".join(lines[begin : end + 1])):
            return joined(text, _without_block(lines, begin, end + 1, wrapper))
    return joined(text, lines)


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


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def _checksum(text: str) -> str:
    return digest_text(" ".join(text.split()))[:_CHECKSUM_CHARS]
