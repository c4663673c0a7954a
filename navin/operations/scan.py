"""The findings, from a project's transcripts and its call log. It trains nothing and writes nothing."""

from collections.abc import Sequence
from pathlib import Path

from navin.errors import Refusal
from navin.findings.survey import Finding
from navin.fixes import search
from navin.fixes.edits import readable
from navin.fixes.places import Places
from navin.fixes.planning import Planner
from navin.generated import findings as spec
from navin.history import shown_calls
from navin.history.machine import Machine
from navin.history.project import History, Mistakes, chosen_id
from navin.operations import Report
from navin.runtime.project import Project
from navin.storage.ledger import Ledger
from navin.transcripts.reader import Progress, quiet


def run(
    project: Project,
    paths: Sequence[Path] | None,
    show: str | None = None,
    count: int = 10,
    every_project: bool = False,
    progress: Progress = quiet,
) -> Report:
    history = mistakes_in(project, paths, every_project, progress)
    history.require_calls()
    planner = planner_for(project, history, every_project)
    report = {
        "ok": True,
        "project": str(project.folder),
        "paths": list(map(str, paths or [])),
        **history.report(),
        "listed": count,
    }
    if show is None:
        return report | {"findings": [described(found, history, planner) for found in history.findings]}
    known = {found.id: found for found in history.survey.findings}
    found = known[chosen_id(known, show)]
    shown = shown_calls.latest(history, found, spec.MAX_SHOWN_CALLS)
    return report | {"findings": [described(found, history, planner)], "shown": shown}


def mistakes_in(
    project: Project, paths: Sequence[Path] | None, everywhere: bool, progress: Progress
) -> Mistakes:
    if everywhere and paths:
        raise Refusal("usage", "navin finds the transcripts of every project by itself, so give it no PATH")
    return Machine(progress) if everywhere else History(project.world, paths, progress)


def planner_for(
    project: Project, history: Mistakes, everywhere: bool = False, dry_run: bool = False
) -> Planner:
    folder = Path.home() if everywhere else project.checkout
    places = Places(folder, set(history.hosts.values()), dry_run, everywhere, history.starts)
    # A line that was added in another worktree is missing here, but nobody deleted it.
    here = "" if everywhere else project.worktree
    done = [
        fix for fix in ledger_for(project, everywhere).read() if fix.action != "add" or fix.worktree == here
    ]
    return Planner(places, done, history.meter() if isinstance(history, History) else None)


def ledger_for(project: Project, everywhere: bool) -> Ledger:
    return Ledger(Path.home() if everywhere else project.folder)


def lines_in(planner: Planner) -> list[Report]:
    """navin's own, in the files of the project and of its agents."""
    return [
        {"file": planner.places.files.name(path), "id": entry.id, "text": readable(entry.text)}
        for path, entries in planner.presence.all().items()
        for entry in entries
    ]


def described(found: Finding, history: Mistakes, planner: Planner) -> Report:
    examples = [{"path": path, "line": line} for path, line in history.examples(found)[: spec.MAX_EXAMPLES]]
    sources = [
        {
            "path": planner.places.files.name(line.path),
            "line": line.number,
            "text": shown_calls.cut(readable(line.text.strip())),
        }
        for line in list(search.sources(planner.documents, found))[: spec.MAX_SOURCES]
    ]
    fixed_in = planner.fixed_in(found, history.makers(found))
    report = found.report() | {"examples": examples, "sources": sources, "fixed_in": fixed_in}
    report["needs_a_person"] = found.mistakes[0].cause.needs_a_person
    return report | {"projects": history.projects_of(found)} if isinstance(history, Machine) else report
