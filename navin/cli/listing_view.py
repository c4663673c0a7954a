"""Logs, checkpoints, beliefs and predictions."""

from collections.abc import Iterator, Sequence

from navin.cli import parts
from navin.cli.text import Aside, Heading
from navin.generated.lifecycle.terms import COMPARISONS
from navin.operations import Report
from navin.spec_support.numbers import counted, decimal
from navin.storage.system import typed

_EVIDENCE_LINES = 5


def listing(header: Sequence[str], rows: Sequence[Sequence[object]], nothing: str) -> Iterator[str]:
    return parts.table(header, rows, indent="") if rows else iter([nothing])


def calls(report: Report) -> Iterator[str]:
    rows = [
        (parts.when(row["ts"]), row["cls"], row["key"], row.get("ms"), _named(row)) for row in report["rows"]
    ]
    return listing(["time (UTC)", "answer", "call", ">ms", "what failed"], rows, "The call log is empty.")


def _named(row: Report) -> str:
    return str(row.get("name", "")) + (" (worked instead)" if "replaces" in row else "")


def events(report: Report) -> Iterator[str]:
    rows = [
        (parts.when(e["ts"]), e["event"], e["actor"], e.get("checkpoint"), e["reason"])
        for e in report["events"]
    ]
    return listing(["time (UTC)", "event", "by", ">checkpoint", "reason"], rows, "Nothing has happened yet.")


def checkpoints(report: Report) -> Iterator[str]:
    rows = [
        (
            entry["number"],
            parts.when(entry.get("ts", "")),
            entry.get("rows"),
            *standing(report["exams"].get(str(entry["number"]))),
            entry.get("fault") or marks(entry),
        )
        for entry in report["checkpoints"]
    ]
    header = [">checkpoint", "trained (UTC)", ">rows", "against a simple guess", "against the active one", ""]
    return listing(header, rows, "No checkpoint has been trained.")


def standing(exam: Report | None) -> tuple[str, str]:
    """How a checkpoint did against the baseline, and against the one that was active then."""
    if exam is None:
        return "not tested on today's frozen set", ""
    versus = exam["versus"]
    against_active = f"{COMPARISONS[versus['verdict']]} than {versus['checkpoint']}" if versus else ""
    return COMPARISONS[exam["verdict"]], against_active


def marks(entry: Report) -> str:
    return ", ".join(mark for mark in ("active", "previous", "cut") if entry[mark])


def exam_cells(run: Report) -> tuple[object, ...]:
    return parts.when(run["ts"]), run["binding"]["frozen"][:8], run["binding"]["checkpoint"]


def fate(run: Report) -> str:
    return str(run["verdict"]) + {True: ", activated", False: ", not activated", None: ""}[run["activated"]]


def scoreboard(report: Report) -> Iterator[str]:
    def line(run: Report) -> tuple[object, ...]:
        head, baseline = run["scores"]["head"], run["scores"]["baselines"][run["scores"]["baseline"]]
        return (
            *exam_cells(run),
            f"{baseline['log_loss']:.3f} -> {head['log_loss']:.3f}",
            f"{baseline['wrong_rate']:.1%} -> {head['wrong_rate']:.1%}",
            f"{head['ece']:.3f}",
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


def beliefs(report: Report) -> Iterator[str]:
    for belief in report["beliefs"]:
        yield f"- {belief['text']}"
    if not report["beliefs"]:
        yield Aside(f"Nothing keeps failing in the {counted(report['rows'], 'call')} of the call log.")
    keys = {"keys": [belief["key"] for belief in report["beliefs"]]}
    keys |= {name: report[name] for name in ("discarded", "restored")}
    if any(keys.values()):
        yield Aside()
    for label, listed in keys.items():
        if listed:
            yield Aside(f"{label}: {typed.join(listed)}")
    if report["rendered"]:
        yield Aside(f"Wrote {report['rendered']}")


def expectation(report: Report) -> str:
    if report["misread"]:
        return f"navin cannot tell how this call ends: {report['misread']}"
    if not (report["seen_before"] or report["beliefs"]):
        return f"Checkpoint {report['checkpoint']} has not seen this call, so it can only say how similar ones end."
    return f"Checkpoint {report['checkpoint']} expects `{report['cls']}` of this call ({report['key']})."


def prediction(report: Report) -> Iterator[str]:
    yield Heading(expectation(report))
    if report["misread"]:
        return
    likeliest = sorted(report["p"].items(), key=lambda entry: -entry[1])
    yield from parts.table(["answer", ">chance"], [(cls, f"{p:.1%}") for cls, p in likeliest])
    for belief in report["beliefs"]:
        yield ""
        yield f"  {belief['text']}"
    yield ""
    yield from evidence(report, "counts (older ones fade)")


def evidence(report: Report, title: str) -> Iterator[str]:
    rows = [
        (
            table["table"],
            f"{table['weight']:.2f}",
            ", ".join(f"{cls} {decimal(n, 1)}" for cls, n in table["counts"].items()),
        )
        for table in report["evidence"][:_EVIDENCE_LINES]
    ]
    return parts.table(["counted by", ">weight", title], rows) if rows else iter(())
