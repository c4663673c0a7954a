"""The likely fix for a name that is not known."""

import difflib
from collections.abc import Collection


def did_you_mean(word: str, known: Collection[str]) -> str:
    by_lower = {name.lower(): name for name in known}
    typed = word[:100].lower()
    swapped = [name for name in by_lower if sorted(name) == sorted(typed)]
    if close := difflib.get_close_matches(typed, swapped, n=1) or difflib.get_close_matches(
        typed, by_lower, n=1
    ):
        return f"did you mean `{by_lower[close[0]]}`?"
    return f"expected one of: {', '.join(sorted(known))}" if known else "there are none"


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """
    >>> unknown("flag", "trian", ["train", "trial", "log"])
    'unknown flag `trian`; did you mean `train`?'
    """
    return f"unknown {kind} `{name[:40]}`; {did_you_mean(name, known)}"
