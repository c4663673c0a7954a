"""`navin scan`: the findings, from a project's transcripts and its call log. It trains nothing and writes nothing."""

from collections.abc import Sequence
from pathlib import Path

from navin.errors import Refusal
from navin.findings.ids import chosen_finding
from navin.fixes import reports
from navin.fixes.workspace import Workspace
from navin.generated.findings import MAX_SHOWN_CALLS
from navin.generated.results.findings import Scan, ShownCalls
from navin.generated.results.reading import WithRemoved
from navin.history import shown_calls
from navin.history.base import History
from navin.history.machine import MachineHistory
from navin.history.project import ProjectHistory
from navin.storage.repository import Found
from navin.transcripts.discovery import own_transcripts
from navin.transcripts.reader import Progress, quiet


def run(
    folders: Found,
    paths: Sequence[Path] | None,
    show: str | None = None,
    count: int = 10,
    every_project: bool = False,
    with_removed: bool = False,
    progress: Progress = quiet,
) -> Scan:
    workspace = Workspace.of(folders, every_project)
    history = history_of(workspace, paths, progress, with_removed)
    history.require_calls()
    planner = workspace.planner(history)

    findings = history.findings
    calls: ShownCalls = {}
    if show is not None:
        known = history.survey.findings
        findings = [chosen_finding(known, show)]
        calls["shown"] = shown_calls.latest(history, findings[0], MAX_SHOWN_CALLS)
    option: WithRemoved = {"with_removed": True} if with_removed else {}
    return {
        "ok": True,
        "project": str(workspace.project),
        "paths": list(map(str, paths or [])),
        **history.report(),
        **history.machine_totals(),
        "listed": count,
        "findings": reports.of_findings(findings, history, planner),
        **calls,
        **option,
    }


def history_of(
    workspace: Workspace, paths: Sequence[Path] | None, progress: Progress, with_removed: bool
) -> History:
    if with_removed:
        if paths or workspace.everywhere:
            raise Refusal(
                "usage",
                "--with-removed adds to one project's own transcripts, so give no PATH, --all or --global",
            )
        logs = own_transcripts(workspace.project)
        return ProjectHistory(workspace.project, None, progress, logs.own | logs.unsure)
    if not workspace.everywhere:
        return ProjectHistory(workspace.project, paths, progress)
    if paths:
        raise Refusal("usage", "navin finds the transcripts of every project by itself, so give it no PATH")
    return MachineHistory(progress)
