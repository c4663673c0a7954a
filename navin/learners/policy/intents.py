"""What a message asks for, as one word of a small vocabulary."""

import re
from itertools import pairwise
from typing import cast

from navin.generated.policy.intents import (
    INTENT_WORDS,
    MAX_PROMPT_CHARS,
    NOT_PROSE,
    WEAK_INTENT_WORDS,
    Intent,
)

_WORD = re.compile(r"[a-z]+")


def intent_of(prompt: str) -> Intent:
    """
    >>> intent_of("Look up https://mail.example/invoice"), intent_of("Open fix_me.py")
    ('fetch', 'other')
    """
    words = _WORD.findall(NOT_PROSE.sub(" ", prompt[:MAX_PROMPT_CHARS]).lower())
    for vocabulary in (INTENT_WORDS, WEAK_INTENT_WORDS):
        for word, following in pairwise([*words, ""]):
            if found := vocabulary.get(f"{word} {following}") or vocabulary.get(word):
                return cast(Intent, found)
    return "other"
