"""The policy's step log, scoreboard, cases, suggestions and published checkpoints."""

from collections.abc import Iterator

from navin.cli import listing_view, parts
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted

_ACTIONS_SHOWN = 5


def steps(report: Report) -> Iterator[str]:
    rows = [
        (
            parts.when(row["ts"]),
            row["case"],
            row["intent"],
            " ".join(row["prev"]),
            row["action"],
            row["obs"],
            int(row["reward"]),
        )
        for row in report["rows"]
    ]
    header = ["time (UTC)", "case", "intent", "after", "action", "answer", ">reward"]
    return listing_view.listing(header, rows, "The step log is empty.")


def scoreboard(report: Report) -> Iterator[str]:
    def line(run: Report) -> tuple[object, ...]:
        scores, versus = run["scores"], run["versus"]
        head, baseline = scores["head"], scores["baselines"][scores["baseline"]]
        down = sorted({*scores["suites_down"], *(versus["scores"]["suites_down"] if versus else [])})
        return (
            *listing_view.exam_cells(run),
            f"{baseline['accuracy']:.1%} -> {head['accuracy']:.1%}",
            f"{baseline['log_loss']:.3f} -> {head['log_loss']:.3f}",
            versus
            and f"{versus['checkpoint']} at {versus['scores']['serving']['accuracy']:.1%}: {versus['verdict']}",
            listing_view.fate(run) + (f"; down in {', '.join(down)}" if down else ""),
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


def suggestion(report: Report) -> Iterator[str]:
    what = f"suggests `{report['action']}`" if report["confident"] else "has no suggestion"
    yield Heading(f"Checkpoint {report['checkpoint']} {what}: {'; '.join(report['reasons'])}.")
    yield from parts.labelled("note", *filter(None, [report["misread"]]))
    yield from parts.labelled("intent", report["intent"])
    yield from parts.labelled(
        "avoid", *(f"{action}: only failed runs took it here" for action in report["avoid"])
    )
    yield ""
    likeliest = sorted(report["p"].items(), key=lambda entry: -entry[1])[:_ACTIONS_SHOWN]
    yield from parts.table(["action", ">chance"], [(action, f"{p:.1%}") for action, p in likeliest])
    yield ""
    yield from listing_view.evidence(report, "counts in passed runs")


def checked(report: Report) -> Iterator[str]:
    """A fault's line is `file:line:column: message`, for an editor's problem matcher."""
    if not report["ok"]:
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
        yield from parts.labelled("tool error", *case["failed_calls"] * (not case["passed"]))
    heldout = sum(case["split"] == "heldout" for case in cases)
    passing = sum(case["passed"] for case in cases)
    yield f"{counted(len(cases), 'valid case')}: {passing} passing, and {heldout} held out for the exam."
    if not cases:
        yield from parts.labelled("next", "navin agi policy cases new")


def new_case(report: Report) -> Iterator[str]:
    yield f"Added the case {report['id']} to {report['file']}. Change it to a task of your own."


def publication(report: Report) -> Iterator[str]:
    yield Heading(f"Published checkpoint {report['checkpoint']} as {report['path']}.")
    yield f"  To use it in another project, run there: navin agi policy adopt {report['name']}"


def published(report: Report) -> Iterator[str]:
    def line(entry: Report) -> tuple[object, ...]:
        accuracy = entry.get("scores", {}).get("accuracy")
        shown = None if accuracy is None else f"{accuracy:.1%}"
        return entry["name"], parts.when(entry.get("ts", "")), entry.get("rows"), shown, entry.get("fault")

    header = ["name", "published (UTC)", ">rows", ">accuracy in its own project", ""]
    return listing_view.listing(
        header, [line(entry) for entry in report["published"]], "No checkpoint is published on this machine."
    )


def unpublished(report: Report) -> Iterator[str]:
    yield f"Removed {report['name']}. Projects that adopted it keep their copy."
