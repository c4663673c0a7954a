"""What a message asks for, as one word of a small vocabulary."""

import re
from itertools import pairwise
from typing import cast

from navin.generated.policy import intents as spec

_WORD = re.compile(r"[a-z]+")


def intent_of(prompt: str) -> spec.Intent:
    """
    >>> intent_of("Look up https://mail.example/invoice"), intent_of("Open fix_me.py")
    ('fetch', 'other')
    """
    words = _WORD.findall(spec.NOT_PROSE.sub(" ", prompt[: spec.MAX_PROMPT_CHARS]).lower())
    for vocabulary in (spec.INTENT_WORDS, spec.WEAK_INTENT_WORDS):
        for word, following in pairwise([*words, ""]):
            if found := vocabulary.get(f"{word} {following}") or vocabulary.get(word):
                return cast(spec.Intent, found)
    return "other"
