"""Training, exams, freezing and rollback."""

from typing import Literal

from msgspec import convert

from navin.errors import Refusal
from navin.generated.lifecycle.records import Versus
from navin.generated.lifecycle.terms import Actor
from navin.generated.results.learners import Frozen, NotTrained, Provenance, Retaken, RolledBack, Trained
from navin.learners.policy import supervisor
from navin.learners.policy.learner import Policy
from navin.lifecycle import activations, exams, gate, staleness, training
from navin.lifecycle.candidates import Outcome
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi import rewards
from navin.operations.agi.status import afterwards
from navin.storage import system


def train(learner: AnyLearner) -> Trained:
    trained = _trained(learner, "human")
    assert trained, "only an automatic training may find nothing new"
    return trained


def run(learner: AnyLearner, deadline: int | None = None) -> Trained | NotTrained:
    try:
        with system.deadline(deadline):
            return _run(learner)
    except system.OutOfTime:
        refusal = Refusal("over_budget", f"the run passed its deadline of {deadline} s")
    training.note_failure(learner, "auto", refusal)
    raise refusal


def _run(learner: AnyLearner) -> Trained | NotTrained:
    reasons = training.why_not_due(learner, gate.assess(learner))
    if not reasons and (trained := _trained(learner, "auto")):
        return trained
    examines = gate.assess(learner).needs_exam
    if examines:
        try:
            exams.retake(learner, "exam", "ab")
        except Refusal as refusal:
            learner.store.note("exam_failed", "auto", f"{refusal.code}: {refusal}")
            raise
        rewards.measure(learner, only_if_quick=True)
    staleness.look_and_keep(learner)
    idle: NotTrained = {
        **afterwards(learner),
        "trained": False,
        "examined": examines,
        "reasons": reasons or ["there is nothing new to learn from"],
    }
    return idle


def _trained(learner: AnyLearner, actor: Actor) -> Trained | None:
    # Only the policy runs what a project wrote, so only it needs a child.
    if isinstance(learner, Policy):
        outcome = supervisor.run(learner, "train", actor)
    else:
        outcome = training.train(learner, actor)
    if outcome is None:
        return None
    return of_candidate(learner, outcome, {"trained": True}, actor)


def of_candidate(
    learner: AnyLearner, outcome: Outcome, provenance: Provenance, actor: Actor = "human"
) -> Trained:
    """The result for a checkpoint that has just been tested."""
    exam = outcome.exam
    versus = convert(exam.versus, Versus) if exam.versus else None
    # A checkpoint that beat the baseline and is not used has lost against the active one.
    decisive = versus if versus and exam.verdict == "up" and not exam.activated else exam
    rewards.measure(learner, only_if_quick=actor == "auto")
    stale = staleness.look_and_keep(learner)
    return {
        **afterwards(learner),
        "checkpoint": exam.binding.checkpoint,
        "trained_rows": outcome.rows,
        "verdict": decisive.verdict,
        "reasons": decisive.reasons,
        "scores": exam.scores,
        "versus_baseline": {"verdict": exam.verdict, "reasons": exam.reasons},
        "versus_serving": versus,
        "activated": bool(exam.activated),
        "activation": outcome.activation,
        "unreadable_rows": outcome.unreadable,
        "stale": stale,
        **provenance,
    }


def exam(learner: AnyLearner) -> Retaken:
    return _retaken(learner, "exam")


def ab(learner: AnyLearner) -> Retaken:
    return _retaken(learner, "ab")


def _retaken(learner: AnyLearner, part: Literal["exam", "ab"]) -> Retaken:
    [result] = exams.retake(learner, part)
    rewards.measure(learner)
    return {
        **afterwards(learner),
        "checkpoint": result.binding.checkpoint,
        "version": result.binding.frozen,
        "verdict": result.verdict,
        "reasons": result.reasons,
        "scores": result.scores,
        "evidence": result.evidence,
    }


def freeze(learner: AnyLearner) -> Frozen:
    if isinstance(learner, Policy):
        supervisor.run(learner, "freeze", "human")
    else:
        exams.refreeze(learner)
    rewards.measure(learner)
    header = learner.store.state().frozen
    if header is None:  # the state was deleted meanwhile
        raise exams.nothing_frozen(learner)
    return {**afterwards(learner), "frozen": header, "version": header.version}


def rollback(learner: AnyLearner) -> RolledBack:
    withdrawn, _ = activations.rollback(learner)
    return {**afterwards(learner), "withdrawn": withdrawn}
