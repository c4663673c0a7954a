"""`navin status`: the findings that wait, what the agent is told, whether the hooks work, and one next step."""

from contextlib import suppress

from navin.errors import Refusal
from navin.fixes import reports
from navin.fixes.workspace import Workspace
from navin.generated.results.hosts import FindingTotals, Health, ProjectStatus
from navin.history.project import ProjectHistory
from navin.learners.world import advice
from navin.operations.hosts import doctor
from navin.runtime.project import Project
from navin.transcripts.reader import Progress, quiet


def run(project: Project, progress: Progress = quiet) -> ProjectStatus:
    health = doctor.health(project)
    try:
        found = _findings(project, progress)
    except Refusal:
        if not doctor.broken(health):  # otherwise the doctor has named the cause
            raise
        found = {
            "calls": 0,
            "sessions": 0,
            "waiting": [],
            "dealt_with": 0,
            "outlived": 0,
            "lines": [],
            "settings": [],
        }
    return {"ok": True, **found, "advice": _advice(project), **health, "next": _next_step(found, health)}


def _findings(project: Project, progress: Progress) -> FindingTotals:
    history = ProjectHistory(project.folder, None, progress)
    planner = Workspace(project.folder, project.checkout).planner(history)
    current = reports.of_findings([found for found in history.findings if found.is_current], history, planner)
    waiting = [found for found in current if found["next"] or not found["fixed_in"]]
    removals = planner.removals(history.survey.findings)
    return {
        "calls": len(history.rows),
        "sessions": len(history.survey.starts),
        "waiting": waiting,
        "dealt_with": len(current) - len(waiting),
        "outlived": sum(not planner.was_declined(removal.id) for removal in removals),
        "lines": reports.own_lines(planner),
        "settings": reports.own_settings(planner),
    }


def _advice(project: Project) -> list[str]:
    """What a session that began now would hear."""
    project.refresh()
    with suppress(Refusal):  # the doctor names the cause
        if advisor := project.advisor():
            return list(advice.lines(advisor.new_warnings()))
    return []


def _next_step(found: FindingTotals, health: Health) -> str | None:
    if broken := doctor.broken(health):
        return broken[0]["fix"]
    if found["outlived"]:
        return "navin fix"
    if steps := [finding["next"] for finding in found["waiting"] if finding["next"]]:
        return min(steps, key=len)  # the project's own come first
    connected = [host for host in health["hosts"].values() if host["connected"]]
    if health["world"]["tool_is_held"] or health["policy"]["tool_is_held"]:  # a Python agent needs no hook
        return health["world"]["next"]
    if not connected:
        return "navin connect --user"
    if not any(host["hook_works"] for host in connected):
        return "navin agi world on"
    return health["world"]["next"]
