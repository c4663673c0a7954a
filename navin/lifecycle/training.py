"""Trains a checkpoint. Nothing is written until every check has passed."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, Event, State
from navin.generated.lifecycle.storage import BATCH_ROWS
from navin.generated.lifecycle.terms import Actor
from navin.lifecycle import candidates, checkpoints, frozen
from navin.lifecycle.budget import Meter
from navin.lifecycle.candidates import Candidate, Outcome
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner, CommonFlags


def why_not_due(learner: AnyLearner, assessment: Assessment[Any]) -> list[str]:
    """Why no automatic training is due. The list is empty when one is."""
    flags = assessment.flags
    if not (flags.enabled and flags.train):
        return ["the `train` flag is off" if flags.enabled else f"the {learner.title} is off"]
    if assessment.suspension:
        return assessment.suspension.reasons
    failures = [event.through or "" for event in _last_failure(learner)]
    due = learner.judge_due(flags, {assessment.state.trained_through, *failures})
    return [] if due.verdict == "due" else due.reasons


def failure_here(learner: AnyLearner) -> Event | None:
    """The failure of a training on the rows as they stand, if there was one."""
    return next((event for event in _last_failure(learner) if event.through == learner.position()), None)


def _last_failure(learner: AnyLearner) -> list[Event]:
    return learner.store.events.tail(1, '"through"')


def train(learner: AnyLearner, actor: Actor) -> Outcome | None:
    """Trains and tests a checkpoint. Returns None when an automatic run finds nothing new to learn."""
    flags, store = learner.require_working(), learner.store
    store.prepare()
    with store.lock("train"):
        position = learner.position()
        try:
            before = store.state()
            candidate = new_candidate(learner, before, flags)
        except Refusal as refusal:
            note_failure(learner, actor, refusal)
            raise
        with store.lock("state"):
            state = replace(store.state(), trained_through=position, trained_after=before.withdrawals)
            if actor == "auto" and before.trained_through and _repeats_newest(learner, candidate.checkpoint):
                store.commit(state)
                return None
            outcome = candidates.decide(learner, before, state, candidate)
            candidates.commit(learner, state, candidate, outcome, "trained", actor)
        learner.after_checkpoint(flags)
    return outcome


def note_failure(learner: AnyLearner, actor: Actor, refusal: Refusal) -> None:
    """The position keeps a run that cannot succeed from starting again after every turn."""
    event = "train_skipped" if refusal.code == "too_few_rows" else "train_failed"
    learner.store.note(event, actor, f"{refusal.code}: {refusal}", through=learner.position())


def new_candidate(learner: AnyLearner, state: State, flags: CommonFlags) -> Candidate:
    meter = Meter(learner)
    frozen_rows = frozen.load(learner, state.frozen) if state.frozen else []
    rows = []
    for meter.rows, row in enumerate(learner.gather(flags), 1):
        rows.append(row)
        if meter.rows % BATCH_ROWS == 0:
            meter.check()
    meter.check()
    training, heldout = frozen.divide(learner, rows, frozen_rows, flags)
    checkpoint = checkpoints.draft(learner, state, learner.fit(training, meter.check), len(training))
    candidate = candidates.examine(learner, state, checkpoint, heldout, flags)
    meter.check()
    learner.before_checkpoint(flags)
    return candidate


def _repeats_newest(learner: AnyLearner, checkpoint: Checkpoint) -> bool:
    """One that a killed training left behind was never examined, so it does not count."""
    with suppress(Refusal):
        newest = checkpoints.numbers(learner)[-1:]
        is_same = any(checkpoints.load(learner, number).digest == checkpoint.digest for number in newest)
        return is_same and bool(learner.store.scoreboard.tail(1, checkpoint.digest))
    return False
