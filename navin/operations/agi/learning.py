"""Training, exams, freezing and rollback."""

from typing import Any, Literal

from msgspec import to_builtins

from navin.errors import Refusal
from navin.generated.lifecycle.terms import Actor
from navin.learners.policy import supervisor
from navin.learners.policy.learner import Policy
from navin.lifecycle import activations, exams, gate, staleness, training
from navin.lifecycle.candidates import Outcome
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report
from navin.operations.agi import rewards
from navin.operations.agi.status import afterwards
from navin.storage import system


def train(learner: AnyLearner) -> Report:
    return _trained(learner, "human") or afterwards(learner, trained=False)


def run(learner: AnyLearner, deadline: int | None = None) -> Report:
    try:
        with system.deadline(deadline):
            return _run(learner)
    except system.OutOfTime:
        refusal = Refusal("over_budget", f"the run passed its deadline of {deadline} s")
    training.note_failure(learner, "auto", refusal)
    raise refusal


def _run(learner: AnyLearner) -> Report:
    reasons = training.why_not_due(learner, gate.assess(learner))
    if not reasons and (report := _trained(learner, "auto")):
        return report
    examines = gate.assess(learner).needs_exam
    if examines:
        try:
            exams.retake(learner, "exam", "ab")
        except Refusal as refusal:
            learner.store.note("exam_failed", "auto", f"{refusal.code}: {refusal}")
            raise
        rewards.measure(learner, only_if_quick=True)
    staleness.look_and_keep(learner)
    return afterwards(
        learner, trained=False, examined=examines, reasons=reasons or ["there is nothing new to learn from"]
    )


def _trained(learner: AnyLearner, actor: Actor) -> Report | None:
    # Only the policy runs what a project wrote, so only it needs a child.
    if isinstance(learner, Policy):
        outcome = supervisor.run(learner, "train", actor)
    else:
        outcome = training.train(learner, actor)
    return candidate_report(learner, outcome, actor, trained=True) if outcome else None


def candidate_report(learner: AnyLearner, outcome: Outcome, actor: Actor = "human", **report: Any) -> Report:
    """Its verdict is the one that decided: against what served, when beating the baseline was not enough."""
    exam = outcome.exam
    baseline = {"verdict": exam.verdict, "reasons": exam.reasons}
    decisive = exam.versus if exam.versus and exam.verdict == "up" and not exam.activated else baseline
    rewards.measure(learner, only_if_quick=actor == "auto")
    stale = staleness.look_and_keep(learner)
    return afterwards(
        learner,
        checkpoint=exam.binding.checkpoint,
        trained_rows=outcome.rows,
        verdict=decisive["verdict"],
        reasons=decisive["reasons"],
        scores=exam.scores,
        versus_baseline=baseline,
        versus_serving=exam.versus,
        activated=exam.activated,
        activation=outcome.activation,
        unreadable_rows=outcome.unreadable,
        stale=stale,
        **report,
    )


def exam(learner: AnyLearner) -> Report:
    return _retaken(learner, "exam")


def ab(learner: AnyLearner) -> Report:
    return _retaken(learner, "ab")


def _retaken(learner: AnyLearner, part: Literal["exam", "ab"]) -> Report:
    [result] = exams.retake(learner, part)
    rewards.measure(learner)
    own = {
        "verdict": result.verdict,
        "reasons": result.reasons,
        "scores": result.scores,
        "evidence": result.evidence,
    }
    return afterwards(learner, checkpoint=result.binding.checkpoint, version=result.binding.frozen, **own)


def freeze(learner: AnyLearner) -> Report:
    if isinstance(learner, Policy):
        supervisor.run(learner, "freeze", "human")
    else:
        exams.refreeze(learner)
    rewards.measure(learner)
    header = to_builtins(learner.store.state().frozen)
    return afterwards(learner, frozen=header, version=header["version"])


def rollback(learner: AnyLearner) -> Report:
    withdrawn, _ = activations.rollback(learner)
    return afterwards(learner, withdrawn=withdrawn)
