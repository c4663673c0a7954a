"""Training, exams, freezing and rollback."""

from collections.abc import Iterator

from navin.cli import learner_state, parts, reward_view, score_tables
from navin.cli.status_view import results
from navin.cli.text import Heading
from navin.generated.results.learners import Frozen, NotTrained, Retaken, RolledBack, Trained
from navin.spec_support.numbers import counted


def trained(report: Trained) -> Iterator[str]:
    heading, *reasons = verdict(report)
    yield heading
    yield from score_tables.EXAM[report["learner"]](report["scores"])
    yield ""
    yield from reasons
    yield from results(report, report["stale"])


def outcome(report: Trained) -> Iterator[str]:
    fate = "is now active" if report["activated"] else "is saved, but not used"
    yield Heading(f"{_origin(report)}. Checkpoint {report['checkpoint']} {fate}.")
    if report["unreadable_rows"] and "trained" in report:
        yield from parts.labelled(
            "skipped", f"{counted(report['unreadable_rows'], 'unreadable line')} of the log"
        )
    if not report["activated"]:
        yield from parts.labelled("why not", *report["activation"]["reasons"])


def _origin(report: Trained) -> str:
    if "adopted" in report:
        return f"Adopted {report['adopted']}"
    if "forced" in report:
        return "Forced a saved checkpoint"
    return f"Trained on {learner_state.rows(report, report['trained_rows'])}"


def verdict(report: Trained) -> Iterator[str]:
    yield from outcome(report)
    if not report["activated"]:
        baseline = report["versus_baseline"]
        yield from parts.labelled("baseline", parts.verdict(baseline["verdict"], baseline["reasons"]))
    if versus := report["versus_serving"]:
        yield from parts.labelled(
            f"against {versus.checkpoint}", parts.verdict(versus.verdict, versus.reasons)
        )
    if not report["activated"]:
        yield from parts.labelled("active", f"checkpoint {report['active']}" if report["active"] else "none")


def ran(report: Trained | NotTrained) -> Iterator[str]:
    if "checkpoint" in report:
        yield from trained(report)
        return
    yield Heading(f"No training is due: {'; '.join(report['reasons'])}.")
    if report["examined"]:
        yield from results(report)
    else:
        yield from learner_state.ending(report)


def exam(report: Retaken) -> Iterator[str]:
    yield Heading(
        f"The exam of checkpoint {report['checkpoint']} is {parts.verdict(report['verdict'], report['reasons'])}."
    )
    yield from score_tables.EXAM[report["learner"]](report["scores"])
    if reward := report.get("reward"):
        yield from ("", *reward_view.section(reward))
    yield from learner_state.gate(report)
    yield from learner_state.ending(report)


def ab(report: Retaken) -> Iterator[str]:
    yield Heading(
        f"The A/B test of checkpoint {report['checkpoint']} gives {parts.verdict(report['verdict'], report['reasons'])}."
    )
    yield from score_tables.AB[report["learner"]](report["scores"])
    yield "  This is an estimate: it assumes that the agent listens."
    yield from learner_state.gate(report)
    yield from learner_state.ending(report)


def frozen(report: Frozen) -> Iterator[str]:
    yield Heading(
        f"The new frozen set has {learner_state.rows(report, report['frozen'].rows)}, as version {report['version']}."
    )
    yield from results(report)


def rolled_back(report: RolledBack) -> Iterator[str]:
    active = (
        f"Checkpoint {report['active']} is active again" if report["active"] else "No checkpoint is active"
    )
    yield Heading(f"Checkpoint {report['withdrawn']} is no longer used, and stays on disk. {active}.")
    yield from results(report)
