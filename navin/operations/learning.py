"""Training, exams, freezing and rollback."""

from typing import Literal

from msgspec import to_builtins

from navin.generated.lifecycle.terms import Actor
from navin.lifecycle import activations, exams, gate, runner, training
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report
from navin.operations.status import afterwards


def train(learner: AnyLearner) -> Report:
    return _trained(learner, "human") or afterwards(learner, trained=False)


def run(learner: AnyLearner) -> Report:
    flags = learner.flags.read().flags
    reasons = ["the learner is off" if not flags.enabled else "the `train` flag is off"]
    if flags.enabled and flags.train:
        due = runner.training_due(learner, flags)
        if due.verdict == "due" and (report := _trained(learner, "auto")):
            return report
        reasons = ["the training rows have not changed"] if due.verdict == "due" else due.reasons
    examines = gate.assess(learner).needs_exam
    if examines:
        exams.retake(learner, "exam", "ab")
    return afterwards(learner, trained=False, examined=examines, reasons=reasons)


def _trained(learner: AnyLearner, actor: Actor) -> Report | None:
    trained = training.train(learner, actor)
    if trained is None:
        return None
    return afterwards(
        learner,
        trained=True,
        checkpoint=trained.checkpoint.number,
        trained_rows=trained.checkpoint.rows,
        verdict=trained.exam.verdict,
        reasons=trained.exam.reasons,
        scores=trained.exam.scores,
        versus_serving=trained.versus_serving and trained.versus_serving.report(),
        activated=trained.exam.activated,
        activation=trained.activation.report(),
        unreadable_rows=learner.store.rows.unreadable,
        stale=gate.staleness(learner, gate.assess(learner)),
    )


def exam(learner: AnyLearner) -> Report:
    return _retaken(learner, "exam")


def ab(learner: AnyLearner) -> Report:
    return _retaken(learner, "ab")


def _retaken(learner: AnyLearner, part: Literal["exam", "ab"]) -> Report:
    [result] = exams.retake(learner, part)
    own = {
        "verdict": result.verdict,
        "reasons": result.reasons,
        "scores": result.scores,
        "evidence": result.evidence,
    }
    return afterwards(learner, checkpoint=result.binding.checkpoint, version=result.binding.frozen, **own)


def freeze(learner: AnyLearner) -> Report:
    header = to_builtins(exams.refreeze(learner).frozen)
    return afterwards(learner, frozen=header, version=header["version"])


def rollback(learner: AnyLearner) -> Report:
    withdrawn, _ = activations.rollback(learner)
    return afterwards(learner, withdrawn=withdrawn)
