"""The plain texts of which every match of a pattern holds one. Looking for them is far quicker than matching."""

from re import _parser  # nothing public shows a pattern's structure
from typing import Any


def clues_of(pattern: str) -> tuple[str, ...]:
    """In lower case. An empty text means that the pattern must always be tried.

    >>> clues_of(r"^\\S+: (?:Bad|Unknown) option\\b"), clues_of("(?:denied|refused)!"), clues_of(r"\\d+")
    ((' option',), ('denied', 'refused'), ('',))
    """
    return tuple(dict.fromkeys(clue.lower() for clue in _best(_parser.parse(pattern))))


def _best(items: Any) -> list[str]:
    choices, run = [], ""
    for operation, value in items:
        if operation is _parser.LITERAL:
            run += chr(value)
            continue
        choices.append([run])
        run = ""
        if operation is _parser.SUBPATTERN:
            choices.append(_best(value[-1]))
        elif operation is _parser.BRANCH:
            choices.append([clue for branch in value[1] for clue in _best(branch)])
    return max([*choices, [run]], key=lambda clues: min(map(len, clues)))
