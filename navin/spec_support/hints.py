"""The likely fix for a name that is not known."""

import difflib
from collections.abc import Collection


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """
    >>> unknown("flag", "trian", ["train", "log"])
    'unknown flag `trian`; did you mean `train`?'
    """
    close = difflib.get_close_matches(name[:100].lower(), known, n=1)
    hint = f"did you mean `{close[0]}`?" if close else f"the {kind}s are {', '.join(known) or 'none'}"
    return f"unknown {kind} `{name[:40]}`; {hint}"
