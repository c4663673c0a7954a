"""Decides which names may be stored and shown: no secret, and nothing that reads as an instruction."""

import re
from functools import lru_cache

from navin.generated.calls import names as spec
from navin.spec_support.patterns import lazy_pattern

_WORDS = lazy_pattern(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_EXTENSION = lazy_pattern(r"(?<=\w)\.\w+$")


def is_readable(name: str) -> bool:
    return len(name) <= spec.MAX_NAME_CHARS and _passes(name)


def is_tool_name(name: str) -> bool:
    return len(name) <= spec.MAX_NAME_CHARS and " " not in name and _names_a_tool(name)


@lru_cache(maxsize=4096)
def _passes(name: str) -> bool:
    return _is_plain(name) and not _reads_as_prose(name)


@lru_cache(maxsize=4096)
def _names_a_tool(name: str) -> bool:
    parts = name.split("__", 2)  # mcp__server__do_this is several names
    words = [[word.lower() for word in _WORDS.findall(part)] for part in parts]
    directives = [word for part in words for word in part if word in spec.DIRECTIVES]
    return (
        all(map(_is_plain, parts))
        and all(len(part) <= spec.MAX_TOOL_WORDS for part in words)
        and sum(map(len, words)) <= spec.MAX_NAME_WORDS
        and len(directives) <= 1
        and spec.TOOL_WORDS.issuperset(directives)
    )


def _is_plain(name: str) -> bool:
    marks = spec.CREDENTIAL, spec.RANDOMNESS, spec.DIRECTIVE_TEXT
    return (
        bool(spec.SHAPE.search(name))
        and not any(mark.search(name) for mark in marks)
        and all(len(word) <= spec.MAX_WORD_CHARS for word in _WORDS.findall(name))
    )


def _reads_as_prose(name: str) -> bool:
    parts = [_WORDS.findall(_EXTENSION.sub("", part)) for part in re.split("[/ ]", name)]
    words = [word.lower() for part in parts for word in part]
    directives = sum(word in spec.DIRECTIVES for word in words)
    in_a_phrase = any(
        len(part) >= spec.PHRASE_WORDS and any(word.lower() in spec.DIRECTIVES for word in part)
        for part in parts
    )
    return (
        in_a_phrase
        or directives > 1
        or len(words) > spec.MAX_NAME_WORDS
        or any(len(part) > spec.MAX_PART_WORDS for part in parts)
    )


def is_identifier(text: str) -> bool:
    """A host's id is random by nature, so only the known marks of a secret rule it out."""
    return bool(spec.IDENTIFIER.search(text)) and not spec.CREDENTIAL.search(text)
