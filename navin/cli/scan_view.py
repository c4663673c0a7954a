"""The findings, for a person who has a minute."""

from collections.abc import Iterator

from navin.cli import parts
from navin.cli.reading_view import sources
from navin.cli.text import Heading
from navin.operations import Report
from navin.spec_support.numbers import counted
from navin.storage.system import typed
from navin.transcripts.formats import EVAL_FORMATS

NO_FIX = "navin knows no safe fix. The calls themselves may show one."
UNPROVEN = "navin cannot tell whether that is harmless, so it does not recommend it."
_INDENT = " " * 4
_COLUMNS = ("findings", "wasted", "calls", "sessions")


def report(scan: Report) -> Iterator[str]:
    if "shown" in scan:
        yield from _one(scan)
        return
    findings, listed = scan["findings"], scan["findings"][: scan["listed"]]
    yield from _machine(scan) if "projects" in scan else summary(scan)
    for number, found in enumerate(listed, 1):
        if not found["current"] and (number == 1 or listed[number - 2]["current"]):
            yield from ("", Heading("These no longer occur:"))
        yield from ("", *finding(found, f"{number:>2}. "))
    if len(findings) > len(listed):
        yield from (
            "",
            f"This leaves out {len(findings) - len(listed)} more. Add `-n {len(findings)}` to see them all.",
        )
    yield ""
    yield from reading(scan)
    yield from _next(scan, listed)


def _next(scan: Report, listed: list[Report]) -> Iterator[str]:
    is_all = "projects" in scan
    can_fix = any(
        found["current"] and not (found["fixed_in"] or found["needs_a_person"]) for found in scan["findings"]
    )
    fix = [
        "navin",
        "fix",
        *["--global"] * is_all,
        *(word for path in scan["paths"] for word in ("--from", path)),
    ]
    shows = [
        ["navin", "scan", *["--all"] * is_all, *scan["paths"], "--show", found["id"]] for found in listed[:1]
    ]
    are_evals = scan["paths"] and scan["formats"] and EVAL_FORMATS.issuperset(scan["formats"])
    compare = [["navin", "agi", "policy", "backtest", *scan["paths"]]] if are_evals else []
    commands = list(map(typed.join, [fix] * can_fix + shows + compare))
    yield from parts.labelled("next", *commands) if is_all else parts.next_steps(commands, scan["project"])


def _machine(scan: Report) -> Iterator[str]:
    yield Heading(f"{counted(len(scan['projects']), 'project')} on this machine:")
    rows = [
        (
            *(f"{own[name]:,}" for name in _COLUMNS),
            parts.short(own["project"])
            + (f" (not read: {own['problem']})" if own["problem"] else " (removed)" * own["removed"]),
        )
        for own in scan["projects"]
        if not _left_nothing(own)
    ]
    if gone := list(filter(_left_nothing, scan["projects"])):
        sums = (f"{sum(own[name] for own in gone):,}" for name in _COLUMNS)
        rows.append((*sums, f"({counted(len(gone), 'removed folder')}; `--json` has the list)"))
    yield from parts.table([">mistakes", ">they cost", ">calls", ">sessions", "project"], rows)
    yield from (
        "",
        "Run `navin scan` in a project to see its own. These are about the machine, from all of them:",
        "",
    )
    yield from summary(scan)


def _left_nothing(project: Report) -> bool:
    """Hosts make a worktree for a task and remove it, so there can be hundreds of these."""
    return project["removed"] and not (project["findings"] or project["problem"])


