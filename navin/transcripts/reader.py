"""Finds the logs among some paths, puts them in order, and accounts for all that reading them left out."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from navin.calls.subjects import innermost, relative_to
from navin.errors import Refusal
from navin.generated.host_list import HOSTS
from navin.generated.lifecycle.terms import RefusalCode
from navin.generated.results.reading import LogsRead, Unsure
from navin.storage.repository import checkouts
from navin.transcripts.cache import cache_folder, is_own, state_of
from navin.transcripts.discovery import Logs, name_passed_over, own_transcripts, usual_places
from navin.transcripts.formats import INDEX, READABLE, REPORT, Transcript, logs_in, why_foreign
from navin.transcripts.logs import tau2
from navin.transcripts.logs.format import bytes_in, file_of
from navin.transcripts.logs.gaps import Gaps, describe_skip
from navin.transcripts.logs.source import Source

Progress = Callable[[str, int, int], None]  # what is being done, how much of it, of how much

_NOT_LOGS = frozenset({".git", ".navin", ".venv", "node_modules"})
_READ_UNSURE = "`navin scan --with-removed` reads the sessions of removed folders that may be this project's"


def quiet(what: str, done: int, total: int) -> None:
    """The progress of a caller that shows none."""


class Reader:
    """The logs that one command reads, its progress through them, and what it had to leave out."""

    def __init__(
        self,
        project: Path,
        paths: Sequence[Path] | None,
        progress: Progress = quiet,
        found: Logs | None = None,
    ) -> None:
        """Without `paths` it reads the logs that were `found`, or looks for the project's own."""
        self.project = project
        self.paths = list(paths or [])
        self.progress = progress
        self._found: Logs = found or {}
        self._passed_over: Logs = {}
        self._unsure: Unsure = {}
        if not paths and found is None:
            progress("Finding logs", 0, 1)
            logs = own_transcripts(project)
            self._found = logs.own
            self._passed_over = logs.unsure | logs.unplaced
            if logs.unsure_sessions:
                self._unsure["unsure_sessions"] = logs.unsure_sessions
        # A log that began at the top of a removed worktree needs no telling where that is.
        tops = sorted(
            {top for top, folder, _ in self._found.values() if top != folder and not os.path.isdir(top)}
        )
        self.checkouts = tuple(dict.fromkeys([*checkouts(project), *tops]))
        self._sessions: dict[str, str | None] = {}  # the checkout of each
        self.hosts: dict[str, str] = {}  # the host that wrote each log
        self.starts: set[str] = set()  # the folders in which sessions began, from the top of their checkout
        self.unsure_sessions: set[str] = set()  # those that are read only on request
        self.formats: Counter[str] = Counter()
        self.gaps = Gaps()
        self.replayed = 0
        self.reports: list[Path] = []  # they hold rewards, and no calls
        self._sizes: dict[Path, int] = {}
        self._done = self._total = 0

    def size(self) -> int:
        """The bytes in all the files that may be logs."""
        return sum(map(bytes_in, set(map(file_of, self._files))))

    def states(self) -> list[object]:
        """A mark for each file. The list differs from an earlier reader's if any of the logs may have changed."""
        return [(path, state_of(path) or object()) for path in self._files if file_of(path).exists()]

    def size_of(self, log: Transcript) -> int:
        """A log's bytes. The sessions in a database get equal shares of it."""
        return self._sizes[log.path]

    def transcripts(
        self, code: RefusalCode, readable: str, recognise: Callable[[Path], list[Transcript]] = logs_in
    ) -> list[Transcript]:
        """The recognised logs, oldest first.

        A path that does not exist is refused with `code` and the hint `readable`.
        """
        for path in self.paths:
            if not file_of(path).exists():
                raise Refusal(code, f"{path} does not exist", readable)
        logs = sorted(self._recognised(recognise), key=lambda found: (found.started, found.path))
        files = {log.path: log.path.parent if log.format.sessions else log.path for log in logs}
        shares = Counter(files.values())
        self._sizes = {path: bytes_in(file) // shares[file] for path, file in files.items()}
        self._total = sum(self._sizes.values())
        return logs

    @contextmanager
    def counting(self, log: Transcript) -> Iterator[Callable[[int], None]]:
        """Gives the function that takes the progress within one log."""
        before = self._done
        yield self._advance
        self._advance(before + self.size_of(log) - self._done)

    @contextmanager
    def opened(self, log: Transcript) -> Iterator[Source]:
        try:
            with self.counting(log) as advance:
                yield Source(log.path, self.gaps, advance, log.is_array)
        except OSError as error:
            self.gaps.skip(log.path, None, str(error.strerror))

    def note(self, log: Transcript, sessions: Iterable[str], replayed: int) -> None:
        self.formats[log.format.name] += 1
        self.hosts |= {str(log.path): host.name for host in HOSTS.values() if host.title == log.format.name}
        self.replayed += replayed
        if log.cwd and (checkout := innermost(self.checkouts, log.cwd)):
            self.starts.add(relative_to(log.cwd, checkout) or ".")
        origin = self._found.get(log.path)
        for session in sessions:
            self._sessions.setdefault(session, origin.checkout if origin else None)
            if origin and origin.is_unsure:
                self.unsure_sessions.add(session)

    def report(self) -> LogsRead:
        return {
            "files": self.formats.total(),
            "formats": dict(self.formats.most_common()),
            "found_in": [
                {"folder": folder, "sessions": sessions, "removed": not os.path.isdir(folder)}
                for folder, sessions in Counter(filter(None, self._sessions.values())).most_common()
            ],
            "replayed": self.replayed,
            "without_result": len(self.gaps.without_result),
            "passed_over": len(self._passed_over),
            "passed_over_logs": name_passed_over(self._passed_over),
            **self.gaps.report(),
            **self._unsure,
        }

    @cached_property
    def _files(self) -> list[Path]:
        if not self.paths:
            return list(self._found)
        files: list[Path] = []
        cache = cache_folder()
        for path in self.paths:
            if not path.is_dir():
                files.append(path)
                continue
            for folder, folders, names in os.walk(path):
                folders[:] = sorted(set(folders) - _NOT_LOGS)
                is_cache = os.path.abspath(folder) == cache
                files += [Path(folder, name) for name in sorted(names) if not (is_cache and is_own(name))]
        return list(dict.fromkeys(files))

    def _recognised(self, recognise: Callable[[Path], list[Transcript]]) -> Iterator[Transcript]:
        files = list(self._files)
        known = set(files)
        for done, path in enumerate(files):  # an index adds to them
            self.progress("Finding logs", done, len(files))
            try:
                if not file_of(path).is_file():
                    self.gaps.skip(path, None, "not a regular file")
                elif not (logs := recognise(path)):
                    self.gaps.skip(path, None, why_foreign(path))
                elif logs[0].format is REPORT:
                    self.reports.append(path)
                elif logs[0].format is INDEX:
                    listed = tau2.simulations_beside(Source(path, self.gaps))
                    files += [file for file in listed if file not in known]
                    known.update(listed)
                else:
                    yield from logs
            except OSError as error:
                self.gaps.skip(path, None, str(error.strerror))

    def _advance(self, size: int) -> None:
        self._done += size
        self.progress("Reading", min(self._done, self._total), self._total)  # a log may be compressed

    def nothing_found(self) -> Refusal:
        if self.paths:
            where = f"no tool call found in {', '.join(map(str, self.paths))}"
        else:
            places = ", ".join(map(str, usual_places()))
            where = f"no transcript of {self.project} found under {places}; name a file or a folder"
        left_out = [*self.gaps.named, *name_passed_over(self._passed_over)]
        hint = _READ_UNSURE if self._unsure else READABLE
        return Refusal("no_calls", where, *map(describe_skip, left_out[:3]), hint)
