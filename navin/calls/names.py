"""Decides which names may be stored and shown: no secret, and nothing that reads as an instruction."""

import re
from functools import lru_cache

from navin.generated.calls import names as spec
from navin.spec_support.patterns import lazy_pattern

_WORDS = lazy_pattern(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_EXTENSION = lazy_pattern(r"(?<=\w)\.\w+$")


def is_readable(name: str) -> bool:
    return len(name) <= spec.MAX_NAME_CHARS and _passes(name)


def safe_spelling(value: str) -> str:
    """A path outside the project, without the folders that are a person's own.

    >>> [safe_spelling(path) for path in ("/usr/bin/python3", "/home/ann/.cargo/bin/just", "/home/ann/tax/a.pdf")]
    ['/usr/bin/python3', '~/.cargo/bin/just', '.../a.pdf']
    """
    if not value.startswith("/") and " /" not in value:
        return value
    return " ".join(map(_outside, value.split(" ")))


def _outside(word: str) -> str:
    if not word.startswith("/") or spec.SYSTEM_PATH.search(word):
        return word
    if home := spec.HOME_PATH.search(word):
        rest = word[home.end() :]
        if (not rest or spec.PROGRAMS_AT_HOME.search(rest)) and (home["user"] or "/~") not in rest:
            return f"~{rest}"
    if word.startswith("/?") and word.count("/") <= 2:  # in a folder that only the running shell knew
        return "..."
    return f".../{word.rpartition('/')[2]}"


def is_trait_name(kind: str, name: str) -> bool:
    """An option, a field, an argument or a variable may say that it takes a secret, but must not be one."""
    if kind not in ("option", "field", "argument", "variable"):
        return is_readable(name)
    word, equals, value = name.partition("=")
    if equals and not (kind == "variable" and may_keep_value(word, value)):
        return False
    return (
        bool(spec.TRAIT_SHAPE.search(word))
        and not looks_secret(word)
        and not _reads_as_prose(word, spec.TRAIT_WORDS)
    )


def may_keep_value(variable: str, value: str) -> bool:
    if spec.SECRET_NAME.search(variable):
        return False
    if value in spec.PLAIN_VALUES:
        return True
    is_in_project = not value.startswith(("/", "~", "..")) and " " not in value
    return is_in_project and bool(spec.PATH_VARIABLE.search(variable)) and is_readable(value)


def looks_secret(text: str) -> bool:
    """Whether a text holds a key, a person's number, or characters that nobody chose as a word."""
    if spec.CREDENTIAL.search(text) or spec.PERSONAL_NUMBER.search(text):
        return True
    return bool(spec.RANDOMNESS.search(spec.ORDINARY_PARTS.sub("-", text)))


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
        and not _hides_words(name)
        and all(len(part) <= spec.MAX_TOOL_WORDS for part in words)
        and sum(map(len, words)) <= spec.MAX_NAME_WORDS
        and len(directives) <= 1
        and spec.TOOL_WORDS.issuperset(directives)
    )


def _is_plain(name: str) -> bool:
    return bool(spec.SHAPE.search(name)) and not looks_secret(name) and not spec.ANNOUNCED_SECRET.search(name)


def _reads_as_prose(name: str, harmless: frozenset[str] = frozenset()) -> bool:
    parts = [
        [word.lower() for word in _WORDS.findall(_EXTENSION.sub("", part))] for part in re.split("[/ ]", name)
    ]
    words = [word for part in parts for word in part]
    directives = [word for word in words if word in spec.DIRECTIVES and word not in harmless]
    in_a_phrase = any(
        len(part) >= spec.PHRASE_WORDS and set(part) & set(directives) - spec.NAME_WORDS for part in parts
    )
    return (
        in_a_phrase
        or len(directives) > 1
        or len(words) > spec.MAX_NAME_WORDS
        or any(len(part) > spec.MAX_PART_WORDS for part in parts)
        or _hides_words(name)
    )


def _hides_words(name: str) -> bool:
    return bool(spec.DIRECTIVE_TEXT.search(name)) or any(
        len(word) > spec.MAX_WORD_CHARS for word in _WORDS.findall(name)
    )


def is_identifier(text: str) -> bool:
    """A host's id is random by nature, so only the known marks of a secret rule it out."""
    return bool(spec.IDENTIFIER.search(text)) and not has_secret_mark(text)


def has_secret_mark(text: str) -> bool:
    return bool(spec.CREDENTIAL.search(text) or spec.ANNOUNCED_SECRET.search(text))
