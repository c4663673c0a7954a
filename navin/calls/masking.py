"""Hides the secrets in text that a person is shown and that navin never stores."""

import re
from collections.abc import Iterator, Sequence

from navin.calls import names
from navin.generated.calls.names import PLAIN_VALUES, SECRET_NAME
from navin.generated.findings import NAMED_VALUE, SECRET_VALUES

MASK = "***"

_WORD = re.compile(r"[\w+=@.-]+")
_SPACED_NUMBER = re.compile(r"\+?\d[\d ()-]{10,}\d")
_SHORTEST_COPY = 4  # a shorter value is masked only as a whole word


def masked(texts: Sequence[str]) -> list[str]:
    """A value that is a secret in one of the texts is masked in all, since an error often repeats it.

    >>> masked(["DB_URL=swordfish CI=1 deploy --token hunter", "deploy: swordfish was refused"])
    ['DB_URL=*** CI=1 deploy --token ***', 'deploy: *** was refused']
    """
    secrets = sorted(
        {value.strip("'\"") for text in texts for value in _secrets(text)} - {""}, key=len, reverse=True
    )
    patterns = [
        re.escape(value) if len(value) >= _SHORTEST_COPY else rf"(?<!\w){re.escape(value)}(?!\w)"
        for value in secrets
    ]
    return [re.sub("|".join(patterns), MASK, text) if patterns else text for text in texts]


def holds_a_key(text: str) -> bool:
    """Only by the shape of its words, since a sentence may well set a variable."""
    return any(map(names.looks_secret, _WORD.findall(text)))


def _secrets(text: str) -> Iterator[str]:
    for found in SECRET_VALUES.finditer(text):
        yield from filter(None, found.groups())
    for found in NAMED_VALUE.finditer(text):
        name, sign, value = found["name"], found["sign"], found["value"]
        is_variable = sign == "=" and name.isupper()
        is_assigned = sign.strip() or name.startswith("-") or name.lower() in ("password", "token")
        if is_variable and not SECRET_NAME.search(name):
            is_secret = not names.may_keep_value(name, value)
        else:
            is_secret = bool(is_assigned and SECRET_NAME.search(name)) and value not in PLAIN_VALUES
        if is_secret and not value.startswith(("-", "$")):
            yield value
    yield from filter(names.looks_secret, [*_WORD.findall(text), *_SPACED_NUMBER.findall(text)])
