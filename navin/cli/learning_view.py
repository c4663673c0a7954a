"""Training, exams, freezing and rollback."""

from collections.abc import Iterator

from navin.cli import parts, score_tables
from navin.cli.status_view import standing
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted


def trained(report: Report) -> Iterator[str]:
    heading, *reasons = verdict(report)
    yield heading
    yield from score_tables.EXAM[report["learner"]](report["scores"])
    yield ""
    yield from reasons
    yield from standing(report)


def verdict(report: Report) -> Iterator[str]:
    fate = "now serves" if report["activated"] else "does not serve"
    origin = (
        f"adopted from {report['adopted']}"
        if "adopted" in report
        else f"trained on {counted(report['trained_rows'], 'row')}"
    )
    yield Heading(f"Checkpoint {report['checkpoint']}, {origin}, {fate}.")
    if report["unreadable_rows"]:
        yield from parts.labelled(
            "skipped", f"{counted(report['unreadable_rows'], 'unreadable line')} of the journal"
        )
    if not report["activated"]:
        yield from parts.labelled("baseline", parts.verdict(report["versus_baseline"]))
    if report["versus_serving"]:
        yield from parts.labelled("last head", parts.verdict(report["versus_serving"]))
    if not report["activated"]:
        yield from parts.labelled("kept back", *report["activation"]["reasons"])
        yield from parts.labelled(
            "serving", f"checkpoint {report['active']}" if report["active"] else "nothing"
        )


def ran(report: Report) -> Iterator[str]:
    if report["trained"]:
        yield from trained(report)
        return
    yield Heading(f"No training is due: {'; '.join(report['reasons'])}.")
    if report["examined"]:
        yield from standing(report)


def exam(report: Report) -> Iterator[str]:
    yield Heading(f"Checkpoint {report['checkpoint']} is {parts.verdict(report)}.")
    yield from score_tables.EXAM[report["learner"]](report["scores"])
    yield ""
    yield from parts.gate(report)
    yield from parts.ending(report)


def ab(report: Report) -> Iterator[str]:
    yield Heading(
        f"A/B of checkpoint {report['checkpoint']}: {report['verdict']} ({'; '.join(report['reasons'])})."
    )
    yield from score_tables.AB[report["learner"]](report["scores"])
    yield "  This is an estimate: it assumes that the agent listens."
    yield ""
    yield from parts.gate(report)
    yield from parts.ending(report)


def frozen(report: Report) -> Iterator[str]:
    yield Heading(f"Froze {counted(report['frozen']['rows'], 'row')} as version {report['version']}.")
    yield from standing(report)


def rolled_back(report: Report) -> Iterator[str]:
    serving = f"checkpoint {report['active']} serves again" if report["active"] else "nothing serves"
    yield Heading(f"Checkpoint {report['withdrawn']} is withdrawn and stays on disk; {serving}.")
    yield from standing(report)
