"""The cache and the workers of one command. Each comes into use once there is enough to read."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

from navin.errors import Refusal
from navin.generated.calls.reading import CACHED_FROM_KB, MAX_PROCESSES, PARALLEL_FROM_MB
from navin.storage.system.workers import Workers, usable_cores
from navin.transcripts import one_log
from navin.transcripts.cache import Cache, state_of
from navin.transcripts.formats import FORMATS, Transcript, logs_in
from navin.transcripts.one_log import Earlier, Job, Reading

Advance = Callable[[int], None]

_MOST_PROCESSES = 61  # that Windows can wait for


class Means:
    def __init__(self) -> None:
        self._cache, self._workers = Cache(), Workers(_processes())
        self.salt, self.processes = self._cache.salt, self._workers.count
        self._expected = self._uncached = 0  # bytes

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._workers.close()

    def expect(self, size: int) -> None:
        self._expected += size

    def _state_of(self, log: Path) -> str | None:
        is_worthwhile = self._expected >= CACHED_FROM_KB * 1024 and not os.environ.get("NAVIN_NO_CACHE")
        return state_of(log) if is_worthwhile else None

    def logs_in(self, path: Path) -> list[Transcript]:
        """Recognising a document takes as long as reading it. The folder in which a log began is not kept."""
        name, state = f"start {os.path.abspath(path)}", self._state_of(path)
        if kept := self._cache.load(name, state, tuple[int, str, bool]):
            return [Transcript(path, FORMATS[kept[0]], kept[1], None, kept[2])]
        logs = logs_in(path)
        if [log.path for log in logs] == [path]:
            self._cache.keep(name, state, (FORMATS.index(logs[0].format), logs[0].started, logs[0].is_array))
        return logs

    def start(self, job: Job, size: int, earlier: Earlier | None = None) -> Callable[[Advance], Reading]:
        """Returns the function that gives the reading. A worker may begin on it at once."""
        # Some formats take a session's name from the folder, as the path gives it.
        name = repr(
            (os.path.abspath(job.path), job.path.parent.name, job.salt, job.is_brief, earlier is None)
        )
        state = self._state_of(job.path)
        shared = earlier and (sorted(earlier.calls), earlier.contexts, earlier.alike)
        state = state and repr((state, job.format, job.is_array, job.checkouts, shared))
        if kept := self._cache.load(name, state, Reading):
            return lambda advance: kept
        self._uncached += size
        is_much = self._expected >= PARALLEL_FROM_MB * 2**20 and self._uncached >= CACHED_FROM_KB * 1024
        is_shared = is_much and earlier is None and size < self._uncached
        result = self._workers.start(one_log.read, job) if is_shared else None
        return lambda advance: self._kept(
            name, state, result() if result else one_log.read(job, earlier, advance)
        )

    def _kept(self, name: str, state: str | None, reading: Reading) -> Reading:
        if reading.may_be_kept:
            self._cache.keep(name, state, reading)
        return reading


def _processes() -> int:
    given = os.environ.get("NAVIN_PROCESSES", "").strip()
    if given and not (given.isdecimal() and len(given) <= 2 and 1 <= int(given) <= _MOST_PROCESSES):
        raise Refusal("usage", f"NAVIN_PROCESSES must be a whole number from 1 to {_MOST_PROCESSES}")
    return int(given) if given else min(usable_cores(), MAX_PROCESSES)
