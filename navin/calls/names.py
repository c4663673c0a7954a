"""Decides which names may be stored and shown: no secret, and nothing that reads as an instruction."""

import re
from functools import lru_cache

from navin.generated.calls import names as spec

_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_EXTENSION = re.compile(r"(?<=\w)\.\w+$")


def is_readable(name: str) -> bool:
    return len(name) <= spec.MAX_NAME_CHARS and _passes(name)


@lru_cache(maxsize=4096)
def _passes(name: str) -> bool:
    if not spec.SHAPE.search(name) or spec.CREDENTIAL.search(name) or spec.RANDOMNESS.search(name):
        return False
    return not _reads_as_prose(name)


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
        or any(len(word) > spec.MAX_WORD_CHARS for word in _WORDS.findall(name))
        or bool(spec.DIRECTIVE_TEXT.search(name))
    )


def is_identifier(text: str) -> bool:
    """A host's id is random by nature, so only the known marks of a secret rule it out."""
    return bool(spec.IDENTIFIER.search(text)) and not spec.CREDENTIAL.search(text)