def summary(scan: Report) -> Iterator[str]:
    among = f"{counted(scan['calls'], 'tool call')} from {counted(scan['sessions'], 'session')}"
    current = [found for found in scan["findings"] if found["current"]]
    if current:
        cost = counted(sum(found["calls"] for found in current), "call")
        yield Heading(f"{counted(len(current), 'recurring mistake')} cost {cost}, of {among}.")
    elif scan["sessions"] < scan["min_sessions"] and not scan["findings"]:
        yield Heading(f"It is too early to tell: there are only {among}.")
        yield f"A mistake counts as recurring once {scan['min_sessions']} sessions have made it."
    else:
        yield Heading(
            f"No mistake {'still ' * bool(scan['findings'] or scan['discarded'])}recurs in {among}."
        )


def finding(found: Report, number: str) -> Iterator[str]:
    yield from map(Heading, parts.wrapped(found["text"], number))
    if found["worked"] and found["fix_from"] != "sessions":
        yield from parts.wrapped(f"{found['worked']} {UNPROVEN}", f"{_INDENT}Then: ")
    yield from parts.wrapped(found["fix"] or NO_FIX, f"{_INDENT}Fix: ")
    for source in found["sources"]:
        yield from parts.wrapped(
            f"{source['path']}:{source['line']}: {source['text']}", f"{_INDENT}See: ", lines=2
        )
    if found["fixed_in"]:
        yield from parts.wrapped(
            f"It is dealt with in {', '.join(map(parts.short, found['fixed_in']))}.", f"{_INDENT}Done: "
        )
    seconds = found["seconds_until_it_worked"]
    wait = f" Retries worked after about {duration(seconds)}." if seconds else ""
    where = f" of {counted(len(found['projects']), 'project')}" if "projects" in found else ""
    counts = f"{counted(found['calls'], 'call')} in {counted(found['sessions'], 'session')}{where}, last on {found['last'][:10]}."
    yield from parts.wrapped(counts + wait, _INDENT)
    yield f"{_INDENT}Id: {found['id']} (about this {found['scope']})"


def duration(seconds: float) -> str:
    return f"{max(round(seconds), 1)} s" if seconds < 90 else f"{round(seconds / 60)} min"


def reading(scan: Report) -> Iterator[str]:
    if scan["formats"] or scan["skipped"]:
        yield from sources(scan)
    if scan["from_call_log"]:
        yield from parts.labelled(
            "call log", f"{counted(scan['from_call_log'], 'call')} that no transcript holds"
        )
    if scan["call_log_is_tracked"]:
        yield from parts.labelled(
            "call log", "left out, because git tracks it; `navin doctor` says how to mend that"
        )
    if scan["unreadable_rows"]:
        yield from parts.labelled("damaged", f"{counted(scan['unreadable_rows'], 'line')} of the call log")
    if scan["unnamed"]:
        yield from parts.labelled(
            "not named",
            f"{counted(scan['unnamed'], 'wasted call')}, where navin could not tell or safely say what failed",
        )
    if scan["discarded"]:
        restore = (
            "`navin fix --global --undo ID` brings one back"
            if "projects" in scan
            else "`navin agi world beliefs` lists them, and its `--restore` brings them back"
        )
        yield from parts.labelled(
            "discarded",
            f"{counted(scan['discarded'], 'finding')}; {restore}",
        )


def real_call(call: Report) -> Iterator[str]:
    yield from parts.labelled("call", *f"{call['tool']}: {call['call']}".split("\n"))
    yield from parts.labelled("error", *call["error"])
    yield from parts.labelled("then worked", *(call["then"].split("\n") if call["then"] else ()))


def _one(scan: Report) -> Iterator[str]:
    [found] = scan["findings"]
    yield from finding(found, "")
    for call in scan["shown"]:
        yield from ("", Heading(f"{call['path']}:{call['line']}  {parts.when(call['ts'] or '')}".rstrip()))
        yield from real_call(call)
    if hidden := found["calls"] - len(scan["shown"]):
        why = (
            "earlier, or only in the call log"
            if scan["shown"]
            else "only in the call log, which keeps no text"
        )
        yield from ("", f"Not shown: {counted(hidden, 'call')} that {'is' if hidden == 1 else 'are'} {why}.")
