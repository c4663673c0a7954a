"""Whether a belief still stands, by all that has happened since a head learned it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import dropwhile, islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from navin.findings.beliefs import Belief
from navin.findings.dismissals import Dismissals
from navin.findings.forms import DOUBT, WORKED
from navin.findings.stopping import Since, appearance
from navin.generated.calls.classes import USELESS
from navin.generated.world import standing as rule
from navin.generated.world.limits import RECENT_MENTIONS
from navin.generated.world.records import Row
from navin.learners.world import absence
from navin.learners.world.recency import Recency
from navin.storage.ledger import Ledger
from navin.storage.store import Store


class Track:
    """What the latest calls showed of one belief."""

    def __init__(self, belief: Belief) -> None:
        self.belief = belief
        self.last_failed = belief.last_failed
        self.is_contradicted = False

    def add(self, ts: str, saw: str | None) -> None:
        """Calls come in order of time."""
        if saw in (None, DOUBT) or ts < self.last_failed:
            return
        self.is_contradicted = saw not in (self.belief.cls, *USELESS)
        if not self.is_contradicted:
            self.last_failed = ts


class Standing:
    """Says which beliefs stand at one moment. It keeps what it has read, so make a new one for the next."""

    def __init__(self, store: Store[Row], project: Path, params: rule.Params) -> None:
        self._store, self._project, self._params = store, project, params
        self._recency = Recency(store, params.retire_sessions)

    @cached_property
    def _dismissed(self) -> set[str]:
        return Dismissals(Ledger(self._project)).marks_for_advice()

    @cached_property
    def _absent(self) -> dict[str, str]:
        return absence.noted(self._project)

    def among(self, beliefs: Iterable[Belief]) -> list[Belief]:
        return [belief for belief in beliefs if self.holds(self.track(belief))]

    def track(self, belief: Belief, before_row: str | None = None) -> Track:
        """The call log holds what the head has not learned. The live log covers a project that keeps no call log."""
        rows: Iterable[Row] = self._store.rows.newest_first(belief.form.mark)
        if before_row:
            rows = islice(dropwhile(lambda row: row.id != before_row, rows), 1, None)
        logged = [(row.ts, belief.form.seen_in(row)) for row in islice(rows, RECENT_MENTIONS)][::-1]
        live = [
            (outcome.ts, WORKED if outcome.refuted else outcome.observed)
            for outcome in self._store.live.tail(RECENT_MENTIONS, f'"{belief.subject}"')
            if outcome.refuted or outcome.right
        ]
        track = Track(belief)
        for ts, saw in sorted([*live, *logged], key=itemgetter(0)):
            track.add(ts, saw)
        return track

    def holds(self, track: Track) -> bool:
        belief = track.belief
        was_absent = (
            belief.mistake.kind == "program" and self._absent.get(belief.subject, "") >= track.last_failed
        )
        since = Since(
            track.last_failed,
            self._recency,
            has_worked=track.is_contradicted,
            has_appeared=appearance(belief.mistake, self._project, was_absent) is not None,
        )
        is_dismissed = not self._dismissed.isdisjoint(
            [belief.subject, belief.mistake.id, *belief.mistake.former_ids()]
        )
        return since.belief_stands(self._params, is_dismissed)

    def sessions_to_spare(self, belief: Belief, until: str) -> int:
        """How many new sessions before some time are sure to leave a standing belief in place."""
        last = self.track(belief).last_failed
        newest, sessions = max(until, self._recency.newest), self._recency.sessions_since(last)
        for more in range(1, self._params.retire_sessions + 1):
            if not Since(last, _Future(newest, sessions + more)).belief_stands(self._params):
                return more - 1
        return self._params.retire_sessions


class _Future(NamedTuple):
    """A project as it may be later, with some number of sessions since a failure."""

    newest: str
    sessions: int

    def sessions_since(self, ts: str) -> int:
        return self.sessions
