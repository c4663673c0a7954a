"""Compares live warnings with how their calls ended, so that mending one mistake counts against the head only once."""

from itertools import chain

from navin.findings.beliefs import Belief
from navin.findings.forms import DOUBT
from navin.generated.calls.classes import USELESS
from navin.generated.lifecycle.records import LiveOutcome
from navin.generated.world.records import Row
from navin.learners.world.learner import World
from navin.learners.world.standing import Track
from navin.lifecycle.kill_switch import UNSCORED


class Scorer:
    """Scores the warnings on calls that come in order. With `is_logged`, their rows are in the call log already."""

    def __init__(self, world: World, warnings: list[Belief], window: str, is_logged: bool) -> None:
        self._live, self._standing = world.store.live, world.standing()
        self._warnings, self._window, self._is_logged = warnings, window, is_logged
        self._tracks: dict[str, Track] = {}
        self.outcomes: list[LiveOutcome] = []

    def add(self, row: Row) -> None:
        """A warning counts if it stood when its call was made, also one whose line found no room."""
        covering = [belief for belief in self._warnings if belief.form.covers(row)]
        for belief in covering:
            if belief.subject not in self._tracks:
                self._tracks[belief.subject] = self._standing.track(
                    belief, row.id if self._is_logged else None
                )
        warned = next(
            (belief for belief in covering if self._standing.holds(self._tracks[belief.subject])), None
        )
        for belief in covering:
            is_settled = belief.form.seen_in(row) not in (None, DOUBT)
            if belief is warned and (row.cls in USELESS or is_settled):
                is_scored = row.cls in USELESS or not self._was_counted(belief)
                self._note(row, belief, self._window if is_scored else UNSCORED)
            elif is_settled and not self._is_logged:
                # Nothing else would remember what withdraws the belief or brings it back.
                self._note(row, belief, UNSCORED)
        for track in self._tracks.values():
            track.add(row.ts, track.belief.form.seen_in(row))

    def _was_counted(self, belief: Belief) -> bool:
        """One mistake may have several forms, and mending it refutes each in turn."""
        forms = [other for other in self._warnings if other.mistake.id == belief.mistake.id]
        return not self._was_refuted(belief) and any(map(self._was_refuted, forms))

    def _was_refuted(self, belief: Belief) -> bool:
        outcomes = chain(self.outcomes, self._live.newest_first(f'"{belief.subject}"'))
        return any(outcome.refuted and outcome.about == belief.subject for outcome in outcomes)

    def _note(self, row: Row, belief: Belief, window: str) -> None:
        outcome = LiveOutcome(
            ts=row.ts,
            window=window,
            about=belief.subject,
            expected=belief.cls,
            observed=row.cls,
            right=row.cls in USELESS,
            refuted=belief.form.seen_in(row) not in (None, DOUBT, *USELESS),
        )
        self.outcomes.append(outcome)
