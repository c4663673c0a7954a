"""Puts one key into a TOML text, and takes it out again. Every other byte stays, which no TOML library promises.

A table can be written in several ways, so each gives candidates. The caller keeps one that parses as it should.
"""

import json
import re
from collections.abc import Iterator, Sequence

_TO_LINE_END = r"[ \t]*(?:#.*)?\r?\n"
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""


def pair(key: Sequence[str], value: str) -> str:
    return f"{'.'.join(key)} = {json.dumps(value, ensure_ascii=False)}"


def with_key(text: str, key: Sequence[str], value: str, ending: str) -> Iterator[tuple[str, bool]]:
    """Each candidate, and whether it has a new table."""
    *tables, name = key
    if header := re.search(_header(tables) + _TO_LINE_END, text):
        yield text[: header.end()] + pair([name], value) + ending + text[header.end() :], False
    if inline := re.search(rf"\b{re.escape(tables[-1])}[ \t]*=[ \t]*\{{(?=\s*(\}})?)", text):
        comma = "" if inline[1] else ","
        yield f"{text[: inline.end()]} {pair([name], value)}{comma}{text[inline.end() :]}", False
    table = f"[{'.'.join(tables)}]{ending}{pair([name], value)}"
    if not text:
        yield table + ending, True
    elif text.endswith("\n"):
        yield text + ending + table + ending, True
    else:
        yield text + ending * 2 + table, True
        yield text + ending + pair([name], value), False
    if header := re.search(_header(tables[:-1]) + _TO_LINE_END, text):
        yield text[: header.end()] + pair(key[-2:], value) + ending + text[header.end() :], False
    yield pair(key, value) + ending + text, False


def without_key(text: str, key: Sequence[str], with_table: bool) -> Iterator[str]:
    *tables, name = key
    own = rf"{re.escape(name)}[ \t]*=[ \t]*{_STRING}"
    table = rf"{_header(tables).removeprefix('(?m)')}\r?\n{own}"
    whole_table = [rf"(?:^\r?\n)?{table}\r?\n", rf"(?:\r?\n){{2}}{table}\Z"] if with_table else []
    line = rf"[ \t]*(?:\w+\.)*{own}[ \t]*"
    for pattern in (*whole_table, rf"^{line}\r?\n", rf"\r?\n{line}\Z", rf" ?\b{own},?", rf", *{own}"):
        for found in re.finditer(pattern, text, re.MULTILINE):
            yield text[: found.start()] + text[found.end() :]


def _header(tables: Sequence[str]) -> str:
    return rf"(?m)^[ \t]*\[ *{re.escape('.'.join(tables))} *\]"
