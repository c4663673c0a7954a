"""What was read from transcripts, and what was not."""

from collections.abc import Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.integrations.reading.reader import describe_skip
from navin.operations import Report
from navin.spec_support.numbers import counted

_NAMED = 3
_CALLS_LEFT_OUT = [
    ("unanswered", "call", "refused by a person or cancelled"),
    ("replayed", "call", "repeated by a resumed or forked session"),
]
_RUNS_LEFT_OUT = [("unscored", "run", "with no pass or fail"), ("replayed", "run", "identical to another")]


def imported(report: Report) -> Iterator[str]:
    yield from added(report)
    yield from parts.ending(report)


def added(report: Report) -> Iterator[str]:
    known = f"; {report['known']:,} were there already" if report["known"] else ""
    yield Heading(f"Added {counted(report['added'], 'call')} to the call log{known}.")
    yield from sources(report)


def sources(report: Report) -> Iterator[str]:
    yield from parts.labelled(
        "read", ", ".join(counted(n, f"{name} log") for name, n in report["formats"].items())
    )
    reasons = _RUNS_LEFT_OUT if "episodes" in report else _CALLS_LEFT_OUT
    if left_out := [f"{counted(report[name], noun)} {why}" for name, noun, why in reasons if report[name]]:
        yield from parts.labelled("left out", ", ".join(left_out))
    skipped = {"line": report["skipped_lines"], "file": report["skipped_files"]}
    if any(skipped.values()):
        more = ", the first below (--json names more)" if sum(skipped.values()) > _NAMED else ""
        total = " and ".join(counted(n, noun) for noun, n in skipped.items() if n)
        yield from parts.labelled("skipped", total + more, *map(describe_skip, report["skipped"][:_NAMED]))
