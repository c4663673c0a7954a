"""A new frozen set together with a checkpoint trained for it. It is worked out first, so that a person can see it."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, State
from navin.lifecycle import candidates, checkpoints, exams, gate, training
from navin.lifecycle.candidates import Candidate
from navin.lifecycle.learner import AnyLearner, CommonFlags


class Renewal(NamedTuple):
    """A new frozen set and a checkpoint for it, tested but not written."""

    before: State
    position: str
    candidate: Candidate
    checkpoint: Checkpoint  # what would serve: the candidate, unless the active one does better
    evaluation: exams.Evaluation  # its results on the new set

    @property
    def rows(self) -> list[Any]:
        return self.candidate.frozen_rows


def plan(learner: AnyLearner, flags: CommonFlags) -> Renewal | None:
    """Works out a renewal and writes nothing. None if no checkpoint would be active after it."""
    before, position = learner.store.state(), learner.position()
    candidate = training.new_candidate(learner, _unfrozen(before), flags)
    if candidates.decide(learner, before, before, candidate).exam.activated:
        return Renewal(before, position, candidate, candidate.checkpoint, candidate.evaluation)
    if candidate.serving is None:
        return None
    return Renewal(before, position, candidate, checkpoints.serving(learner, before), candidate.serving)


def commit(learner: AnyLearner, renewal: Renewal) -> None:
    """No lock was held while the person read the plan, so it is examined again."""
    flags, store, shown = learner.require_working(), learner.store, renewal.candidate.checkpoint
    with store.lock("train"):
        before = _unfrozen(store.state())
        checkpoint = checkpoints.draft(learner, before, bytes(shown.head), shown.rows)
        candidate = candidates.examine(learner, before, checkpoint, renewal.rows, flags)
        with store.lock("state"):
            state = _unfrozen(store.state())
            outcome = candidates.decide(learner, renewal.before, state, candidate)
            serving = candidate.evaluation if outcome.exam.activated else candidate.serving
            if outcome.overtaken or not gate.passes(serving):
                raise Refusal(
                    "gate_closed", "the project changed meanwhile, so nothing was done; run the command again"
                )
            state = replace(state, trained_through=renewal.position, trained_after=state.withdrawals)
            candidates.commit(learner, state, candidate, outcome, "trained", "human")
        learner.after_checkpoint(flags)


def _unfrozen(state: State) -> State:
    """A training without a frozen set freezes one."""
    return replace(state, frozen=None, kept_down=0)
