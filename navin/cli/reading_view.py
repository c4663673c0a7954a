"""What was read from transcripts, and what was not."""

from collections.abc import Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted
from navin.transcripts.logs.gaps import describe_skip

_NAMED = 3
_PLACES = 5
_CALLS_LEFT_OUT = [
    ("unanswered", "call", "refused by a person or cancelled"),
    ("without_result", "call", "with no result in the log"),
    ("replayed", "call", "repeated by a resumed or forked session"),
]
_RUNS_LEFT_OUT = [("unscored", "run", "with no pass or fail"), ("replayed", "run", "identical to another")]


def imported(report: Report) -> Iterator[str]:
    yield from added(report)
    yield from parts.ending(report, report.get("commands", ()))


def added(report: Report) -> Iterator[str]:
    known = f"; {report['known']:,} were there already" if report["known"] else ""
    noun = "step" if "episodes" in report else "call"
    yield Heading(f"Added {counted(report['added'], noun)} to the {noun} log{known}.")
    if report["rotated_out"]:
        yield from parts.labelled(
            "kept",
            f"{report['kept']:,} of them. The {noun} log is full, so its oldest {counted(report['rotated_out'], 'row')} made room.",
        )
    if renewed := report.get("renewed"):
        yield from parts.labelled("renewed", f"{counted(renewed, 'call')} that navin now reads differently")
    yield from sources(report)
    if "episodes" in report:
        yield from parts.labelled(
            "found", f"{runs(report)}; {counted(report['heldout_cases'], 'case')} held out"
        )
    if differing := report.get("differing"):
        which = f"{counted(differing, 'run')} that {'was' if differing == 1 else 'were'} stored with the opposite reward"
        yield from (
            parts.labelled("corrected", which)
            if report["corrected"]
            else parts.labelled("unchanged", f"{which}; `--correct` takes the rewards of these logs")
        )


def runs(report: Report) -> str:
    return f"{counted(report['episodes'], 'run')} of {counted(report['cases'], 'case')}, {report['passed']:,} passed"


def sources(report: Report) -> Iterator[str]:
    yield from parts.labelled(
        "read", ", ".join(counted(n, f"{name} log") for name, n in report["formats"].items())
    )
    places = [
        f"{counted(place['sessions'], 'session')} in {parts.short(place['folder'])}"
        + ", since removed" * place["removed"]
        for place in report.get("found_in", [])
    ]
    if len(places) > _PLACES:
        rest = report["found_in"][_PLACES - 1 :]
        sessions = counted(sum(place["sessions"] for place in rest), "session")
        places[_PLACES - 1 :] = [f"{sessions} in {len(rest)} other worktrees"]
    yield from parts.labelled("found", *places)
    reasons = _RUNS_LEFT_OUT if "episodes" in report else _CALLS_LEFT_OUT
    if left_out := [f"{counted(report[name], noun)} {why}" for name, noun, why in reasons if report[name]]:
        yield from parts.labelled("left out", ", ".join(left_out))
    yield from _gaps(report)


def _gaps(report: Report) -> Iterator[str]:
    skipped = {
        "line": report["skipped_lines"],
        "file": report["skipped_files"],
        "run": report["skipped_runs"],
        "call": report["unread_calls"],
    }
    if any(skipped.values()):
        total = " and ".join(counted(n, noun) for noun, n in skipped.items() if n)
        yield from _named("skipped", total, report["skipped"], _NAMED)
    if report["passed_over"]:
        total = f"{counted(report['passed_over'], 'log')} that navin could not tie to a project"
        yield from _named("passed over", total, report["passed_over_logs"], 1)
    if keys := report["ignored_keys"]:
        named = [f"`{key}` in {counted(calls, 'call')}" for key, calls in keys.items()]
        more = f", and {counted(len(keys) - _PLACES, 'other key')}" if len(keys) > _PLACES else ""
        yield from parts.labelled(
            "ignored",
            ", ".join(named[:_PLACES]) + more,
            "navin takes a call's status only from `exit_code` and `is_error`.",
        )


def _named(label: str, total: str, entries: list[Report], most: int) -> Iterator[str]:
    more = ", the first below (--json names more)" if len(entries) > most else ""
    yield from parts.labelled(label, total + more, *map(describe_skip, entries[:most]))
