"""The policy's step log, scoreboard, cases, suggestions and published checkpoints."""

from collections.abc import Iterator

from msgspec import convert

from navin.cli import listing_view, parts
from navin.cli.text import Heading
from navin.generated.lifecycle.records import Result, Versus
from navin.generated.policy.records import ExamScores, VersusScores
from navin.generated.results.common import Refused
from navin.generated.results.learners import Scoreboard
from navin.generated.results.policy import (
    CheckedCases,
    ListedPublication,
    NewCase,
    NextAction,
    Publication,
    PublishedList,
    StepLog,
    Unpublished,
)
from navin.spec_support.numbers import counted

_ACTIONS_SHOWN = 5


def steps(log: StepLog) -> Iterator[str]:
    rows = [
        (parts.when(row.ts), row.case, row.intent, " ".join(row.prev), row.action, row.obs, int(row.reward))
        for row in log["rows"]
    ]
    header = ["time (UTC)", "case", "intent", "after", "action", "answer", ">reward"]
    return listing_view.listing(header, rows, "The step log is empty.")


def scoreboard(report: Scoreboard) -> Iterator[str]:
    def line(run: Result) -> tuple[object, ...]:
        scores = convert(run.scores, ExamScores)
        head, baseline = scores.head, scores.baselines[scores.baseline]
        down, against_active = set(scores.suites_down), None
        if run.versus:
            versus = convert(run.versus, Versus)
            rival = convert(versus.scores, VersusScores)
            down.update(rival.suites_down)
            against_active = f"{versus.checkpoint} at {rival.serving.accuracy:.1%}: {versus.verdict}"
        return (
            *listing_view.exam_cells(run),
            f"{baseline.accuracy:.1%} -> {head.accuracy:.1%}",
            f"{baseline.log_loss:.3f} -> {head.log_loss:.3f}",
            against_active,
            listing_view.fate(run) + (f"; down in {', '.join(sorted(down))}" if down else ""),
        )

    header = [
        "time (UTC)",
        "frozen set",
        ">checkpoint",
        "accuracy",
        "log-loss",
        "against the active one",
        "verdict",
    ]
    return listing_view.listing(header, [line(run) for run in report["runs"]], "No exam has been taken.")


def suggestion(report: NextAction) -> Iterator[str]:
    what = f"suggests `{report['action']}`" if report["confident"] else "has no suggestion"
    yield Heading(f"Checkpoint {report['checkpoint']} {what}: {'; '.join(report['reasons'])}.")
    if report["misread"]:
        yield from parts.labelled("note", report["misread"])
    yield from parts.labelled("intent", report["intent"])
    yield from parts.labelled(
        "avoid", *(f"{action}: only failed runs took it here" for action in report["avoid"])
    )
    yield ""
    likeliest = sorted(report["p"].items(), key=lambda entry: -entry[1])[:_ACTIONS_SHOWN]
    yield from parts.table(["action", ">chance"], [(action, f"{p:.1%}") for action, p in likeliest])
    yield ""
    yield from listing_view.evidence(report["evidence"], "counts in passed runs")


def checked(report: CheckedCases | Refused) -> Iterator[str]:
    """A fault's line is `file:line:column: message`, for an editor's problem matcher."""
    if "error" in report:
        yield from report["reasons"]
        return
    cases = report["cases"]
    for case in cases:
        yield Heading(
            f"{case['id']} ({case['suite']}, {case['split']}) {'passes' if case['passed'] else 'fails'}"
        )
        for check in case["checks"]:
            yield from parts.labelled(
                "passed" if check["held"] else "FAILED", f"{check['key']} {check['wanted'][:80]}".strip()
            )
        if not case["passed"]:
            yield from parts.labelled("tool error", *case["failed_calls"])
    heldout = sum(case["split"] == "heldout" for case in cases)
    passing = sum(case["passed"] for case in cases)
    yield f"{counted(len(cases), 'valid case')}: {passing} passing, and {heldout} held out for the exam."
    if not cases:
        yield from parts.labelled("next", "navin agi policy cases new")


def new_case(report: NewCase) -> Iterator[str]:
    yield f"Added the case {report['id']} to {report['file']}. Change it to a task of your own."


def publication(report: Publication) -> Iterator[str]:
    yield Heading(f"Published checkpoint {report['checkpoint']} as {report['path']}.")
    yield f"  To use it in another project, run there: navin agi policy adopt {report['name']}"


def published(report: PublishedList) -> Iterator[str]:
    def line(entry: ListedPublication) -> tuple[object, ...]:
        if "fault" in entry:
            return entry["name"], "", None, None, entry["fault"]
        accuracy = entry["scores"].get("accuracy")
        shown = None if accuracy is None else f"{accuracy:.1%}"
        return entry["name"], parts.when(entry["ts"]), entry["rows"], shown, None

    header = ["name", "published (UTC)", ">rows", ">accuracy in its own project", ""]
    return listing_view.listing(
        header, [line(entry) for entry in report["published"]], "No checkpoint is published on this machine."
    )


def unpublished(report: Unpublished) -> Iterator[str]:
    yield f"Removed {report['name']}. Projects that adopted it keep their copy."
