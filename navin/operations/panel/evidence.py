"""The numbers behind a learner's assessment, as series to plot and requirements to read."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from navin.errors import Refusal
from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.generated.catalogue import RULES
from navin.generated.lifecycle.terms import PASSING
from navin.generated.panel.conditions import COMPARATORS, CONDITIONS
from navin.generated.panel.limits import MIN_BIN_ROWS, PLOTTED_POINTS
from navin.generated.world.head import CALIBRATION_BINS
from navin.generated.world.limits import OUTLOOK_ROWS
from navin.lifecycle import exams, frozen, kill_switch
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report
from navin.operations.spec.explaining import explained

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==", "and": "or", "or": "and"}


def requirements(learner: AnyLearner, assessment: Assessment[Any]) -> dict[str, list[Report]]:
    """For the exam and the A/B, what the passing verdict needs. A rule that would stop it is put as its opposite."""
    results = {"exam": assessment.exam, "ab": assessment.ab}
    return {part: list(_needs(learner, part, result.scores)) for part, result in results.items() if result}


def _needs(learner: AnyLearner, part: str, scores: Report) -> Iterator[Report]:
    decision = learner.rejudge(part, scores).decision
    cases = explained(RULES[decision.rule], "", decision)["cases"]
    for case, shown in zip(decision.cases, cases, strict=True):
        passes = case.verdict == PASSING[part]
        for clause, words in zip(case.when.clauses, shown["clauses"], strict=True):
            signs = clause.comparator, words["joined"].partition(" ")[0]
            comparator, joiner = signs if passes else (_OPPOSITES.get(sign, "") for sign in signs)
            is_known = clause.value is not None and clause.threshold is not None
            yield {
                "text": CONDITIONS[f"{decision.rule}: {clause.text}"],
                "is_alternative": joiner == "or",
                "found": words["shown"][0] if is_known else None,
                "needed": f"{COMPARATORS[comparator]} {words['shown'][1]}",
                "met": clause.held == passes if is_known else None,
                "matters": case.when.held != passes,
            }
        if passes:
            break
    if "suites_down" in scores:
        down = scores["suites_down"]
        words = {
            "text": CONDITIONS["gate: suites_down > 0"],
            "found": ", ".join(down) or "none",
            "needed": "none",
        }
        yield words | {"is_alternative": False, "met": not down, "matters": bool(down)}


def checkpoints(learner: AnyLearner, assessment: Assessment[Any]) -> list[Report]:
    """Only those of today's frozen version, since scores of two versions are never compared."""
    version = assessment.state.frozen and assessment.state.frozen.version
    latest = {
        run.binding.checkpoint: run.scores
        for run in learner.store.scoreboard
        if run.binding.frozen == version
    }
    return [
        {"number": number, "head": scores["head"], "baseline": scores["baselines"][scores["baseline"]]}
        for number, scores in sorted(latest.items())[-PLOTTED_POINTS:]
    ]


def calibration(learner: AnyLearner, assessment: Assessment[Any]) -> list[Report]:
    if assessment.checkpoint is None or assessment.state.frozen is None:
        return []
    try:
        head, rows = (
            exams.head_of(learner, assessment.checkpoint),
            frozen.load(learner, assessment.state.frozen),
        )
        bins = defaultdict(list)
        for said, right in learner.confidences(head, rows, assessment.flags):
            bins[min(int(said * CALIBRATION_BINS), CALIBRATION_BINS - 1)].append((said, right))
    except Refusal:
        return []
    return [
        {
            "said": sum(said for said, _ in found) / len(found),
            "right": sum(right for _, right in found) / len(found),
            "rows": len(found),
        }
        for _, found in sorted(bins.items())
        if len(found) >= MIN_BIN_ROWS
    ]


def classes(world: AnyLearner) -> dict[str, dict[str, int]]:
    """By month, day, hour or minute: the finest that fits one plot."""
    rows = world.store.rows.tail(OUTLOOK_ROWS)
    lengths = (
        length for length in (16, 13, 10) if len({row.ts[:length] for row in rows}) <= PLOTTED_POINTS * 2
    )
    length = next(lengths, 7)
    counts = Counter((row.ts[:length], row.cls) for row in rows)
    periods = sorted({period for period, _ in counts})[-PLOTTED_POINTS * 2 :]
    return {
        period.replace("T", " ") + ":00" * (length == 13): {
            cls: counts[period, cls] for cls in CALL_CLASS_TERMS
        }
        for period in periods
    }


def live_precision(learner: AnyLearner) -> Report:
    """Of the latest window that has outcomes, so that a cut stays in view."""
    rights = kill_switch.outcomes(
        learner, kill_switch.last_window(learner), PLOTTED_POINTS * 4 + learner.live_window
    )
    rolling = [decision.rates()["precision"] for decision in kill_switch.Watch(learner).decisions(rights)]
    return {"rolling": rolling[-PLOTTED_POINTS * 4 :], "cut_line": float(learner.params.cut.min_precision)}
