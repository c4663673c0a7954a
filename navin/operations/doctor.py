"""Checks a project's hosts, hooks, flags and gates, and gives a fix for each problem."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import to_builtins

from navin.calls.call import timestamp
from navin.errors import Refusal
from navin.generated.hosts.hooks import HOST_EVENTS, HOST_TIMEOUT_SECONDS, RECENT_ERROR_HOURS
from navin.generated.hosts.records import HookError
from navin.generated.hosts.settings import HOOK_FILES
from navin.hook.folder import ERRORS, Folder, recall
from navin.hook.process import PROBE
from navin.hosts import commands
from navin.hosts.wiring import Wiring
from navin.lifecycle import gate
from navin.lifecycle.learner import AnyLearner
from navin.lifecycle.log import Log
from navin.operations import Report, status
from navin.policy.learner import Policy

_ERRORS_SHOWN = 5


def examine(policy: Policy) -> Report:
    world, folder = policy.radar.world, Folder(str(policy.project))
    learners = {learner.name: status.afterwards(learner) for learner in (world, policy)}
    is_on, last_events = learners["world"]["enabled"], _last_events(folder)
    errors = _recent_errors(folder)
    hosts: Report = {}
    problems = [problem for learner in (world, policy) for problem in _of_learner(learner)]
    for host in HOST_EVENTS:
        hosts[host] = {
            "connected": False,
            "mcp": False,
            "hook_works": None,
            "last_event": last_events.get(host),
        }
        problems += _of_host(policy.project, host, hosts[host], is_on)
    if not any(found["connected"] for found in hosts.values()):
        problems.append(_problem("no host is connected", f"navin connect {'|'.join(HOST_EVENTS)}", False))
    if not is_on:
        problems.append(_problem("the world model is off, so hooks do nothing", world.command("on"), False))
    if errors:
        fix = f"mend the cause, then delete {folder.path(ERRORS)}; `{world.command('import')}` adds the calls that were missed"
        problems.append(_problem(f"a hook failed within {RECENT_ERROR_HOURS} hours", fix, False))
    broken = [problem["problem"] for problem in problems if problem["broken"]]
    verdict = Refusal("unhealthy", *broken).report() if broken else {"ok": True}
    return {
        **verdict,
        "project": str(policy.project),
        "hosts": hosts,
        **learners,
        "errors": errors,
        "problems": problems,
    }


def _problem(what: str, fix: str, broken: bool = True) -> Report:
    return {"problem": what, "fix": fix, "broken": broken}


def _of_learner(learner: AnyLearner) -> Iterator[Report]:
    standing = gate.assess(learner)
    if fault := standing.reading.fault:
        yield _problem(str(fault), "mend or delete the file")
    if fault := standing.tuning.fault:
        yield _problem(str(fault), "mend the file; `navin spec check` validates it")
    for fault in standing.faults:
        what, _, repair = str(fault).rpartition("; ")
        yield _problem(what, repair)
    if standing.switched_on and not standing.state.approved:
        yield _problem(
            f"`{learner.switch}` is on in the flag file only",
            learner.command(f"set {learner.switch} on"),
            False,
        )


def _of_host(project: Path, host: str, found: Report, is_on: bool) -> Iterator[Report]:
    try:
        wiring = Wiring(project, host)
    except Refusal as refusal:
        # A file of the host's that navin has no part in is not navin's problem.
        ours = (project / HOOK_FILES[host]).is_file() and commands.MARK.encode() in (
            project / HOOK_FILES[host]
        ).read_bytes()
        yield _problem(refusal.reasons[0], "mend the file", ours)
        return
    installed, server = wiring.installed_hooks(), wiring.installed_server()
    found |= {"connected": bool(installed), "mcp": bool(server)}
    reconnect = f"navin connect {host}" + " --no-mcp" * (not server)
    if server and any(server.get(name) != value for name, value in commands.server(project).items()):
        yield _problem(f"{host}'s MCP server is that of another installation or folder", reconnect)
    if not installed:
        return
    # A settings file can come with a clone, so only navin's own command is ever run.
    wanted = _commands(wiring.wanted_hooks())
    if _commands(installed) != wanted:
        found["hook_works"] = False
        yield _problem(
            f"{host}'s hooks are incomplete, or are those of another installation or folder", reconnect
        )
        return
    # While the flags are off the command stops at its guard, so then the part behind the guard is tried.
    found["hook_works"] = _answers(
        ["/bin/sh", "-c", commands.hook(host, "all", project)]
        if is_on
        else commands.hook_words(host, "all", project)
    )
    if not found["hook_works"]:
        yield _problem(
            f"{host}'s hook command does not work",
            f"make .navin/ writable, or install navin again and run `{reconnect}`",
        )
    elif wiring.hook_file.document.get("disableAllHooks") is True:
        yield _problem(f"{host} runs no hooks", f"remove `disableAllHooks` from {wiring.hook_file.path}")
    elif is_on and not found["last_event"]:
        yield _problem(
            f"no event has come from {host} yet", f"start a new session. {wiring.approvals}", False
        )


def _commands(hooks: Report) -> dict[str, list[object]]:
    return {
        event: [hook.get("command") for group in groups for hook in group["hooks"]]
        for event, groups in hooks.items()
    }


def _answers(command: list[str]) -> bool:
    probe = json.dumps({"hook_event_name": PROBE}).encode()
    try:
        done = subprocess.run(
            command, input=probe, capture_output=True, timeout=HOST_TIMEOUT_SECONDS, check=False
        )
        return bool(json.loads(done.stdout) == {"navin": True})
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return False


def _last_events(folder: Folder) -> Report:
    found: Report = {}
    with suppress(OSError):
        for memory in map(recall, folder.conversations()):
            found.setdefault(
                str(memory.get("host")), {name: str(memory.get(name)) for name in ("event", "ts")}
            )
    return found


def _recent_errors(folder: Folder) -> list[Report]:
    path, since = Path(folder.path(ERRORS)), str(timestamp(time.time() - RECENT_ERROR_HOURS * 3600))
    return [
        to_builtins(error) for error in Log(path, HookError, 0, path).tail(_ERRORS_SHOWN) if error.ts >= since
    ]
