"""Hides the secrets in text that a person is shown and that navin never stores."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from navin.calls import names
from navin.generated import masking as spec
from navin.generated.calls.excerpts import MAX_END_CHARS
from navin.generated.calls.names import PLAIN_VALUES, SECRET_NAME

MASK = "***"

_WORD = re.compile(r"[\w+=@.-]+")
_SPACED_NUMBER = re.compile(r"\+?\d[\d ()-]{10,}\d")
_COMMAND = re.compile(r"""(?>"[^"]*+"|'[^']*+'|\\\n|[^|;&\n])+""")
_LAST_WORDS = re.compile(r"(?<![^\s;=])[^\s;=]++(?==*+(?:;|\Z))")
_ASSIGNED = re.compile(r"\A[A-Z_][A-Z0-9_]*=\Z")
_OPERATORS = ("&&", "||")  # a shell calls them tokens
_AROUND_A_VALUE = "\\'\"` ,"


def masked(texts: Sequence[str]) -> list[str]:
    """A value that is a secret in one of the texts is masked in all, since an error often repeats it.

    Only the start of a long text is kept.

    >>> masked(["DB_URL=swordfish CI=1 deploy --token hunter", "deploy: swordfish was refused"])
    ['DB_URL=*** CI=1 deploy --token ***', 'deploy: *** was refused']
    """
    starts = [text[:MAX_END_CHARS] for text in texts]
    places = [list(_places(text)) for text in starts]
    values = {text[at] for text, own in zip(starts, places, strict=True) for at in own}
    # A header holds a scheme before its secret, or several cookies.
    values |= {word for value in values for word in _LAST_WORDS.findall(value)}
    return [_without(text, [*own, *_copies(text, values)]) for text, own in zip(starts, places, strict=True)]


def holds_a_key(text: str) -> bool:
    """Whether a word of the text looks like a secret.

    Assignments do not count, since a sentence may set a variable.
    """
    return any(map(names.looks_secret, _WORD.findall(text)))


def _places(text: str) -> Iterator[slice]:
    for start, end in _spans(text):
        value = text[start:end]
        start += len(value) - len(value.lstrip(_AROUND_A_VALUE))
        if inner := value.strip(_AROUND_A_VALUE):
            yield slice(start, start + len(inner))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    for found in spec.PLACES.finditer(text):
        for name, value in found.groupdict().items():
            if value:
                yield found.span(name)
    for command in _COMMAND.finditer(text):
        if spec.TAKES_A_PASSWORD.search(command[0]):
            for found in spec.PASSWORD_OPTION.finditer(command[0]):
                yield command.start() + found.start("value"), command.start() + found.end("value")
    for found in spec.NAMED_VALUE.finditer(text):
        if _is_secret(found["name"], found["sign"].strip(), found["value"]) and not _is_a_value(found):
            yield found.start("value"), _end_of_value(found)
    for found in (*_WORD.finditer(text), *_SPACED_NUMBER.finditer(text)):
        if names.looks_secret(found[0]):
            yield found.span()


def _is_secret(name: str, sign: str, value: str) -> bool:
    if spec.REFERENCE.search(value) or value in PLAIN_VALUES or value.strip(_AROUND_A_VALUE) in _OPERATORS:
        return False
    if sign != "=" and value in spec.PROSE_WORDS:
        return False
    if not (SECRET_NAME.search(name) or spec.MORE_SECRET_NAMES.search(name)):
        is_plain = names.may_keep_value(name, value) or spec.PLAIN_NUMBER.search(f"{name}={value}")
        return sign == "=" and name.isupper() and not is_plain
    if sign not in ("", "to", ","):
        return True
    is_plain_word = name.isalpha() and name[1:].islower()
    announces = not is_plain_word or name.lower() in spec.PLAIN_SECRET_NAMES
    return announces and not value.startswith("-")


def _is_a_value(found: re.Match[str]) -> bool:
    """In `TOKEN=TOPSECRET deploy`, the word that sounds like a secret's name is the secret, and a command follows."""
    name = found["name"]
    could_announce = name.startswith("-") or name.lower() in spec.PLAIN_SECRET_NAMES
    if found["sign"].strip() or could_announce:
        return False
    return bool(_ASSIGNED.search(found.string[: found.start()].rpartition(" ")[2]))


def _end_of_value(found: re.Match[str]) -> int:
    text = found.string
    is_quoted = found["value"][0] in _AROUND_A_VALUE
    if is_quoted or found["sign"].strip(" \t*") != ":" or not spec.REST_OF_LINE.search(found["name"]):
        return found.end("value")
    opening = text[: found.start()][-1:]
    closing = rf"\n|(?<!\\){opening}(?=\s|\Z)" if opening in ("'", '"', "`") else r"\n"
    end = re.compile(closing).search(text, found.start("value"))
    return end.start() if end else len(text)


def _copies(text: str, values: set[str]) -> Iterator[slice]:
    for value in values:
        if len(value) < spec.SHORTEST_COPY:
            words = re.finditer(rf"(?<!\w){re.escape(value)}(?!\w)", text)
            yield from (slice(*found.span()) for found in words)
            continue
        at = text.find(value)
        while at >= 0:
            yield slice(at, at + len(value))
            at = text.find(value, at + len(value))


def _without(text: str, places: list[slice]) -> str:
    is_secret = [False] * len(text)
    for place in places:
        is_secret[place] = [True] * len(text[place])
    runs = groupby(zip(text, is_secret, strict=True), key=lambda pair: pair[1])
    return "".join(MASK if is_hidden else "".join(char for char, _ in run) for is_hidden, run in runs)
