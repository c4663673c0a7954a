"""Scores live advice, and cuts it when its precision drops."""

from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from navin.generated.lifecycle.records import Checkpoint, LiveOutcome, State
from navin.lifecycle.activations import describe_return, withdrawn
from navin.lifecycle.learner import AnyLearner


def window(learner: AnyLearner, state: State) -> deque[bool]:
    latest = learner.store.live.tail(learner.live_window)
    return deque((outcome.right for outcome in latest if outcome.window == state.window), learner.live_window)


def last_window(learner: AnyLearner, count: int) -> list[bool]:
    """The end of the latest window that has outcomes, also after its cut."""
    latest = learner.store.live.tail(count)
    return [outcome.right for outcome in latest if outcome.window == latest[-1].window]


def spans(learner: AnyLearner, rights: Sequence[bool]) -> list[Sequence[bool]]:
    """What the kill switch looked at after each outcome."""
    return [rights[max(end - learner.live_window, 0) : end] for end in range(1, len(rights) + 1)]


def why_cut(learner: AnyLearner) -> list[str]:
    """Worked out again from the last outcomes, since the journal's words may have come with a clone."""
    rights = last_window(learner, learner.live_window)
    decision = learner.judge_cut(len(rights), sum(rights))
    return decision.reasons if decision.verdict == "cut" else []


def record(learner: AnyLearner, checkpoint: Checkpoint, outcomes: Sequence[LiveOutcome]) -> None:
    """Under the lock, so that a cut happens once however many processes see it."""
    store = learner.store
    with store.lock("state"):
        state = store.state()
        current = [outcome for outcome in outcomes if state.approved and outcome.window == state.window]
        recent = window(learner, state)
        for count, outcome in enumerate(current, 1):
            recent.append(outcome.right)
            decision = learner.judge_cut(len(recent), sum(recent))
            if decision.verdict == "cut":
                _cut(learner, state, checkpoint, "; ".join(decision.reasons))
                store.live.append(current[:count])
                return
        store.live.append(current)


def _cut(learner: AnyLearner, state: State, checkpoint: Checkpoint, reason: str) -> None:
    state = replace(
        withdrawn(learner, state),
        approved=False,
        cut_digests=[*state.cut_digests, checkpoint.digest],
        last_cut=checkpoint.number,
        cut_flags=learner.flags.mark(),
    )
    learner.store.commit(state)  # this alone silences the advice
    learner.store.note(
        f"{learner.switch}_cut", "auto", f"{reason}; {describe_return(state)}", checkpoint.number
    )
    learner.flags.update(**{learner.switch: False})
