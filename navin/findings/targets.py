"""The targets and scripts that a folder defines for a runner such as `make` or `npm run`."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from navin.generated.checkout import MORE_TARGETS, TARGET_FILES, TARGET_LINE
from navin.storage import disk


class Targets(NamedTuple):
    """The targets in one runner's file."""

    file: Path
    names: list[str]
    is_complete: bool  # the file takes none from elsewhere


def split(command: str) -> tuple[str, str]:
    """The runner and the target of a command, or two empty texts if navin knows no such runner.

    >>> split("npm run lint"), split("git push")
    (('npm run', 'lint'), ('', ''))
    """
    runner, _, target = command.rpartition(" ")
    program, _, verb = runner.partition(" ")
    return (runner, target) if program in TARGET_FILES and verb in ("", "run") else ("", "")


def defined_in(folder: Path, runner: str) -> Targets | None:
    files = (folder / name for name in TARGET_FILES.get(runner.partition(" ")[0], ()))
    file = next((file for file in files if file.is_file()), None)
    if file is None:
        return None
    with suppress(OSError, ValueError, RecursionError, AttributeError, TypeError):
        text = disk.read(file).decode("utf-8-sig", errors="replace")
        if file.suffix == ".json":
            return Targets(file, list(json.loads(text).get("scripts", {}).keys()), True)
        return Targets(file, _names_in(text, runner), not MORE_TARGETS.search(text))
    return Targets(file, [], False)


def exists(command: str, folders: Sequence[Path]) -> bool:
    """Looks in the first of some folders that has the runner's file. For an unknown runner the answer is no."""
    runner, target = split(command)
    found = next(filter(None, (defined_in(folder, runner) for folder in folders)), None)
    return found is not None and target in found.names


def _names_in(text: str, runner: str) -> list[str]:
    """A line of a Makefile may define several targets. In a justfile the later words are parameters."""
    lines = [(found["alias"] or found["names"]).split() for found in TARGET_LINE.finditer(text)]
    return [name for words in lines for name in (words if runner == "make" else words[:1])]
