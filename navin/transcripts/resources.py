"""Decides whether a log comes from the cache, from a worker process or from this process."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

from navin.calls.hashing import hasher_for
from navin.errors import Refusal
from navin.generated.calls.reading import CACHED_FROM_KB, MAX_PROCESSES, PARALLEL_FROM_MB
from navin.storage.system.workers import Workers, usable_cores
from navin.transcripts import one_log
from navin.transcripts.cache import Cache, state_of
from navin.transcripts.formats import FORMATS, Transcript, logs_in
from navin.transcripts.one_log import Earlier, Job, ParsedLog

Advance = Callable[[int], None]

_MOST_PROCESSES = 61  # that Windows can wait for


class ReadingResources:
    """The cache and the worker processes of one command. Each comes into use once there is enough to read."""

    def __init__(self) -> None:
        self._cache = Cache()
        self._workers = Workers(_processes())
        self.salt = self._cache.salt
        self.processes = self._workers.count
        self._expected_bytes = 0
        self._uncached_bytes = 0
        self._folders: dict[str, str | None] = {"": None}  # those in which logs began, by their hash

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._workers.close()

    def expect(self, size: int) -> None:
        self._expected_bytes += size

    def _state_of(self, log: Path) -> str | None:
        is_worthwhile = self._expected_bytes >= CACHED_FROM_KB * 1024 and not os.environ.get("NAVIN_NO_CACHE")
        return state_of(log) if is_worthwhile else None

    def logs_in(self, path: Path) -> list[Transcript]:
        """The logs in a file.

        Recognising a document takes as long as reading it, so the answer is cached. Of the log's folder the
        cache has only a hash, so the first log of each folder is recognised anew.
        """
        name = f"start {os.path.abspath(path)}"
        state = self._state_of(path)
        if kept := self._cache.load(name, state, tuple[int, str, str, bool]):
            format_number, started, folder, is_array = kept
            if folder in self._folders:
                return [Transcript(path, FORMATS[format_number], started, self._folders[folder], is_array)]
        logs = logs_in(path)
        if [log.path for log in logs] == [path]:
            [log] = logs
            folder = hasher_for(self.salt)(log.cwd) if log.cwd else ""
            self._folders[folder] = log.cwd
            if not kept:
                self._cache.keep(name, state, (FORMATS.index(log.format), log.started, folder, log.is_array))
        return logs

    def start(self, job: Job, size: int, earlier: Earlier | None = None) -> Callable[[Advance], ParsedLog]:
        """Returns the function that gives the parsed log. A worker may begin on it at once."""
        # Some formats take a session's name from the folder, as the path gives it.
        name = repr(
            (os.path.abspath(job.path), job.path.parent.name, job.salt, job.is_brief, earlier is None)
        )
        state = self._state_of(job.path)
        if state:
            shared = (sorted(earlier.calls), earlier.contexts, earlier.alike) if earlier else None
            state = repr((state, job.format, job.is_array, job.checkouts, shared))
        if kept := self._cache.load(name, state, ParsedLog):
            return lambda advance: kept
        self._uncached_bytes += size
        is_much = (
            self._expected_bytes >= PARALLEL_FROM_MB * 2**20 and self._uncached_bytes >= CACHED_FROM_KB * 1024
        )
        if is_much and earlier is None and size < self._uncached_bytes:
            from_worker = self._workers.start(one_log.read, job)
        else:
            from_worker = None

        def finish(advance: Advance) -> ParsedLog:
            parsed = from_worker() if from_worker else one_log.read(job, earlier, advance)
            if parsed.may_be_kept:
                self._cache.keep(name, state, parsed)
            return parsed

        return finish


def _processes() -> int:
    given = os.environ.get("NAVIN_PROCESSES", "").strip()
    if given and not (given.isdecimal() and len(given) <= 2 and 1 <= int(given) <= _MOST_PROCESSES):
        raise Refusal("usage", f"NAVIN_PROCESSES must be a whole number from 1 to {_MOST_PROCESSES}")
    return int(given) if given else min(usable_cores(), MAX_PROCESSES)
