"""The project's newest call and newest sessions, by which a belief's age is counted."""

from functools import cached_property
from heapq import nlargest
from operator import itemgetter
from pathlib import Path

from navin.findings.stopping import Timeline
from navin.generated.world.limits import LATEST_SESSIONS
from navin.generated.world.records import Latest, Row
from navin.storage.files import read_dispensable, write_dispensable
from navin.storage.store import Store


class Recency:
    """The project's latest calls, from the note of the last import and the end of the call log."""

    def __init__(self, store: Store[Row], enough: int) -> None:
        self._store, self._enough = store, enough

    @cached_property
    def _imported(self) -> Latest:
        return read_dispensable(path_of(self._store), Latest) or Latest(starts={})

    @cached_property
    def newest(self) -> str:
        return max([self._imported.newest, *(row.ts for row in self._store.rows.tail(1))])

    def sessions_since(self, ts: str) -> int:
        return self._timeline.sessions_since(ts)

    @cached_property
    def _timeline(self) -> Timeline:
        """It has `enough` of the newest sessions, if there are as many. This reads all their rows."""
        timeline = Timeline()
        for row in self._store.rows.newest_first():
            timeline.add(row.session, row.ts)
            if len(timeline.starts) > self._enough or row.ts < self._imported.newest:
                break
        for session, start in self._imported.starts.items():
            timeline.add(session, start)
        return timeline


def keep(timeline: Timeline, store: Store[Row]) -> None:
    """An import adds calls in any order, so it notes the newest for later readers."""
    starts = dict(nlargest(LATEST_SESSIONS, timeline.starts.items(), key=itemgetter(1, 0)))
    with store.lock("state"):
        write_dispensable(path_of(store), Latest(newest=timeline.newest, starts=starts))


def path_of(store: Store[Row]) -> Path:
    return store.folder / "latest.json"
