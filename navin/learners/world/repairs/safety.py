"""Whether a repair would be a way round a safeguard."""

from collections.abc import Iterable

from navin.generated.world import safeguards as spec
from navin.spec_support.patterns import lazy_pattern

_WORDS = lazy_pattern(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def risks(names: Iterable[str]) -> set[str]:
    """What some commands, options or variables do that a repair may not add.

    >>> sorted(risks(["git reset", "--no-verify", "mise exec", "--rebase"]))
    ['--no-verify', 'discards']
    """
    found = set()
    for name in names:
        found |= {spec.RISKY_WORDS[word] for word in _words(name) if word in spec.RISKY_WORDS}
        if spec.RISKY_NAMES.search(name) or spec.NEEDS_A_VALUE.search(name):
            found.add(name)
    return found


def guards(names: Iterable[str]) -> set[str]:
    """The words of some names that a repair may not drop."""
    return {word for name in names for word in _words(name) if word in spec.GUARDING_WORDS}


def _words(name: str) -> list[str]:
    is_letter = len(name) == 2 and name.startswith("-")
    return [] if is_letter else [word.lower() for word in _WORDS.findall(name)]
