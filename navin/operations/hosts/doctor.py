"""Checks a project's hosts, hooks, flags and gates, and gives a fix for each problem."""

import time
from collections.abc import Iterator
from pathlib import Path

from msgspec import to_builtins

from navin.errors import Refusal
from navin.generated.hooks.limits import RECENT_ERROR_HOURS
from navin.generated.hooks.records import HookError
from navin.integrations.hooks.files import HookFiles
from navin.lifecycle import gate, switches
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report
from navin.operations.agi import status
from navin.operations.hosts.connections import Connections, problem
from navin.runtime.project import Project
from navin.storage.clock import timestamp
from navin.storage.log import Log

_ERRORS_SHOWN = 5


def examine(project: Project) -> Report:
    world, files = project.world, HookFiles(str(project.folder))
    learners = {name: status.afterwards(learner) for name, learner in project.learners.items()}
    is_on, errors = learners["world"]["enabled"], _recent_errors(files)
    connections = Connections(world, project.checkout)
    hosts = connections.hosts
    problems = [
        found for learner in project.learners.values() for found in _of_learner(learner)
    ] + connections.problems
    if not any(found["connected"] for found in hosts.values()):
        problems.append(problem("no agent is connected", "navin connect --user", False))
    if not is_on:
        problems.append(problem("the world model is off, so hooks do nothing", world.command("on"), False))
    if errors:
        fix = f"mend the cause, then delete {files.errors}; `{world.command('import')}` adds the calls that were missed"
        problems.append(problem(f"a hook failed in the last {RECENT_ERROR_HOURS} hours", fix, False))
    broken = [found["problem"] for found in problems if found["broken"]]
    verdict = Refusal("unhealthy", *broken).report() if broken else {"ok": True}
    findings = {"hosts": hosts, **learners, "errors": errors, "problems": problems}
    return {**verdict, "project": str(project.folder), **findings}


def _of_learner(learner: AnyLearner) -> Iterator[Report]:
    assessment = gate.assess(learner)
    if fault := assessment.reading.fault:
        yield problem(str(fault), "mend or delete the file")
    if fault := assessment.tuning.fault:
        yield problem(str(fault), "mend the file; `navin spec check` validates it")
    for text in [*map(str, assessment.faults), *switches.tracked_files_warning(learner)]:
        what, _, repair = text.rpartition("; ")
        yield problem(what, repair)
    if switches.awaits_approval(learner, assessment):
        what = f"`{learner.switch}` is on in the flag file, but you have not approved it on this machine"
        yield problem(what, learner.command(f"set {learner.switch} on"), False)


def _recent_errors(files: HookFiles) -> list[Report]:
    path, since = Path(files.errors), str(timestamp(time.time() - RECENT_ERROR_HOURS * 3600))
    return [
        to_builtins(error) for error in Log(path, HookError, 0, path).tail(_ERRORS_SHOWN) if error.ts >= since
    ]
