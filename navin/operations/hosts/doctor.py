"""Checks a project's hosts, hooks, settings, flags and gates, and gives a fix for each problem."""

import time
from collections.abc import Iterator
from pathlib import Path

from navin.errors import Refusal
from navin.fixes.presence import Presence
from navin.fixes.workspace import Workspace
from navin.generated.hooks.limits import RECENT_ERROR_HOURS
from navin.generated.hooks.records import HookError
from navin.generated.results.common import Attempt
from navin.generated.results.hosts import Diagnosis, Health, Problem
from navin.integrations.hooks.files import HookFiles
from navin.lifecycle import gate, switches
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi import status
from navin.operations.hosts.connections import Connections, problem
from navin.runtime.project import Project
from navin.storage.clock import timestamp
from navin.storage.log import Log

_ERRORS_SHOWN = 5


def examine(project: Project) -> Diagnosis:
    found = health(project)
    outcome: Attempt = {"ok": True}
    if faults := broken(found):
        outcome = {**Refusal("unhealthy", *(fault["problem"] for fault in faults)).report()}
    return {**outcome, **found, "errors": _recent_errors(HookFiles(str(project.folder)))}


def health(project: Project) -> Health:
    world, files = project.world, HookFiles(str(project.folder))
    of_world, of_policy = status.afterwards(world), status.afterwards(project.policy)
    connections = Connections(world, project.checkout)

    problems = [
        *_of_learner(world),
        *_of_learner(project.policy),
        *connections.problems,
        *_of_settings(project),
    ]
    if not any(host["connected"] for host in connections.hosts.values()):
        problems.append(problem("no agent is connected", "navin connect --user", broken=False))
    if not of_world["enabled"]:
        problems.append(
            problem("the world model is off, so hooks do nothing", world.command("on"), broken=False)
        )
    if _recent_errors(files):
        fix = f"mend the cause, then delete {files.errors}; `{world.command('import')}` adds the calls that were missed"
        problems.append(problem(f"a hook failed in the last {RECENT_ERROR_HOURS} hours", fix, broken=False))
    return {
        "project": str(project.folder),
        "hosts": connections.hosts,
        "world": of_world,
        "policy": of_policy,
        "problems": problems,
    }


def broken(health: Health) -> list[Problem]:
    return [found for found in health["problems"] if found["broken"]]


def _of_learner(learner: AnyLearner) -> Iterator[Problem]:
    assessment = gate.assess(learner)
    if fault := assessment.reading.fault:
        yield problem(str(fault), "mend or delete the file")
    if fault := assessment.tuning.fault:
        yield problem(str(fault), "mend the file; `navin spec check` validates it")
    for fault in assessment.faults:
        yield problem(fault.problem, fault.repair)
    if fault := switches.tracked_files_fault(learner):
        yield problem(fault.problem, fault.repair)
    if switches.awaits_approval(learner, assessment):
        what = f"`{learner.switch}` is on in the flag file, but you have not approved it on this machine"
        yield problem(what, learner.command(f"set {learner.switch} on"), broken=False)


def _of_settings(project: Project) -> list[Problem]:
    workspace = Workspace(project.folder, project.checkout)
    try:
        done = [fix for fix in workspace.ledger().read() if fix.action == "set"]
    except Refusal as refusal:
        return [problem(refusal.problem, refusal.repair or "mend or delete the file")]
    written = Presence(workspace.places(), done).settings() if done else []
    return [
        problem(own.fault, f"navin fix {'--settings --yes' if own.can_be_renewed else '--undo'} {own.id}")
        for own in written
        if own.fault
    ]


def _recent_errors(files: HookFiles) -> list[HookError]:
    path = Path(files.errors)
    since = str(timestamp(time.time() - RECENT_ERROR_HOURS * 3600))
    return [error for error in Log(path, HookError, 0, path).tail(_ERRORS_SHOWN) if error.ts >= since]
