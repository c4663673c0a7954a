"""Examines a checkpoint that was trained, adopted or forced, and decides whether it becomes the active one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from navin import decisions
from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, FrozenHeader, Result, Served, State
from navin.generated.lifecycle.storage import BEST_SERVED
from navin.generated.lifecycle.terms import Actor
from navin.generated.results.common import Decided
from navin.lifecycle import activations, checkpoints, exams, frozen, gate
from navin.lifecycle.learner import AnyLearner, CommonFlags


class Candidate(NamedTuple):
    """A checkpoint that has been tested, beside the results of the active one on the same rows."""

    checkpoint: Checkpoint
    header: FrozenHeader
    frozen_rows: list[Any]
    evaluation: exams.Evaluation
    serving: exams.Evaluation | None


class Outcome(Struct):
    """Whether a candidate takes over, and why."""

    rows: int
    exam: Result
    activation: Decided
    overtaken: bool  # by a cut or a rollback while it trained
    unreadable: int  # lines of the log


def examine(
    learner: AnyLearner, state: State, checkpoint: Checkpoint, rows: list[Any], flags: CommonFlags
) -> Candidate:
    header = state.frozen or frozen.header_of(rows)
    evaluation = exams.evaluate(learner, checkpoint, header, rows, flags)
    return Candidate(
        checkpoint, header, rows, evaluation, exams.evaluate_active(learner, state, header, rows, flags)
    )


def decide(
    learner: AnyLearner, before: State, state: State, candidate: Candidate, forced: bool = False
) -> Outcome:
    """`before` is the state when the candidate was examined."""
    checkpoint, _, _, evaluation, serving = candidate
    losses = [own.log_loss for own in _served(state, evaluation)]
    versus = learner.compare(evaluation.exam, serving.exam, losses) if serving else None
    overtaken = state.withdrawals != before.withdrawals
    activation = learner.judge_activation(
        evaluation.exam,
        versus,
        checkpoint.digest in state.cut_digests,
        overtaken,
        forced,
        _pauses(state, candidate),
    )
    exam = evaluation.result("exam")
    exam.activated = activation.verdict == "activate"
    if versus:
        exam.versus = {**versus.report(), "checkpoint": before.active}
    return Outcome(
        checkpoint.rows, exam, decisions.report(activation), overtaken, learner.store.rows.unreadable
    )


def _pauses(state: State, candidate: Candidate) -> bool:
    """Whether it would close a gate that a person has approved."""
    return state.approved and gate.passes(candidate.serving) and not gate.passes(candidate.evaluation)


def _served(state: State, now: exams.Evaluation) -> list[Served]:
    """The earlier checkpoints whose scores can be compared with today's."""
    return [
        own
        for own in state.served
        if (own.binding.frozen, own.binding.rules) == (now.binding.frozen, now.binding.rules)
        and own.binding.digest not in state.cut_digests
    ]


def _with_predecessor(state: State, serving: exams.Evaluation) -> State:
    last = Served(binding=serving.binding, log_loss=serving.exam.scores["head"]["log_loss"])
    served = sorted([*_served(state, serving), last], key=lambda own: own.log_loss)
    return replace(state, served=served[:BEST_SERVED])


def commit(
    learner: AnyLearner,
    state: State,
    candidate: Candidate,
    outcome: Outcome,
    event: str,
    actor: Actor,
    may_open: bool = True,
) -> None:
    """The caller holds the training lock and the state's."""
    store, exam, number = learner.store, outcome.exam, candidate.checkpoint.number
    is_first = state.frozen is None
    is_down = "down" in (exam.verdict, exam.versus and exam.versus["verdict"])
    is_kept_down = not exam.activated and (is_down or _pauses(state, candidate))
    state = replace(state, frozen=candidate.header, kept_down=state.kept_down + 1 if is_kept_down else 0)
    examined: exams.Evaluation | None  # the results of whichever checkpoint is active afterwards
    if exam.activated:
        if candidate.serving:
            state = _with_predecessor(state, candidate.serving)
        state = activations.activated(state, number)
        examined = candidate.evaluation
    else:
        examined = None if outcome.overtaken else candidate.serving
    if not may_open and gate.passes(examined):
        state, examined = replace(state, exam=None, ab=None), None
    if examined:
        state = exams.with_results(state, examined)

    if number not in checkpoints.numbers(learner):
        checkpoints.save(learner, candidate.checkpoint)
    if is_first:
        frozen.commit(learner, state, candidate.frozen_rows)
        store.note("frozen", actor, f"version {candidate.header.version}, {candidate.header.rows} rows")
    else:
        store.commit(state)
    store.scoreboard.append([exam])
    store.ab.append([examined.result("ab")] if examined else [])
    store.note(event, actor, f"{exam.verdict}: {'; '.join(exam.reasons)}", number)
    store.note(
        "activated" if exam.activated else "kept", actor, "; ".join(outcome.activation["reasons"]), number
    )
    checkpoints.prune(learner, state)


def submit(
    learner: AnyLearner, choose: Callable[[State], Checkpoint], event: str, forced: bool = False
) -> Outcome:
    """A person puts a checkpoint to the frozen exam. A forced one that may not serve changes nothing.

    One that is forced while the gate is closed keeps no results that would open it.
    """
    flags, store = learner.require_working(), learner.store
    with store.lock("train"):
        before = store.state()
        candidate = _chosen(learner, before, choose, flags)
        with store.lock("state"):
            state = store.state()
            outcome = decide(learner, before, state, candidate, forced)
            if forced:
                _require_activated(outcome)
            may_open = not forced or gate.assess(learner).is_open
            commit(learner, state, candidate, outcome, event, "human", may_open)
    return outcome


def rehearse_force(learner: AnyLearner, choose: Callable[[State], Checkpoint]) -> None:
    """Refuses whatever `submit` would, and changes nothing."""
    flags, state = learner.require_working(), learner.store.state()
    _require_activated(decide(learner, state, state, _chosen(learner, state, choose, flags), forced=True))


def _chosen(
    learner: AnyLearner, state: State, choose: Callable[[State], Checkpoint], flags: CommonFlags
) -> Candidate:
    if state.frozen is None:
        raise exams.nothing_frozen(learner)
    rows = frozen.load(learner, state.frozen)
    return examine(learner, state, choose(state), rows, flags)


def _require_activated(outcome: Outcome) -> None:
    if not outcome.exam.activated:
        raise Refusal("not_eligible", *outcome.activation["reasons"])
