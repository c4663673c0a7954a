"""A change as a person sees it, with the secrets in their own lines masked."""

import difflib
import re
from collections.abc import Sequence

from navin.calls.masking import masked
from navin.fixes import block, markdown
from navin.fixes.edits import Edit
from navin.fixes.files import encoded
from navin.fixes.settings.parts import Part

_VALUE = re.compile(r"""(?<=[:=])( *)(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^\s"'{[][^,}]*)""")


def diff(edits: Sequence[Edit]) -> list[str]:
    """One unified diff for some edits of one file. A file of settings shows no other line, and no other value."""
    parts = [Part(edit.place.path, edit.fix.line) for edit in edits if edit.fix.action == "set"]
    own = [line for part in parts for line in part.spelling]
    before, after = (
        [line.rstrip("\r\n") for line in markdown.lines_of(text)]
        for text in (edits[0].before, edits[-1].after)
    )
    lines = list(difflib.unified_diff(before, after, lineterm="", n=0 if parts else 1))[2:]
    theirs = [at for at, line in enumerate(lines) if not _is_navins(line, own)]
    # Without context, a line of the person's shows only where it had to change, as by a comma.
    hides_values = bool(parts) and {"+", "-"} <= {line[0] for line in lines}
    for at, text in zip(theirs, masked([_shown(lines[at][1:]) for at in theirs]), strict=True):
        lines[at] = lines[at][0] + (_without_values(text, own) if hides_values else text)
    return lines


def readable(line: str) -> str:
    return masked([_shown(line)])[0]


def _is_navins(diff_line: str, settings: list[str]) -> bool:
    """Whether a line needs no masking. One that is being added needs none, since its writer must see it whole."""
    if diff_line.startswith("@@") or diff_line[1:].strip().removesuffix(",") in settings:
        return True
    entry = block.entry_in(diff_line[1:])
    return bool(entry and (diff_line.startswith("+") or not entry.is_edited))


def _without_values(line: str, settings: list[str]) -> str:
    """Any value in a person's settings may be a secret. navin's own may share a line with them."""
    own = next((text for text in settings if text in line), None)
    return (own or "").join(_VALUE.sub(r'\1"***"', piece) for piece in (line.split(own) if own else [line]))


def _shown(line: str) -> str:
    return encoded(line).decode(errors="replace")
