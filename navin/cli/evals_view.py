"""Backtests and imports of eval logs."""

from collections.abc import Iterator

from navin.cli import backtest_view, parts, score_tables
from navin.cli.reading_view import sources
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted


def backtest(report: Report) -> Iterator[str]:
    yield Heading(f"{counted(report['steps'], 'step')} in {_runs(report)}")
    yield from sources(report)
    yield ""
    yield Heading(
        f"When each case is predicted from the other cases, the result is {report['folds']['verdict']}"
    )
    yield from score_tables.policy_exam(report["folds"]["scores"], "passed step")
    yield ""
    yield from backtest_view.outlook(report, score_tables.policy_exam)


def imported(report: Report) -> Iterator[str]:
    yield from added(report)
    yield from parts.ending(report, report["commands"])


def added(report: Report) -> Iterator[str]:
    known = f"; {report['known']:,} were there already" if report["known"] else ""
    yield Heading(f"Added {counted(report['added'], 'step')} to the step log{known}.")
    yield from sources(report)
    yield from parts.labelled(
        "found", f"{_runs(report)}; {counted(report['heldout_cases'], 'case')} held out"
    )


def _runs(report: Report) -> str:
    return f"{counted(report['episodes'], 'run')} of {counted(report['cases'], 'case')}, {report['passed']:,} passed"
