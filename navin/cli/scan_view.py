"""The findings, for a person who has a minute."""

from collections.abc import Iterator, Sequence

from navin.cli import parts
from navin.cli.reading_view import calls_read, not_read
from navin.cli.text import Heading
from navin.generated.host_list import HOSTS
from navin.generated.results.findings import (
    FindingFacts,
    FindingReport,
    HistoryRead,
    ProjectTotals,
    RealCall,
    Scan,
)
from navin.spec_support.numbers import counted
from navin.storage.system import typed
from navin.transcripts.formats import EVAL_FORMATS

NO_FIX = "navin knows no safe fix. The calls themselves may show one."
UNPROVEN = "navin cannot tell whether that is harmless, so it does not recommend it."
MESSAGE_GONE = "Its message is gone: navin stores no output, and no transcript holds these calls."
_INDENT = " " * 4
_SAID_ALREADY = ("done", "no_fix", "needs_a_person")


def report(scan: Scan) -> Iterator[str]:
    if "shown" in scan:
        yield from _one(scan)
        return
    findings = scan["findings"]
    listed = findings[: scan["listed"]]
    if "projects" in scan:
        yield from _machine(scan["projects"])
    yield from summary(scan, findings, parts.project_option(scan["project"]))
    for number, found in enumerate(listed, 1):
        if not found["current"] and (number == 1 or listed[number - 2]["current"]):
            yield from ("", Heading("These no longer occur:"))
        yield from ("", *finding(found, f"{number:>2}. "))
    if len(findings) > len(listed):
        yield ""
        yield f"This leaves out {len(findings) - len(listed)} more. Add `-n {len(findings)}` to see them all."
    yield ""
    yield from reading(scan)
    yield from _dismissed(scan)
    yield from _next(scan, listed)


def _next(scan: Scan, listed: list[FindingReport]) -> Iterator[str]:
    is_all, paths = "projects" in scan, scan["paths"]
    removed = ["--with-removed"] if "with_removed" in scan else []
    commands = []
    if "unsure_sessions" in scan:
        commands.append(["navin", "scan", "--with-removed"])
    steps = {found["next"] for found in scan["findings"]}
    if "navin fix" in steps:
        commands.append(["navin", "fix", *parts.from_options(paths), *removed])
    if "navin fix --global" in steps and not paths:
        commands.append(["navin", "fix", "--global"])
    if listed:
        commands.append(
            ["navin", "scan", *(["--all"] if is_all else paths), *removed, "--show", listed[0]["id"]]
        )
    if paths and scan["formats"] and EVAL_FORMATS.issuperset(scan["formats"]):
        commands.append(["navin", "agi", "policy", "backtest", *paths])
    lines = [typed.join(words) for words in commands]
    return parts.labelled("next", *lines) if is_all else parts.next_steps(lines, scan["project"])


def _machine(projects: list[ProjectTotals]) -> Iterator[str]:
    yield Heading(f"{counted(len(projects), 'project')} on this machine:")
    rows = [
        (*_totals([project]), _project_name(project)) for project in projects if not _left_nothing(project)
    ]
    if gone := list(filter(_left_nothing, projects)):
        rows.append((*_totals(gone), f"({counted(len(gone), 'removed folder')}; `--json` has the list)"))
    yield from parts.table([">mistakes", ">they cost", ">calls", ">sessions", "project"], rows)
    yield ""
    yield "Run `navin scan` in a project to see its own. These are about the machine, from all of them:"
    yield ""


def _totals(projects: list[ProjectTotals]) -> list[str]:
    counts = [(own["findings"], own["wasted"], own["calls"], own["sessions"]) for own in projects]
    return [f"{sum(column):,}" for column in zip(*counts, strict=True)]


def _project_name(project: ProjectTotals) -> str:
    name = parts.short(project["project"])
    if project["problem"]:
        return f"{name} (not read: {project['problem']})"
    return f"{name} (removed)" if project["removed"] else name


def _left_nothing(project: ProjectTotals) -> bool:
    """Hosts make a worktree for a task and remove it, so there can be hundreds of these."""
    return project["removed"] and not (project["findings"] or project["problem"])


def summary(read: HistoryRead, findings: Sequence[FindingFacts], project_option: str = "") -> Iterator[str]:
    among = f"{counted(read['calls'], 'tool call')} from {counted(read['sessions'], 'session')}"
    if "unsure_sessions" in read:
        yield from not_read(read["unsure_sessions"], project_option)
        among += " that navin did read"
    current = [found for found in findings if found["current"]]
    if current:
        cost = counted(sum(found["calls"] for found in current), "call")
        yield Heading(f"{counted(len(current), 'recurring mistake')} cost {cost}, of {among}.")
    elif read["sessions"] < read["min_sessions"] and not findings:
        yield Heading(f"It is too early to tell: there are only {among}.")
        yield f"A mistake counts as recurring once {read['min_sessions']} sessions have made it."
    elif findings or read["discarded"]:
        yield Heading(f"No mistake still recurs in {among}.")
    else:
        yield Heading(f"No mistake recurs in {among}.")


def finding(found: FindingReport, number: str) -> Iterator[str]:
    yield from map(Heading, parts.wrapped(found["text"], number))
    for line in (found["message"] or "").splitlines():
        yield from parts.wrapped(line, f"{_INDENT}Said: ")
    if found["message_is_gone"]:
        yield from parts.wrapped(MESSAGE_GONE, f"{_INDENT}Said: ")
    if found["worked"] and found["fix_from"] in (None, "catalogue"):
        yield from parts.wrapped(f"{found['worked']} {UNPROVEN}", f"{_INDENT}Then: ")
    yield from parts.wrapped(found["fix"] or NO_FIX, f"{_INDENT}Fix: ")
    if settings := found["settings"]:
        hosts = " and ".join(HOSTS[setting["host"]].title for setting in settings)
        yield from parts.wrapped(
            f"One for {hosts} would end this. {settings[0]['does']}", f"{_INDENT}Setting: "
        )
    elif (why := found["why_no_line"]) and found["left"] not in _SAID_ALREADY:
        yield from parts.wrapped(f"{why}.", f"{_INDENT}Note: ")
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


def reading(scan: HistoryRead) -> Iterator[str]:
    if scan["formats"] or scan["skipped"]:
        yield from calls_read(scan)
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


def _dismissed(scan: Scan) -> Iterator[str]:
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


def real_call(call: RealCall) -> Iterator[str]:
    yield from parts.labelled("call", *f"{call['tool']}: {call['call']}".split("\n"))
    yield from parts.labelled("error", *call["error"])
    if call["then"]:
        yield from parts.labelled("then worked", *call["then"].split("\n"))


def _one(scan: Scan) -> Iterator[str]:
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
