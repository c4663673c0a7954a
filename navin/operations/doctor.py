"""Checks a project's hosts, hooks, flags and gates, and gives a fix for each problem."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import to_builtins

from navin.errors import Refusal
from navin.generated.hooks.limits import HOST_TIMEOUT_SECONDS, RECENT_ERROR_HOURS
from navin.generated.hooks.records import HookError
from navin.generated.host_list import HOSTS
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.process import PROBE
from navin.integrations.hosts import commands
from navin.lifecycle import gate, switches
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report, status
from navin.operations.connecting import installer_of
from navin.runtime.project import Project
from navin.storage import system
from navin.storage.clock import timestamp
from navin.storage.log import Log

_ERRORS_SHOWN = 5


def examine(project: Project) -> Report:
    world, files = project.world, HookFiles(str(project.folder))
    learners = {name: status.afterwards(learner) for name, learner in project.learners.items()}
    is_on, last_events, errors = learners["world"]["enabled"], _last_events(files), _recent_errors(files)
    unknown = {"connected": False, "mcp": False, "hook_works": None}
    hosts = {host: unknown | {"last_event": last_events.get(host)} for host in HOSTS}
    problems = [problem for learner in project.learners.values() for problem in _of_learner(learner)]
    for host in HOSTS:
        problems += _of_host(project, host, hosts[host], is_on)
    if not any(found["connected"] for found in hosts.values()):
        problems.append(_problem("no host is connected", f"navin connect {'|'.join(HOSTS)}", False))
    if not is_on:
        problems.append(_problem("the world model is off, so hooks do nothing", world.command("on"), False))
    if errors:
        fix = f"mend the cause, then delete {files.errors}; `{world.command('import')}` adds the calls that were missed"
        problems.append(_problem(f"a hook failed in the last {RECENT_ERROR_HOURS} hours", fix, False))
    broken = [problem["problem"] for problem in problems if problem["broken"]]
    verdict = Refusal("unhealthy", *broken).report() if broken else {"ok": True}
    findings = {"hosts": hosts, **learners, "errors": errors, "problems": problems}
    return {**verdict, "project": str(project.folder), **findings}


def _problem(what: str, fix: str, broken: bool = True) -> Report:
    return {"problem": what, "fix": fix, "broken": broken}


def _of_learner(learner: AnyLearner) -> Iterator[Report]:
    assessment = gate.assess(learner)
    if fault := assessment.reading.fault:
        yield _problem(str(fault), "mend or delete the file")
    if fault := assessment.tuning.fault:
        yield _problem(str(fault), "mend the file; `navin spec check` validates it")
    for text in [*map(str, assessment.faults), *switches.tracked_files_warning(learner)]:
        what, _, repair = text.rpartition("; ")
        yield _problem(what, repair)
    if switches.awaits_approval(learner, assessment):
        what = f"`{learner.switch}` is on in the flag file, but you have not approved it on this machine"
        yield _problem(what, learner.command(f"set {learner.switch} on"), False)


def _of_host(project: Project, host: str, found: Report, is_on: bool) -> Iterator[Report]:
    folder = project.folder
    try:
        installer = installer_of(project, host)
    except Refusal as refusal:
        # A file of the host's that navin has no part in is not navin's problem.
        path = folder / HOSTS[host].hook_file
        is_ours = path.is_file() and commands.MARK.encode() in path.read_bytes()
        yield _problem(refusal.reasons[0], "mend the file", is_ours)
        return
    installed, server = _commands(installer.installed_hooks()), installer.installed_server()
    found |= {"connected": bool(installed), "mcp": bool(server)}
    reconnect = f"navin connect {host}" + " --no-mcp" * (not server)
    if server and any(server.get(name) != value for name, value in commands.server(folder).items()):
        yield _problem(f"{host}'s MCP server names another installation or folder", reconnect)
    if not installed:
        return
    if not all(
        any(f" {commands.python_line(host, role, folder)};" in line for line in installed.get(event, []))
        for event in installer.host.events
        for role in installer.roles(event)
    ):
        found["hook_works"] = False
        yield _problem(f"{host}'s hooks are incomplete, or name another installation or folder", reconnect)
        return
    if installed != _commands(installer.wanted_hooks()):
        yield _problem(f"{host}'s hooks were written by an older navin, or edited", reconnect, False)
    # A settings file can come with a clone, so only navin's own command is ever run. While the flags are off that
    # command stops early, so then only its last part is tried.
    whole = [*system.SHELL, commands.hook(host, "all", folder)]
    found["hook_works"] = _answers(whole if is_on else commands.hook_words(host, "all", folder))
    if not found["hook_works"]:
        fix = f"make .navin/ writable, or install navin again and run `{reconnect}`"
        yield _problem(f"{host}'s hook command does not work", fix)
    elif fixes := list(installer.obstacles()):
        yield from (_problem(f"{host} runs no hooks", fix) for fix in fixes)
    elif is_on and not found["last_event"]:
        fix = f"start a new session. {installer.host.approvals}"
        yield _problem(f"no event has come from {host} yet", fix, False)


def _commands(hooks: Report) -> dict[str, list[str]]:
    return {
        event: [str(hook.get("command")) for group in groups for hook in group["hooks"]]
        for event, groups in hooks.items()
    }


def _answers(command: Sequence[str]) -> bool:
    try:
        done = system.run(command, json.dumps({"hook_event_name": PROBE}).encode(), HOST_TIMEOUT_SECONDS)
        return bool(json.loads(done.stdout) == {"navin": True})
    except (OSError, ValueError):
        return False


def _last_events(files: HookFiles) -> Report:
    with suppress(OSError):
        memories = reversed(files.recall_all())  # so that a host's newest wins
        return {str(one.get("host")): {key: str(one.get(key)) for key in ("event", "ts")} for one in memories}
    return {}


def _recent_errors(files: HookFiles) -> list[Report]:
    path, since = Path(files.errors), str(timestamp(time.time() - RECENT_ERROR_HOURS * 3600))
    return [
        to_builtins(error) for error in Log(path, HookError, 0, path).tail(_ERRORS_SHOWN) if error.ts >= since
    ]
