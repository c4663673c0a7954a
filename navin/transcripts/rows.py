"""The rows of many logs, as if one process had read them all in order.

Each log is first read as if it stood alone. One that shares calls or a session with an earlier log is read again,
with what it shares.
"""

import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import msgspec

from navin.calls.call import Call
from navin.generated.calls.classes import USELESS
from navin.generated.calls.reading import LOGS_AHEAD
from navin.generated.lifecycle.storage import REMEMBERED_SESSIONS
from navin.generated.results.reading import CallsRead
from navin.generated.world.records import Row
from navin.storage.clock import timestamp
from navin.transcripts import one_log
from navin.transcripts.formats import FORMATS, READABLE, Transcript
from navin.transcripts.means import Advance, Means
from navin.transcripts.one_log import Earlier, Job, Reading, Show
from navin.transcripts.reader import Reader

_ROWS = msgspec.msgpack.Decoder(list[Row])


class LogRows:
    def __init__(
        self, reader: Reader, means: Means, salt: bytes, is_brief: bool = False, show: Show | None = None
    ) -> None:
        """Brief rows lack the features that only the head reads. To `show` the calls, it reads every log anew."""
        self._show = show
        self.reader, self._means, self._salt, self._is_brief = reader, means, salt, is_brief
        self.places: dict[str, tuple[str, int]] = {}  # the file and the line of each failed call
        self.undated: set[str] = set()  # sessions
        self.calls = self._useless = self._unanswered = 0
        self._sessions: set[str] = set()
        self._seen: set[int] = set()
        self._without_result: set[int] = set()
        self._contexts: OrderedDict[str, bytes] = OrderedDict()
        self._alike: dict[str, int] = {}
        self._clock = (0, "", "")  # milliseconds, session and time of the last row that had no time

    def __iter__(self) -> Iterator[Row]:
        for log, reading in self._readings():
            self._note(log, reading)
            for rows in map(_ROWS.decode, reading.batches):
                for row in [row for row in rows if not row.ts]:
                    row.ts = self._time_for(row.session)
                self.calls += len(rows)
                self._useless += len([row for row in rows if row.cls in USELESS])
                self._sessions.update([row.session for row in rows])
                yield from rows
        if not self._seen:
            raise self.reader.nothing_found()

    def report(self) -> CallsRead:
        return {
            "calls": self.calls,
            "useless": self._useless,
            "sessions": len(self._sessions),
            "unanswered": self._unanswered,
            **self.reader.report(),
            "without_result": len(self._without_result - self._seen),
        }

    def _readings(self) -> Iterator[tuple[Transcript, Reading]]:
        reader, means = self.reader, self._means
        means.expect(reader.size())
        logs = reader.transcripts("no_calls", READABLE, means.logs_in)
        for log, job, alone in self._started(logs):
            with reader.counting(log) as advance:
                reading = alone(advance)
            if not self._show and any(earlier := self._shared_with(reading)):
                reading = means.start(job, 0, earlier)(lambda size: None)
            yield log, reading

    def _start(self, job: Job, size: int) -> Callable[[Advance], Reading]:
        if self._show:  # when its turn comes, with all that came before
            return partial(
                one_log.read, job, Earlier(self._seen, self._contexts, self._alike), show=self._show
            )
        return self._means.start(job, size)

    def _started(
        self, logs: Sequence[Transcript]
    ) -> Iterator[tuple[Transcript, Job, Callable[[Advance], Reading]]]:
        ahead: deque[tuple[Transcript, Job, Callable[[Advance], Reading]]] = deque()
        for log in logs:
            place = FORMATS.index(log.format)
            job = Job(log.path, place, log.is_array, self.reader.checkouts, self._salt, self._is_brief)
            ahead.append((log, job, self._start(job, self.reader.size_of(log))))
            if len(ahead) > LOGS_AHEAD * self._means.processes:
                yield ahead.popleft()
        yield from ahead

    def _shared_with(self, reading: Reading) -> Earlier:
        return Earlier(
            frozenset(self._seen.intersection(reading.calls)),
            {key: self._contexts[key] for key in reading.contexts if self._contexts.get(key)},
            {key: self._alike[key] for key in reading.alike if key in self._alike},
        )

    def _note(self, log: Transcript, reading: Reading) -> None:
        self._seen.update(reading.calls)
        self._without_result.update(reading.without_result)
        self._alike |= reading.alike
        for key, context in reading.contexts.items():
            self._contexts.pop(key, None)
            self._contexts[key] = context
        while len(self._contexts) > REMEMBERED_SESSIONS:
            self._contexts.popitem(last=False)
        path = str(log.path)
        self.places |= {id_: (path, line) for id_, line in reading.lines.items()}
        self._unanswered += reading.unanswered
        self.reader.note(log, reading.sessions, reading.replayed)
        self.reader.gaps.add(log.path, reading.skipped, reading.skipped_counts, reading.ignored_keys)

    def _time_for(self, session: str) -> str:
        """Now. Sessions keep their order by a millisecond or more, however quickly they are read."""
        if session != self._clock[1]:
            milliseconds = max(time.time_ns() // 10**6, self._clock[0] + 1)
            self._clock = milliseconds, session, str(timestamp(milliseconds))
            self.undated.add(session)
        return self._clock[2]


def calls_with_rows(
    reader: Reader, salt: bytes, wanted: Callable[[str], bool] = lambda id_: True
) -> list[tuple[Call, Row]]:
    """`wanted` chooses by the id of a row."""
    calls: dict[str, Call] = {}

    def show(id_: str, call: Call) -> None:
        if wanted(id_):
            calls[id_] = call

    with Means() as means:
        return [(calls[row.id], row) for row in LogRows(reader, means, salt, show=show) if row.id in calls]
