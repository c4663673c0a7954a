"""Logs, checkpoints, beliefs and predictions."""

from collections.abc import Iterator, Sequence

from msgspec import convert

from navin.cli import parts
from navin.cli.text import Aside, Heading
from navin.generated.lifecycle.records import Result
from navin.generated.lifecycle.terms import COMPARISONS
from navin.generated.results.learners import (
    CheckpointExam,
    Checkpoints,
    CountTable,
    Journal,
    ListedCheckpoint,
    Scoreboard,
)
from navin.generated.results.world import Beliefs, CallLog, Prediction
from navin.generated.world.records import ExamScores, Row
from navin.spec_support.numbers import counted, decimal
from navin.storage.system import typed

_EVIDENCE_LINES = 5


def listing(header: Sequence[str], rows: Sequence[Sequence[object]], nothing: str) -> Iterator[str]:
    return parts.table(header, rows, indent="") if rows else iter([nothing])


def calls(log: CallLog) -> Iterator[str]:
    rows = [(parts.when(row.ts), row.cls, row.key, row.ms, _named(row)) for row in log["rows"]]
    return listing(["time (UTC)", "answer", "call", ">ms", "what failed"], rows, "The call log is empty.")


def _named(row: Row) -> str:
    name = row.name or ""
    return f"{name} (worked instead)" if row.replaces else name


def events(journal: Journal) -> Iterator[str]:
    rows = [
        (parts.when(event.ts), event.event, event.actor, event.checkpoint, event.reason)
        for event in journal["events"]
    ]
    return listing(["time (UTC)", "event", "by", ">checkpoint", "reason"], rows, "Nothing has happened yet.")


def checkpoints(report: Checkpoints) -> Iterator[str]:
    def line(entry: ListedCheckpoint) -> tuple[object, ...]:
        tested = standing(report["exams"].get(str(entry["number"])))
        if "fault" in entry:
            return entry["number"], "", None, *tested, entry["fault"]
        return entry["number"], parts.when(entry["ts"]), entry["rows"], *tested, marks(entry)

    header = [">checkpoint", "trained (UTC)", ">rows", "against a simple guess", "against the active one", ""]
    return listing(
        header, [line(entry) for entry in report["checkpoints"]], "No checkpoint has been trained."
    )


def standing(exam: CheckpointExam | None) -> tuple[str, str]:
    """How a checkpoint did against the baseline, and against the one that was active then."""
    if exam is None:
        return "not tested on today's frozen set", ""
    versus = exam["versus"]
    against_active = f"{COMPARISONS[versus['verdict']]} than {versus['checkpoint']}" if versus else ""
    return COMPARISONS[exam["verdict"]], against_active


def marks(entry: ListedCheckpoint) -> str:
    applies = {"active": entry["active"], "previous": entry["previous"], "cut": entry["cut"]}
    return ", ".join(mark for mark in applies if applies[mark])


def exam_cells(run: Result) -> tuple[object, ...]:
    return parts.when(run.ts), run.binding.frozen[:8], run.binding.checkpoint


def fate(run: Result) -> str:
    if run.activated is None:
        return run.verdict
    return f"{run.verdict}, {'activated' if run.activated else 'not activated'}"


def scoreboard(report: Scoreboard) -> Iterator[str]:
    def line(run: Result) -> tuple[object, ...]:
        scores = convert(run.scores, ExamScores)
        head, baseline = scores.head, scores.baselines[scores.baseline]
        return (
            *exam_cells(run),
            f"{baseline.log_loss:.3f} -> {head.log_loss:.3f}",
            f"{baseline.wrong_rate:.1%} -> {head.wrong_rate:.1%}",
            f"{head.ece:.3f}",
            fate(run),
        )

    header = [
        "time (UTC)",
        "frozen set",
        ">checkpoint",
        "log-loss",
        "wrong answers",
        "calibration error",
        "verdict",
    ]
    return listing(header, [line(run) for run in report["runs"]], "No exam has been taken.")


def beliefs(report: Beliefs) -> Iterator[str]:
    for belief in report["beliefs"]:
        yield f"- {belief['text']}"
    if not report["beliefs"]:
        yield Aside(f"Nothing keeps failing in the {counted(report['rows'], 'call')} of the call log.")
    keys = {
        "keys": [belief["key"] for belief in report["beliefs"]],
        "discarded": report["discarded"],
        "restored": report["restored"],
    }
    if any(keys.values()):
        yield Aside()
    for label, listed in keys.items():
        if listed:
            yield Aside(f"{label}: {typed.join(listed)}")
    if report["rendered"]:
        yield Aside(f"Wrote {report['rendered']}")


def expectation(report: Prediction) -> str:
    if report["misread"]:
        return f"navin cannot tell how this call ends: {report['misread']}"
    if not (report["seen_before"] or report["beliefs"]):
        return f"Checkpoint {report['checkpoint']} has not seen this call, so it can only say how similar ones end."
    return f"Checkpoint {report['checkpoint']} expects `{report['cls']}` of this call ({report['key']})."


def prediction(report: Prediction) -> Iterator[str]:
    yield Heading(expectation(report))
    if report["misread"]:
        return
    likeliest = sorted(report["p"].items(), key=lambda entry: -entry[1])
    yield from parts.table(["answer", ">chance"], [(cls, f"{p:.1%}") for cls, p in likeliest])
    for belief in report["beliefs"]:
        yield ""
        yield f"  {belief['text']}"
    yield ""
    yield from evidence(report["evidence"], "counts (older ones fade)")


def evidence(tables: list[CountTable], title: str) -> Iterator[str]:
    rows = [
        (
            table["table"],
            f"{table['weight']:.2f}",
            ", ".join(f"{cls} {decimal(n, 1)}" for cls, n in table["counts"].items()),
        )
        for table in tables[:_EVIDENCE_LINES]
    ]
    return parts.table(["counted by", ">weight", title], rows) if rows else iter(())
