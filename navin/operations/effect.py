"""`navin effect`: whether mistakes became rarer with advice, or after a fix. It writes nothing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from navin.findings import effects
from navin.findings.comparing import Agent
from navin.findings.effects import Effect
from navin.fixes.effects import Measured, Meter
from navin.fixes.presence import Presence
from navin.fixes.workspace import Workspace
from navin.generated.results.effects import (
    ComparedAgent,
    Effects,
    FixEffect,
    NamedMistake,
    Trial,
    TrialDifference,
)
from navin.generated.world.intervals import ERROR_RATE
from navin.history.project import ProjectHistory
from navin.lifecycle import gate
from navin.runtime.project import Project
from navin.transcripts.reader import Progress, quiet


def run(project: Project, paths: Sequence[Path] | None, progress: Progress = quiet) -> Effects:
    return of(project, ProjectHistory(project.folder, paths, progress), paths or [])


def of(project: Project, history: ProjectHistory, paths: Sequence[Path]) -> Effects:
    return {
        "ok": True,
        "project": str(project.folder),
        "sessions": len(history.survey.starts),
        "undated": len(history.undated),
        "confidence": 1 - 2 * ERROR_RATE,
        "trial": _trial(project, history),
        "fixes": list(of_fixes(Workspace(project.folder, project.checkout), history)),
        "paths": list(map(str, paths)),
    }


def _trial(project: Project, history: ProjectHistory) -> Trial:
    project.refresh()
    world = project.world
    assessment = gate.assess(world)
    fault = assessment.reading.fault
    together, lines = effects.of_trial(world.trial().draws, history.rows, world.params.effect)
    return {
        "fault": str(fault) if fault else None,
        "on": assessment.flags.trial,
        "running": project.runs_trial and assessment.is_live,
        "advice_is_live": assessment.is_live,
        **_tried(together),
        "lines": [{**_named(history, id_), **_tried(effect)} for id_, effect in lines.items()],
    }


def _tried(effect: Effect) -> TrialDifference:
    return {**effect.report(), "withheld": effect.without.report(), "advised": effect.with_line.report()}


def of_fixes(workspace: Workspace, history: ProjectHistory) -> Iterator[FixEffect]:
    planner = workspace.planner(history)
    idle = {gone.id for gone in planner.removals(history.survey.findings) if gone.is_idle}
    for id_, measured in planner.measured.items():
        yield _described(history, measured, planner.presence, removable=id_ in idle)
    # A line in the global instructions is listed where its mistake has been made.
    for measured in Meter(history).measure(workspace._replace(everywhere=True).ledger().read()):
        id_ = measured.fixes[0].id
        if id_ in history.survey.named and id_ not in planner.measured:
            yield _described(history, measured, planner.presence, removable=False)


def _described(history: ProjectHistory, measured: Measured, presence: Presence, removable: bool) -> FixEffect:
    compared, effect, fairness = measured.compared, measured.effect, measured.fairness
    first = compared.fix
    alike = [fix for fix in measured.fixes if (fix.action == "set") == (first.action == "set")]
    is_fair = fairness.verdict == "fair"
    return {
        **_named(history, first.id),
        "action": first.action,
        "files": list(dict.fromkeys(fix.file for fix in alike)),
        "written": first.run,
        "method": "before and after",
        "is_gone": not any(map(presence.has, alike)),
        **effect.report(),
        "reasons": effect.decision.reasons if is_fair else fairness.reasons,
        "obstacle": None if is_fair else fairness.verdict,
        **_agent(compared.sides.agent),
        "earlier": compared.sides.earlier.report(),
        "before": effect.without.report(),
        "since": effect.with_line.report(),
        "left_out": [
            {**_agent(agent), "sessions": sessions, "loads_it": agent in compared.other_models}
            for agent, sessions in (compared.other_models | compared.other_hosts).items()
        ],
        "removable": removable,
    }


def _agent(agent: Agent) -> ComparedAgent:
    return {"host": agent.host or None, "model": agent.model or None}


def _named(history: ProjectHistory, id_: str) -> NamedMistake:
    found = history.survey.named.get(id_)
    return {"id": id_, "text": found.sentences[0] if found else None}
