"""The tails of a learner's logs, and its checkpoints."""

from msgspec import convert

from navin.errors import Refusal
from navin.generated.lifecycle.records import Result, Versus
from navin.generated.results.learners import (
    CheckpointExam,
    Checkpoints,
    Journal,
    ListedCheckpoint,
    Scoreboard,
)
from navin.generated.results.policy import StepLog
from navin.generated.results.world import CallLog
from navin.learners.policy.learner import Policy
from navin.learners.world.learner import World
from navin.lifecycle import checkpoints as stored
from navin.lifecycle.learner import AnyLearner


def calls(world: World, count: int) -> CallLog:
    return {"ok": True, "rows": world.store.rows.tail(count)}


def steps(policy: Policy, count: int) -> StepLog:
    return {"ok": True, "rows": policy.store.rows.tail(count)}


def journal(learner: AnyLearner, count: int) -> Journal:
    learner.retune()
    return {"ok": True, "events": learner.store.events.tail(count)}


def scoreboard(learner: AnyLearner, count: int) -> Scoreboard:
    return {"ok": True, "runs": learner.store.scoreboard.tail(count)}


def checkpoints(learner: AnyLearner) -> Checkpoints:
    state = learner.store.state()
    previous = state.history[-1] if state.history else None
    results = list(learner.store.scoreboard)
    verdicts = {result.binding.checkpoint: result.verdict for result in results}

    def listed(number: int) -> ListedCheckpoint:
        marks: ListedCheckpoint = {
            "number": number,
            "active": number == state.active,
            "previous": number == previous,
        }
        try:
            checkpoint = stored.load(learner, number)
        except Refusal as refusal:
            return {**marks, "fault": str(refusal)}
        return {
            **marks,
            "ts": checkpoint.ts,
            "rows": checkpoint.rows,
            "verdict": verdicts.get(number),
            "cut": checkpoint.digest in state.cut_digests,
        }

    return {
        "ok": True,
        "active": state.active,
        "previous": previous,
        "checkpoints": [listed(number) for number in stored.numbers(learner)],
        "exams": _exams(results, state.frozen.version if state.frozen else None),
    }


def _exams(results: list[Result], version: str | None) -> dict[str, CheckpointExam]:
    """The exams on today's frozen set alone, since verdicts on two sets cannot be compared."""
    exams: dict[str, CheckpointExam] = {}
    for result in results:
        if result.binding.frozen != version:
            continue
        exam = exams.setdefault(str(result.binding.checkpoint), {"versus": None, "verdict": result.verdict})
        exam["verdict"] = result.verdict
        if result.versus:
            versus = convert(result.versus, Versus)
            exam["versus"] = {"checkpoint": versus.checkpoint, "verdict": versus.verdict}
    return exams
