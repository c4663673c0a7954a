"""The tails of a learner's logs, and its checkpoints."""

from msgspec import to_builtins

from navin.errors import Refusal
from navin.generated.lifecycle.records import Result
from navin.lifecycle import checkpoints as stored
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report


def log(learner: AnyLearner, count: int) -> Report:
    return {"ok": True, "rows": to_builtins(learner.store.rows.tail(count))}


def journal(learner: AnyLearner, count: int) -> Report:
    learner.retune()
    return {"ok": True, "events": to_builtins(learner.store.events.tail(count))}


def scoreboard(learner: AnyLearner, count: int) -> Report:
    return {"ok": True, "runs": to_builtins(learner.store.scoreboard.tail(count))}


def checkpoints(learner: AnyLearner) -> Report:
    state = learner.store.state()
    previous = state.history[-1] if state.history else None
    results = list(learner.store.scoreboard)
    verdicts = {result.binding.checkpoint: result.verdict for result in results}

    def entry(number: int) -> Report:
        marks = {"number": number, "active": number == state.active, "previous": number == previous}
        try:
            checkpoint = stored.load(learner, number)
        except Refusal as refusal:
            return marks | {"fault": str(refusal)}
        cut = checkpoint.digest in state.cut_digests
        return marks | {
            "ts": checkpoint.ts,
            "rows": checkpoint.rows,
            "verdict": verdicts.get(number),
            "cut": cut,
        }

    entries = [entry(number) for number in stored.numbers(learner)]
    exams = _exams(results, state.frozen.version if state.frozen else None)
    return {"ok": True, "active": state.active, "previous": previous, "checkpoints": entries, "exams": exams}


def _exams(results: list[Result], version: str | None) -> dict[str, Report]:
    """By checkpoint, on today's frozen set alone, since verdicts on two sets cannot be compared."""
    exams: dict[str, Report] = {}
    for result in (result for result in results if result.binding.frozen == version):
        own = exams.setdefault(str(result.binding.checkpoint), {"versus": None})
        own["verdict"] = result.verdict
        if result.versus:
            own["versus"] = {name: result.versus[name] for name in ("checkpoint", "verdict")}
    return exams
