"""Counts and names all that a reading left out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from navin.generated.calls.reading import MAX_NAMED
from navin.generated.results.reading import LeftOut, Skipped

_KEY_CHARS = 40


class Gaps:
    """The lines, files, calls and runs that could not be read. All are counted, and the first are named."""

    def __init__(self) -> None:
        self.lines = self.files = self.calls = self.runs = 0
        self.named: list[Skipped] = []
        self.without_result: set[str] = set()  # the ids of calls; another log may hold the result
        self.keys: Counter[str] = Counter()

    def skip(self, path: Path, line: int | None, why: str) -> None:
        if line is None:
            self.files += 1
        else:
            self.lines += 1
        self._name(path, line, why)

    def skip_run(self, path: Path, line: int | None, why: str) -> None:
        """Notes an eval run that was left out. Where it has a line to itself, it counts as that line."""
        if line is None:
            self.runs += 1
        else:
            self.lines += 1
        self._name(path, line, why)

    def unread(self, path: Path, line: int | None, why: str, calls: int) -> None:
        self.calls += calls
        self._name(path, line, why)

    def ignore(self, keys: Iterable[str], times: int = 1) -> None:
        for key in keys:
            if key[:_KEY_CHARS] in self.keys or len(self.keys) < MAX_NAMED:
                self.keys[key[:_KEY_CHARS]] += times

    def add(
        self,
        path: Path,
        named: Iterable[tuple[int | None, str]],
        counts: Sequence[int],
        keys: Mapping[str, int],
    ) -> None:
        """Adds the gaps of a log that was read apart.

        `counts` are its skipped lines, skipped files and unread calls.
        """
        lines, files, calls = counts
        self.lines += lines
        self.files += files
        self.calls += calls
        for line, why in named:
            self._name(path, line, why)
        for key, times in keys.items():
            self.ignore([key], times)

    def report(self) -> LeftOut:
        return {
            "skipped_lines": self.lines,
            "skipped_files": self.files,
            "skipped_runs": self.runs,
            "unread_calls": self.calls,
            "skipped": self.named,
            "ignored_keys": dict(self.keys.most_common()),
        }

    def _name(self, path: Path, line: int | None, why: str) -> None:
        if len(self.named) < MAX_NAMED:
            self.named.append(skip_entry(path, line, why))


def skip_entry(path: Path, line: int | None, why: str) -> Skipped:
    return {"path": str(path), "line": line, "why": why}


def describe_skip(skip: Skipped) -> str:
    place = f"{skip['path']}:{skip['line']}" if skip["line"] else skip["path"]
    return f"{place}: {skip['why']}"
