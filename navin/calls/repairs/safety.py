"""Whether a repair would be a way round a safeguard."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from navin.generated.calls.reading import REMEMBERED_READINGS
from navin.generated.calls.shell import EDITORS
from navin.generated.world import safeguards as spec
from navin.spec_support.patterns import lazy_pattern

_WORDS = lazy_pattern(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def risks(names: Iterable[str], words: Mapping[str, str] = spec.RISKY_WORDS) -> set[str]:
    """What some options, arguments or variables do that a repair may not add.

    >>> sorted(risks(["--force", "--no-verify", "--rebase", "CI=true", "DEPLOY_URL"]))
    ['--no-verify', 'forces']
    """
    found = set()
    for name in names:
        kinds = {words[word] for word in _words(name) if word in words}
        is_variable_with_data = name.isupper() and "=" not in name and not name.startswith("-")
        if is_variable_with_data:  # it is no switch, so fewer of its words are risky
            kinds &= spec.RISKS_OF_ANY_VARIABLE
        found |= kinds
        if spec.RISKY_NAMES.search(name) or spec.NEEDS_A_VALUE.search(name):
            found.add(name)
    return found


@lru_cache(maxsize=REMEMBERED_READINGS)
def command_risks(name: str) -> frozenset[str]:
    return frozenset(risks([name], spec.RISKY_WORDS | spec.RISKY_COMMANDS))


def rewrites(option: str) -> bool:
    """Whether an option turns a check into an edit, as `--fix` does."""
    return any(word in EDITORS or f"--{word}" in EDITORS for word in _words(option) if word != "format")


def guards(names: Iterable[str], words: frozenset[str] = spec.GUARDING_WORDS) -> set[str]:
    """The words of some names that make a call safe."""
    return {word for name in names for word in _words(name) if word in words}


def _words(name: str) -> list[str]:
    is_letter = len(name) == 2 and name.startswith("-")
    return [] if is_letter else [word.lower() for word in _WORDS.findall(name)]
