"""Whether a belief still stands, by all that has happened since a head learned it."""

import os
import shutil
from collections.abc import Iterable
from functools import cached_property
from itertools import dropwhile, islice, takewhile
from operator import itemgetter
from pathlib import Path

from navin.findings.beliefs import Belief
from navin.findings.forms import DOUBT, WORKED
from navin.findings.mistakes import Mistake
from navin.generated.calls.classes import USELESS
from navin.generated.causes import DEFAULTS
from navin.generated.world import standing as rule
from navin.generated.world.limits import RECENT_MENTIONS
from navin.generated.world.records import Row
from navin.learners.world import absence
from navin.learners.world.recency import Recency, Timeline
from navin.storage.clock import days_between
from navin.storage.store import Store


def is_missing_path(mistake: Mistake) -> bool:
    return mistake.kind == "path" and mistake.cause.id in (
        DEFAULTS["not_found path"].id,
        DEFAULTS["not_found program"].id,
    )


def has_appeared(mistake: Mistake, project: Path) -> bool:
    """Whether a missing path exists now."""
    return is_missing_path(mistake) and os.path.exists(project / os.path.expanduser(mistake.name))


def stands(
    last_failed: str,
    calls: Recency | Timeline,
    params: rule.Params,
    discarded: bool = False,
    contradicted: bool = False,
    appeared: bool = False,
) -> bool:
    """Counting sessions reads many rows, so it waits until the days are enough."""
    days = days_between(last_failed, calls.newest)
    decision = rule.judge(
        discarded=discarded,
        contradicted=contradicted,
        appeared=appeared,
        idle_days=days,
        idle_sessions=calls.sessions_since(last_failed) if days >= params.retire_days else 0,
        params=params,
    )
    return decision.verdict == "stands"


class Track:
    """What the latest calls showed of one belief."""

    def __init__(self, belief: Belief) -> None:
        self.belief, self.last_failed, self.is_contradicted = belief, belief.last_failed, False

    def add(self, ts: str, saw: str | None) -> None:
        """Calls come in order of time."""
        if saw in (None, DOUBT) or ts < self.last_failed:
            return
        self.is_contradicted = saw not in (self.belief.cls, *USELESS)
        self.last_failed = self.last_failed if self.is_contradicted else ts


class Standing:
    """For one moment, since it keeps what it has read."""

    def __init__(self, store: Store[Row], project: Path, params: rule.Params) -> None:
        self._store, self._project, self._params = store, project, params
        self._recency = Recency(store, params.retire_sessions)

    @cached_property
    def _discarded(self) -> set[str]:
        return set(self._store.state().discarded)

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
        return stands(
            track.last_failed,
            self._recency,
            self._params,
            discarded=not self._discarded.isdisjoint([belief.subject, belief.mistake.id]),
            contradicted=track.is_contradicted,
            appeared=has_appeared(belief.mistake, self._project) or self._was_installed(track),
        )

    def sessions_to_spare(self, belief: Belief, until: str) -> int:
        """How many new sessions before some time are sure to leave a standing belief in place."""
        last = self.track(belief).last_failed
        days, sessions = (
            days_between(last, max(until, self._recency.newest)),
            self._recency.sessions_since(last),
        )
        facts = dict.fromkeys(("discarded", "contradicted", "appeared"), False)
        verdicts = (
            rule.judge(**facts, idle_days=days, idle_sessions=sessions + more, params=self._params).verdict
            for more in range(1, self._params.retire_sessions + 1)
        )
        return sum(1 for _ in takewhile("stands".__eq__, verdicts))

    def _was_installed(self, track: Track) -> bool:
        """Stubs and shims are on the PATH all along, so the program must have been absent at its last failure."""
        mistake = track.belief.mistake
        was_absent = (
            mistake.kind == "program" and self._absent.get(track.belief.subject, "") >= track.last_failed
        )
        return was_absent and shutil.which(mistake.name) is not None
