"""Scores live advice, and cuts it when its precision drops."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from msgspec.structs import replace

from navin.generated.lifecycle.records import Checkpoint, Event, LiveOutcome, State
from navin.generated.lifecycle.storage import SEQUENTIAL_OUTCOMES
from navin.spec_support.evidence import Decision
from navin.storage.store import Store

if TYPE_CHECKING:  # a hook scores without loading a learner
    from navin.generated.results.learners import LiveWindow
    from navin.lifecycle.learner import AnyLearner

UNSCORED = ""  # in place of a window, for an outcome that is only remembered
_MAX_ODDS = 1e9  # above every threshold, and far below an overflow


class Watched(Protocol):
    """The part of a learner that scoring needs."""

    store: Store[Any]
    live_window: int

    @property
    def params(self) -> Any: ...
    def judge_cut(self, outcomes: int, right: int, odds: float) -> Decision[str]: ...


class Watch:
    """The rolling precision, and the odds of a CUSUM test, which forgets whatever came before the worst run."""

    def __init__(self, learner: Watched, rights: Iterable[bool] = ()) -> None:
        self._learner, self._odds = learner, 1.0
        self.recent: deque[bool] = deque(maxlen=learner.live_window)
        bad, sound = learner.params.cut.min_precision, learner.params.cut.sound_precision
        self._factors = {True: float(bad / sound), False: float((1 - bad) / (1 - sound))}
        for right in rights:
            self.add(right)

    def add(self, right: bool) -> None:
        self.recent.append(right)
        self._odds = min(max(self._odds * self._factors[right], 1.0), _MAX_ODDS)

    def decision(self) -> Decision[str]:
        return self._learner.judge_cut(len(self.recent), sum(self.recent), round(self._odds, 1))

    def decisions(self, rights: Iterable[bool]) -> Iterator[Decision[str]]:
        """The decision after each of some further outcomes."""
        for right in rights:
            self.add(right)
            yield self.decision()


def outcomes(learner: Watched, window: str, count: int | None = None) -> list[bool]:
    """Whether each of a window's latest outcomes was right. By default, as many as the kill switch needs."""
    count = count or (SEQUENTIAL_OUTCOMES if learner.params.cut.min_odds else learner.live_window)
    latest = learner.store.live.tail(count, f'"{window}"') if window else []
    return [outcome.right for outcome in latest if outcome.window == window]


def tally(learner: AnyLearner, state: State) -> LiveWindow:
    recent = outcomes(learner, state.window, learner.live_window)
    return {"outcomes": len(recent), "right": sum(recent)}


def last_window(learner: AnyLearner) -> str:
    """The latest window that has outcomes, also after its cut."""
    return next((outcome.window for outcome in learner.store.live.newest_first() if outcome.window), "")


def why_cut(learner: AnyLearner) -> list[str]:
    """The reasons for the last cut, worked out again from its outcomes, since the journal's words may have come with a clone."""
    decision = Watch(learner, outcomes(learner, last_window(learner))).decision()
    return decision.reasons if decision.verdict == "cut" else []


def standing_cut(learner: AnyLearner, state: State) -> Event | None:
    """The last cut, unless a person has switched the learner's advice on again since."""
    if state.approved or not state.cut_digests:
        return None
    was_cut, switched_on = f"{learner.switch}_cut", f"{learner.switch}_on"
    events = learner.store.events.newest_first(f'"{learner.switch}_')
    last = next((own for own in events if own.event in (was_cut, switched_on)), None)
    return last if last and last.event == was_cut else None


def record(learner: AnyLearner, checkpoint: Checkpoint, new: Sequence[LiveOutcome]) -> None:
    score(learner, new, partial(cut, learner, checkpoint))


def score(learner: Watched, new: Sequence[LiveOutcome], on_cut: Callable[[State, str], None]) -> None:
    """Logs outcomes, up to one that calls for a cut. The lock lets that happen once, however many processes see it."""
    store = learner.store
    with store.lock("state"):
        state = store.state()
        current = [
            outcome for outcome in new if state.approved and outcome.window in (state.window, UNSCORED)
        ]
        watch = Watch(learner, outcomes(learner, state.window))
        for count, outcome in enumerate(current, 1):
            if outcome.window:
                watch.add(outcome.right)
                if (decision := watch.decision()).verdict == "cut":
                    on_cut(state, "; ".join(decision.reasons))
                    store.live.append(current[:count])
                    return
        store.live.append(current)


def cut(learner: AnyLearner, checkpoint: Checkpoint, state: State, reason: str) -> None:
    """Withdraws the checkpoint and switches its advice off. The caller holds the lock on the state."""
    from navin.lifecycle.activations import describe_return, withdrawn

    state = replace(
        withdrawn(learner, replace(state, cut_digests=[*state.cut_digests, checkpoint.digest])),
        approved=False,
        last_cut=checkpoint.number,
        cut_flags=learner.flags.mark(),
    )
    learner.store.commit(state)  # this alone silences the advice
    learner.store.note(
        f"{learner.switch}_cut", "auto", f"{reason}; {describe_return(state)}", checkpoint.number
    )
    learner.flags.update(**{learner.switch: False})
