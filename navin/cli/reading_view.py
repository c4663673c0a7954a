"""What was read from transcripts, and what was not."""

from collections.abc import Iterator

from navin.cli import parts
from navin.cli.text import Heading
from navin.generated.results.reading import (
    CallsRead,
    LogsRead,
    RunCounts,
    RunLogsRead,
    SessionFolder,
    Skipped,
)
from navin.spec_support.numbers import counted
from navin.transcripts.logs.gaps import describe_skip

_NAMED = 3
_PLACES = 5


def runs(counts: RunCounts) -> str:
    return f"{counted(counts['episodes'], 'run')} of {counted(counts['cases'], 'case')}, {counts['passed']:,} passed"


def calls_read(read: CallsRead) -> Iterator[str]:
    left_out = {
        "refused by a person or cancelled": read["unanswered"],
        "with no result in the log": read["without_result"],
        "repeated by a resumed or forked session": read["replayed"],
    }
    return _logs_read(read, "call", left_out)


def not_read(sessions: int, project_option: str) -> Iterator[str]:
    """What a report leads with, since the sessions that it lacks could change all that it says."""
    yield Heading(f"navin did not read {counted(sessions, 'session')} that may be this project's.")
    began = "It began in a folder that is" if sessions == 1 else "They began in folders that are"
    yield f"{began} gone. To read everything together, run `navin scan --with-removed{project_option}`."


def runs_read(read: RunLogsRead) -> Iterator[str]:
    left_out = {"with no pass or fail": read["unscored"], "identical to another": read["replayed"]}
    return _logs_read(read, "run", left_out)


def _logs_read(read: LogsRead, noun: str, left_out: dict[str, int]) -> Iterator[str]:
    yield from parts.labelled(
        "read", ", ".join(counted(n, f"{name} log") for name, n in read["formats"].items())
    )
    if "found_in" in read:
        yield from parts.labelled("found", *_folders(read["found_in"]))
    if reasons := [f"{counted(count, noun)} {why}" for why, count in left_out.items() if count]:
        yield from parts.labelled("left out", ", ".join(reasons))
    yield from _gaps(read)


def _folders(folders: list[SessionFolder]) -> Iterator[str]:
    named = folders if len(folders) <= _PLACES else folders[: _PLACES - 1]
    for folder in named:
        removed = ", since removed" if folder["removed"] else ""
        yield f"{counted(folder['sessions'], 'session')} in {parts.short(folder['folder'])}{removed}"
    if rest := folders[len(named) :]:
        sessions = counted(sum(folder["sessions"] for folder in rest), "session")
        yield f"{sessions} in {len(rest)} other worktrees"


def _gaps(report: LogsRead) -> Iterator[str]:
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


def _named(label: str, total: str, entries: list[Skipped], most: int) -> Iterator[str]:
    more = ", the first below (--json names more)" if len(entries) > most else ""
    yield from parts.labelled(label, total + more, *map(describe_skip, entries[:most]))
