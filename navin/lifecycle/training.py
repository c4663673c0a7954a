"""Trains a checkpoint and decides whether it serves. Nothing is written until every check has passed."""

from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, FrozenHeader, Result, State
from navin.generated.lifecycle.storage import BATCH_ROWS
from navin.generated.lifecycle.terms import Actor
from navin.lifecycle import activations, checkpoints, exams, frozen
from navin.lifecycle.budget import Meter
from navin.lifecycle.learner import AnyLearner, CommonFlags
from navin.rulebook.evidence import Decision


class Trained(NamedTuple):
    checkpoint: Checkpoint
    exam: Result
    versus_serving: Decision[str] | None
    activation: Decision[str]


class _Candidate(NamedTuple):
    checkpoint: Checkpoint
    header: FrozenHeader
    frozen_rows: list[Any]
    sitting: exams.Sitting
    serving: exams.Sitting | None
    through: str


def train(learner: AnyLearner, actor: Actor) -> Trained | None:
    """None when an automatic run finds nothing new to learn."""
    flags, store = learner.enabled_flags(), learner.store
    store.prepare()
    with store.lock("train"):
        try:
            before = store.state()
            candidate = _candidate(learner, before, flags)
        except Refusal as refusal:
            # The mark keeps a run that cannot succeed from starting again after every turn.
            through = next((row.id for row in store.rows.tail(1)), None)
            event = "train_skipped" if refusal.code == "too_few_rows" else "train_failed"
            store.note(event, actor, f"{refusal.code}: {refusal}", through=through)
            raise
        with store.lock("state"):
            state = replace(store.state(), trained_through=candidate.through)
            if actor == "auto" and before.trained_through and _repeats_newest(learner, candidate.checkpoint):
                store.commit(state)
                return None
            trained = _commit(learner, state, candidate, actor, state.withdrawals != before.withdrawals)
        learner.after_checkpoint(flags)
    return trained


def _candidate(learner: AnyLearner, state: State, flags: CommonFlags) -> _Candidate:
    meter = Meter(learner)
    frozen_rows = frozen.load(learner, state.frozen) if state.frozen else []
    rows = []
    for meter.rows, row in enumerate(learner.store.rows, 1):
        rows.append(row)
        if meter.rows % BATCH_ROWS == 0:
            meter.check()
    meter.check()
    learner.require_rows(flags, len(rows))
    frozen_rows = frozen_rows or frozen.select(learner, rows)
    header = state.frozen or frozen.header_of(frozen_rows)

    examined = {row.id for row in frozen_rows}
    training = [row for row in rows if not row.heldout and row.id not in examined]
    checkpoint = checkpoints.draft(learner, state, learner.fit(training, meter.check), len(training))
    sitting = exams.sit(learner, checkpoint, header, frozen_rows, flags)
    serving = exams.sit_serving(learner, state, header, frozen_rows, flags)
    meter.check()
    return _Candidate(checkpoint, header, frozen_rows, sitting, serving, rows[-1].id)


def _repeats_newest(learner: AnyLearner, checkpoint: Checkpoint) -> bool:
    with suppress(Refusal):
        return any(
            checkpoints.load(learner, n).digest == checkpoint.digest
            for n in checkpoints.numbers(learner)[-1:]
        )
    return False


def _commit(
    learner: AnyLearner, state: State, candidate: _Candidate, actor: Actor, overtaken: bool
) -> Trained:
    store, checkpoint, sitting, serving = (
        learner.store,
        candidate.checkpoint,
        candidate.sitting,
        candidate.serving,
    )
    versus = learner.compare(sitting.exam, serving.exam) if serving else None
    against = versus.verdict if versus else "none"
    activation = learner.judge_activation(
        sitting.exam, against, checkpoint.digest in state.cut_digests, overtaken
    )
    takes_over = activation.verdict == "activate"
    exam = replace(sitting.result("exam"), activated=takes_over)

    is_first = state.frozen is None
    is_down = "down" in (exam.verdict, against)
    state = replace(state, frozen=candidate.header, kept_down=state.kept_down + 1 if is_down else 0)
    examined = sitting if takes_over else None if overtaken else serving
    state = activations.activated(state, checkpoint.number) if takes_over else state
    state = exams.with_results(state, examined) if examined else state

    checkpoints.save(learner, checkpoint)
    if is_first:
        frozen.commit(learner, state, candidate.frozen_rows)
        store.note("frozen", actor, f"version {candidate.header.version}, {candidate.header.rows} rows")
    else:
        store.commit(state)
    store.scoreboard.append([exam])
    store.ab.append([examined.result("ab")] if examined else [])
    store.note("trained", actor, f"{exam.verdict}: {'; '.join(exam.reasons)}", checkpoint.number)
    store.note("activated" if takes_over else "kept", actor, "; ".join(activation.reasons), checkpoint.number)
    checkpoints.prune(learner, state)
    return Trained(checkpoint, exam, versus, activation)
