"""`navin effect`: whether mistakes became rarer with advice, or after a fix. It writes nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from navin.findings import effects
from navin.fixes.effects import Measured
from navin.fixes.presence import Presence
from navin.generated.world.intervals import ERROR_RATE
from navin.history.project import History
from navin.lifecycle import gate
from navin.operations import Report, scan
from navin.runtime.project import Project
from navin.transcripts.reader import Progress, quiet


def run(project: Project, paths: Sequence[Path] | None, progress: Progress = quiet) -> Report:
    return of(project, History(project.world, paths, progress)) | {"paths": list(map(str, paths or []))}


def of(project: Project, history: History) -> Report:
    return {
        "ok": True,
        "project": str(project.folder),
        "sessions": len(history.survey.starts),
        "undated": len(history.undated),
        "confidence": 1 - 2 * ERROR_RATE,
        "trial": _trial(project, history),
        "fixes": list(_fixes(project, history)),
    }


def _trial(project: Project, history: History) -> Report:
    project.refresh()
    world, assessment = project.world, gate.assess(project.world)
    together, lines = effects.of_trial(world.trial().draws, history.rows, world.params.effect)
    return {
        "fault": assessment.reading.fault and str(assessment.reading.fault),
        "on": assessment.flags.trial,
        "running": project.runs_trial and assessment.is_live,
        "advice_is_live": assessment.is_live,
        **together.report("withheld", "advised"),
        "lines": [_named(history, id_) | own.report("withheld", "advised") for id_, own in lines.items()],
    }


def _fixes(project: Project, history: History) -> Iterator[Report]:
    """A line in the global instructions is listed where its mistake has been made."""
    planner = scan.planner_for(project, history)
    offered = {gone.id for gone in planner.removals(history.survey.findings) if gone.is_idle}
    for id_, own in planner.measured.items():
        yield _described(history, own, planner.presence) | {"removable": id_ in offered}
    for own in history.meter().measure(scan.ledger_for(project, everywhere=True).read()):
        if own.fixes[0].id in history.survey.named.keys() - planner.measured.keys():
            yield _described(history, own, planner.presence) | {"removable": False}


def _described(history: History, own: Measured, presence: Presence) -> Report:
    first, files = own.fixes[0], list(dict.fromkeys(fix.file for fix in own.fixes))
    about: Report = {
        "action": first.action,
        "files": files,
        "written": first.run,
        "method": "before and after",
    }
    about["is_gone"] = not any(map(presence.has, own.fixes))
    return _named(history, first.id) | about | own.effect.report("before", "since")


def _named(history: History, id_: str) -> Report:
    """There is no text for a mistake that no log holds any more."""
    found = history.survey.named.get(id_)
    return {"id": id_, "text": found.report()["text"] if found else None}
