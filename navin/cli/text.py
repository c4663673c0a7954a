"""Lines for a terminal."""

import re

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Heading(str):
    """A line that a terminal shows in bold."""


class Aside(str):
    """A line for standard error, which stays out of what is piped or pasted."""


class Added(str):
    """A line that a diff adds."""


class Removed(str):
    """A line that a diff removes."""


def inert(line: str) -> str:
    """Text from files and tools must not move the cursor or colour the terminal."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), line)
