"""`navin status`: the findings that wait, what the agent is told, whether the hooks work, and one next step."""

from contextlib import suppress

from navin.errors import Refusal
from navin.history.project import History
from navin.learners.world import advice
from navin.operations import Report, scan
from navin.operations.hosts import doctor
from navin.runtime.project import Project
from navin.transcripts.reader import Progress, quiet


def run(project: Project, progress: Progress = quiet) -> Report:
    health = doctor.examine(project)
    found: Report = {"calls": 0, "sessions": 0, "waiting": [], "dealt_with": 0, "outlived": 0, "lines": []}
    try:
        found |= _findings(project, progress)
    except Refusal:
        if health["ok"]:  # otherwise the doctor has named the cause
            raise
    report = {"ok": True, "project": str(project.folder), **found, "advice": _advice(project)}
    report |= {name: health[name] for name in ("hosts", "world", "policy", "problems")}
    return report | {"next": _next_step(report)}


def _findings(project: Project, progress: Progress) -> Report:
    history = History(project.world, None, progress)
    planner, counts = scan.planner_for(project, history), history.report()
    current = [
        scan.described(found, history, planner) for found in history.findings if found.verdict == "current"
    ]
    waiting = [found for found in current if not found["fixed_in"]]
    return {
        "calls": counts["calls"],
        "sessions": counts["sessions"],
        "waiting": waiting,
        "dealt_with": len(current) - len(waiting),
        "outlived": len(planner.removals(history.survey.findings)),
        "lines": scan.lines_in(planner),
    }


def _advice(project: Project) -> list[str]:
    """What a session that began now would hear."""
    project.refresh()
    with suppress(Refusal):  # the doctor names the cause
        if advisor := project.advisor():
            return list(advice.lines(advisor.current_warnings()))
    return []


def _next_step(report: Report) -> str | None:
    if broken := [problem["fix"] for problem in report["problems"] if problem["broken"]]:
        return str(broken[0])
    if report["outlived"] or any(not found["needs_a_person"] for found in report["waiting"]):
        return "navin fix"
    connected = [found for found in report["hosts"].values() if found["connected"]]
    if not connected:
        return "navin connect --user"
    return (
        report["world"]["next"] if any(found["hook_works"] for found in connected) else "navin agi world on"
    )
