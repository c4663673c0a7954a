"""Where a Markdown text has its headings, paragraphs and code."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

BOM = "\ufeff"
CODE_SPAN = re.compile(r"`([^`]+)`")

_LINE = re.compile(r"[^\r\n]*+(?:\r\n|\r|\n)|[^\r\n]++")
# Agents read the text as it is typed, so a fence right after an HTML tag is a fence to them.
_PARSER = MarkdownIt("js-default").disable(["inline", "table", "blockquote", "reference", "html_block"])


class Part(NamedTuple):
    """The lines of one block of Markdown."""

    kind: Literal["heading", "paragraph", "code", "item"]
    lines: range
    depth: int  # a heading's rank, or how deep any other part lies in lists
    label: str = ""  # the language of a fence
    is_closed: bool = True


def lines_of(text: str) -> list[str]:
    """A text's lines with their ends, and without a byte-order mark."""
    return _LINE.findall(text.removeprefix(BOM))


def joined(text: str, lines: list[str]) -> str:
    """Joins the new lines of a text, and keeps its byte-order mark."""
    mark = BOM if text.startswith(BOM) else ""
    return mark + "".join(lines)


def front_matter(lines: list[str]) -> int:
    """How many lines the front matter takes. Hosts only find it at the very start of a file."""
    if not lines or lines[0].rstrip() != "---":
        return 0
    for at, line in enumerate(lines[1:], 1):
        if line.rstrip() == "---":
            return at + 1
        if line.startswith(("```", "~~~", "<!--")):
            break
    return 0


@lru_cache(maxsize=32)
def parts(text: str) -> list[Part]:
    lines = [line.rstrip("\r\n") for line in lines_of(text)]
    skipped = front_matter(lines)
    body = "\n" * skipped + "".join(f"{line}\n" for line in lines[skipped:])
    return [part for token in _PARSER.parse(body) if (part := _part(token))]


def _part(token: Token) -> Part | None:
    if not token.map:
        return None
    lines = range(*token.map)
    match token.type:
        case "heading_open":
            return Part("heading", lines, int(token.tag.removeprefix("h")))
        case "paragraph_open":
            return Part("paragraph", lines, token.level)
        case "list_item_open":
            return Part("item", lines, token.level)
        case "code_block":
            return Part("code", lines, token.level)
        case "fence":
            label = token.info.lower().split()[:1]
            is_closed = len(lines) == token.content.count("\n") + 2
            return Part("code", lines, token.level, "".join(label), is_closed)
    return None
