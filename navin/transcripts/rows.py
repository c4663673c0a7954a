"""The rows of many logs, as if one process had read them all in order.

Each log is first read as if it stood alone. One that shares calls or a session with an earlier log is read again,
with what it shares.
"""

import time
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from navin.calls.call import Call
from navin.findings.comparing import Agent
from navin.generated.calls.classes import USELESS
from navin.generated.calls.reading import LOGS_AHEAD
from navin.generated.lifecycle.storage import REMEMBERED_SESSIONS
from navin.generated.results.reading import CallsRead
from navin.generated.world.records import Row
from navin.storage.clock import timestamp
from navin.transcripts import one_log
from navin.transcripts.formats import FORMATS, READABLE, Transcript
from navin.transcripts.one_log import Earlier, Job, ParsedLog, Show
from navin.transcripts.reader import Reader
from navin.transcripts.resources import Advance, ReadingResources

_ROWS = msgspec.msgpack.Decoder(list[Row])


class _MadeUpTime(NamedTuple):
    """The time that the calls of a session get if its log has none."""

    session: str = ""
    milliseconds: int = 0
    ts: str = ""


class LogRows:
    """The rows of a reader's logs, oldest log first, with counts of what they held."""

    def __init__(
        self,
        reader: Reader,
        resources: ReadingResources,
        salt: bytes,
        is_brief: bool = False,
        show: Show | None = None,
    ) -> None:
        """Brief rows lack the features that only the head reads. To `show` the calls, it reads every log anew."""
        self._show = show
        self.reader = reader
        self._resources = resources
        self._salt = salt
        self._is_brief = is_brief
        self.places: dict[str, tuple[str, int]] = {}  # the file and the line of each failed call
        self.undated: set[str] = set()  # the sessions whose calls have no time
        self._hosts: dict[str, str] = {}  # by session
        self._models: dict[str, Counter[str]] = {}  # by session, how many calls each made
        self.calls = self._useless = self._unanswered = 0
        self._sessions: set[str] = set()
        self._seen: set[int] = set()
        self._without_result: set[int] = set()
        self._contexts: OrderedDict[str, bytes] = OrderedDict()
        self._alike: dict[str, int] = {}
        self._last_made_up = _MadeUpTime()

    def __iter__(self) -> Iterator[Row]:
        for log, parsed in self._parsed_logs():
            self._note(log, parsed)
            for rows in map(_ROWS.decode, parsed.batches):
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

    def agents(self) -> dict[str, Agent]:
        """Each session's host, and the model that made most of its calls."""
        return {
            session: Agent(self._hosts[session], max(filter(None, calls), key=calls.__getitem__, default=""))
            for session, calls in self._models.items()
        }

    def _parsed_logs(self) -> Iterator[tuple[Transcript, ParsedLog]]:
        reader = self.reader
        resources = self._resources
        resources.expect(reader.size())
        logs = reader.transcripts("no_calls", READABLE, resources.logs_in)
        for log, job, alone in self._started(logs):
            with reader.counting(log) as advance:
                parsed = alone(advance)
            if not self._show and any(earlier := self._shared_with(parsed)):
                parsed = resources.start(job, 0, earlier)(lambda size: None)
            yield log, parsed

    def _start(self, job: Job, size: int) -> Callable[[Advance], ParsedLog]:
        if self._show:  # when its turn comes, with all that came before
            return partial(
                one_log.read, job, Earlier(self._seen, self._contexts, self._alike), show=self._show
            )
        return self._resources.start(job, size)

    def _started(
        self, logs: Sequence[Transcript]
    ) -> Iterator[tuple[Transcript, Job, Callable[[Advance], ParsedLog]]]:
        ahead: deque[tuple[Transcript, Job, Callable[[Advance], ParsedLog]]] = deque()
        for log in logs:
            place = FORMATS.index(log.format)
            job = Job(log.path, place, log.is_array, self.reader.checkouts, self._salt, self._is_brief)
            ahead.append((log, job, self._start(job, self.reader.size_of(log))))
            if len(ahead) > LOGS_AHEAD * self._resources.processes:
                yield ahead.popleft()
        yield from ahead

    def _shared_with(self, parsed: ParsedLog) -> Earlier:
        return Earlier(
            frozenset(self._seen.intersection(parsed.calls)),
            {key: self._contexts[key] for key in parsed.contexts if self._contexts.get(key)},
            {key: self._alike[key] for key in parsed.alike if key in self._alike},
        )

    def _note(self, log: Transcript, parsed: ParsedLog) -> None:
        self._seen.update(parsed.calls)
        self._without_result.update(parsed.without_result)
        self._alike |= parsed.alike
        for key, context in parsed.contexts.items():
            self._contexts.pop(key, None)
            self._contexts[key] = context
        while len(self._contexts) > REMEMBERED_SESSIONS:
            self._contexts.popitem(last=False)
        path = str(log.path)
        self.places |= {id_: (path, line) for id_, line in parsed.lines.items()}
        self._unanswered += parsed.unanswered
        self.reader.note(log, parsed.sessions, parsed.replayed)
        for session, calls in parsed.models.items():
            self._hosts[session] = self.reader.hosts.get(path, "")
            self._models.setdefault(session, Counter()).update(calls)
        self.reader.gaps.add(log.path, parsed.skipped, parsed.skipped_counts, parsed.ignored_keys)

    def _time_for(self, session: str) -> str:
        """The present, for a call without a time.

        Sessions get a millisecond apart, so that they keep their order.
        """
        if session != self._last_made_up.session:
            milliseconds = max(time.time_ns() // 10**6, self._last_made_up.milliseconds + 1)
            self._last_made_up = _MadeUpTime(session, milliseconds, str(timestamp(milliseconds)))
            self.undated.add(session)
        return self._last_made_up.ts


def calls_among(reader: Reader, salt: bytes, ids: Mapping[Path, Collection[str]]) -> dict[str, Call]:
    """The calls with some row ids in each log. It makes no rows, which is most of the work of reading."""
    calls: dict[str, Call] = {}
    for log in reader.transcripts("no_calls", READABLE):
        job = Job(log.path, FORMATS.index(log.format), log.is_array, reader.checkouts, salt, is_brief=True)
        calls |= one_log.calls_among(job, ids.get(log.path, ()))
    return calls
