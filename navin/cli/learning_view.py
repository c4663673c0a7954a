"""Training, exams, freezing and rollback."""

from collections.abc import Iterator

from navin.cli import parts, reward_view, score_tables
from navin.cli.status_view import results
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted


def trained(report: Report) -> Iterator[str]:
    heading, *reasons = verdict(report)
    yield heading
    yield from score_tables.EXAM[report["learner"]](report["scores"])
    yield ""
    yield from reasons
    yield from results(report)


def outcome(report: Report) -> Iterator[str]:
    rows = parts.rows(report, report["trained_rows"])
    origin = f"Adopted {report['adopted']}" if "adopted" in report else f"Trained on {rows}"
    fate = "is now active" if report["activated"] else "is saved, but not used"
    yield Heading(f"{origin}. Checkpoint {report['checkpoint']} {fate}.")
    if report["unreadable_rows"]:
        yield from parts.labelled(
            "skipped", f"{counted(report['unreadable_rows'], 'unreadable line')} of the log"
        )
    if not report["activated"]:
        yield from parts.labelled("why not", *report["activation"]["reasons"])


def verdict(report: Report) -> Iterator[str]:
    yield from outcome(report)
    if not report["activated"]:
        yield from parts.labelled("baseline", parts.verdict(report["versus_baseline"]))
    if versus := report["versus_serving"]:
        yield from parts.labelled(f"against {versus['checkpoint']}", parts.verdict(versus))
    if not report["activated"]:
        yield from parts.labelled("active", f"checkpoint {report['active']}" if report["active"] else "none")


def ran(report: Report) -> Iterator[str]:
    if report["trained"]:
        yield from trained(report)
        return
    yield Heading(f"No training is due: {'; '.join(report['reasons'])}.")
    yield from results(report) if report["examined"] else parts.ending(report)


def exam(report: Report) -> Iterator[str]:
    yield Heading(f"The exam of checkpoint {report['checkpoint']} is {parts.verdict(report)}.")
    yield from score_tables.EXAM[report["learner"]](report["scores"])
    if report.get("reward"):
        yield from ("", *reward_view.section(report["reward"]))
    yield from parts.gate(report)
    yield from parts.ending(report)


def ab(report: Report) -> Iterator[str]:
    yield Heading(f"The A/B test of checkpoint {report['checkpoint']} gives {parts.verdict(report)}.")
    yield from score_tables.AB[report["learner"]](report["scores"])
    yield "  This is an estimate: it assumes that the agent listens."
    yield from parts.gate(report)
    yield from parts.ending(report)


def frozen(report: Report) -> Iterator[str]:
    yield Heading(
        f"The new frozen set has {parts.rows(report, report['frozen']['rows'])}, as version {report['version']}."
    )
    yield from results(report)


def rolled_back(report: Report) -> Iterator[str]:
    active = (
        f"Checkpoint {report['active']} is active again" if report["active"] else "No checkpoint is active"
    )
    yield Heading(f"Checkpoint {report['withdrawn']} is no longer used, and stays on disk. {active}.")
    yield from results(report)
