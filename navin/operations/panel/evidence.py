"""The numbers behind a learner's assessment, as series to plot and requirements to read."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

from navin.errors import Refusal
from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.generated.catalogue import RULES
from navin.generated.lifecycle.terms import PASSING
from navin.generated.panel.conditions import COMPARATORS, CONDITIONS, LEADS
from navin.generated.panel.limits import MIN_BIN_ROWS, PLOTTED_POINTS
from navin.generated.world.head import CALIBRATION_BINS
from navin.generated.world.limits import OUTLOOK_ROWS
from navin.lifecycle import exams, frozen, kill_switch
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.operations.spec.explaining import joiner_of, sides_of

_MINUTE, _HOUR, _DAY, _MONTH = 16, 13, 10, 7  # the characters of a stored time that name each
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "and": "or", "or": "and"}


class Requirement(NamedTuple):
    """One thing that a test needs in order to pass."""

    text: str
    is_alternative: bool  # to the one before it
    found: str | None
    needed: str
    met: bool | None  # None while its value is undefined
    matters: bool  # it is among those that decide against passing


class CheckpointScores(NamedTuple):
    """The measures of a checkpoint and of its stronger baseline."""

    number: int
    head: dict[str, float]
    baseline: dict[str, float]


class CalibrationBin(NamedTuple):
    """Predictions of about the same confidence: their mean confidence, and the share that was right."""

    said: float
    right: float


class LivePrecision(NamedTuple):
    """The rolling precision after each outcome, and the precision under which advice is cut."""

    rolling: list[float | None]
    cut_line: float


def requirements(learner: AnyLearner, assessment: Assessment[Any]) -> dict[str, list[Requirement]]:
    """For the exam and the A/B, what the passing verdict needs. A rule that would stop it is put as its opposite."""
    results = {"exam": assessment.exam, "ab": assessment.ab}
    return {part: list(_needs(learner, part, result.scores)) for part, result in results.items() if result}


def _needs(learner: AnyLearner, part: str, scores: dict[str, Any]) -> Iterator[Requirement]:
    decision = learner.rejudge(part, scores).decision
    rule = RULES[decision.rule]
    for case, (_, condition) in zip(decision.cases, rule.cases, strict=True):
        passes = case.verdict == PASSING[part]
        for clause in case.when.clauses:
            comparator, joiner = clause.comparator, joiner_of(clause, condition)
            if not passes:
                comparator, joiner = _OPPOSITES[comparator], _OPPOSITES.get(joiner, "")
            value, threshold = sides_of(rule, clause)
            if clause.text.split()[0] in LEADS:
                value, threshold = _as_lead(value), _as_lead(threshold)
            is_known = clause.value is not None and clause.threshold is not None
            yield Requirement(
                text=CONDITIONS[f"{decision.rule}: {clause.text}"],
                is_alternative=joiner == "or",
                found=value if is_known else None,
                needed=f"{COMPARATORS[comparator]} {threshold}",
                met=clause.held == passes if is_known else None,
                matters=case.when.held != passes,
            )
        if passes:
            break
    if "suites_down" in scores:
        down = scores["suites_down"]
        yield Requirement(
            text=CONDITIONS["gate: suites_down > 0"],
            is_alternative=False,
            found=", ".join(down) or "none",
            needed="none",
            met=not down,
            matters=bool(down),
        )


def _as_lead(percentage: str) -> str:
    """Words a difference of two percentages.

    >>> _as_lead("67.5%"), _as_lead("-1%")
    ('67.5 points ahead', '1 point behind')
    """
    size = percentage.strip("-%")
    return (
        f"{size} {'point' if size == '1' else 'points'} {'behind' if percentage.startswith('-') else 'ahead'}"
    )


def checkpoints(learner: AnyLearner, assessment: Assessment[Any]) -> list[CheckpointScores]:
    """The latest exams on today's frozen set. Scores of two sets are never compared."""
    version = assessment.state.frozen and assessment.state.frozen.version
    latest = {
        run.binding.checkpoint: run.scores
        for run in learner.store.scoreboard
        if run.binding.frozen == version
    }
    return [
        CheckpointScores(number, scores["head"], scores["baselines"][scores["baseline"]])
        for number, scores in sorted(latest.items())[-PLOTTED_POINTS:]
    ]


def calibration(learner: AnyLearner, assessment: Assessment[Any]) -> list[CalibrationBin]:
    if assessment.checkpoint is None or assessment.state.frozen is None:
        return []
    bins = defaultdict(list)
    try:
        head = exams.head_of(learner, assessment.checkpoint)
        rows = frozen.load(learner, assessment.state.frozen)
        for said, right in learner.confidences(head, rows, assessment.flags):
            bins[min(int(said * CALIBRATION_BINS), CALIBRATION_BINS - 1)].append((said, right))
    except Refusal:
        return []
    return [
        CalibrationBin(fmean(said for said, _ in found), fmean(right for _, right in found))
        for _, found in sorted(bins.items())
        if len(found) >= MIN_BIN_ROWS
    ]


def classes(world: AnyLearner) -> dict[str, dict[str, int]]:
    """How calls ended, by minute, hour, day or month: the finest period that fits one plot."""
    rows = world.store.rows.tail(OUTLOOK_ROWS)
    most = PLOTTED_POINTS * 2
    fitting = (length for length in (_MINUTE, _HOUR, _DAY) if len({row.ts[:length] for row in rows}) <= most)
    length = next(fitting, _MONTH)
    counts = Counter((row.ts[:length], row.cls) for row in rows)
    periods = sorted({period for period, _ in counts})[-most:]
    minutes = ":00" if length == _HOUR else ""
    return {
        period.replace("T", " ") + minutes: {cls: counts[period, cls] for cls in CALL_CLASS_TERMS}
        for period in periods
    }


def live_precision(learner: AnyLearner) -> LivePrecision:
    """The precision in the latest window that has outcomes, so that a cut stays in view."""
    most = PLOTTED_POINTS * 4
    rights = kill_switch.outcomes(learner, kill_switch.last_window(learner), most + learner.live_window)
    rolling = [decision.rates()["precision"] for decision in kill_switch.Watch(learner).decisions(rights)]
    return LivePrecision(rolling[-most:], float(learner.params.cut.min_precision))
