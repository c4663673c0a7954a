"""Whether each host is connected, and whether its hooks would really run."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from navin.errors import Refusal
from navin.generated.hooks.limits import HOST_TIMEOUT_SECONDS
from navin.generated.host_list import HOSTS
from navin.generated.results.hosts import Connection, LastEvent, Problem
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.process import PROBE
from navin.integrations.hosts import commands
from navin.integrations.hosts.install import Installer
from navin.integrations.hosts.installers import installer_of, is_named_in
from navin.learners.world.learner import World
from navin.storage.system import IS_WINDOWS, children


def problem(what: str, fix: str, broken: bool = True) -> Problem:
    return {"problem": what, "fix": fix, "broken": broken}


class Connections:
    """How each host is connected to one project, and what is wrong with that."""

    def __init__(self, world: World, checkout: Path, tries: bool = True) -> None:
        """Unless it `tries` the hooks, it only reads the settings."""
        self._world, self._checkout, self._tries = world, checkout, tries
        self._is_on = world.flags.read().flags.enabled
        last = _last_events(HookFiles(str(world.project)))
        self.hosts: dict[str, Connection] = {
            host: {
                "connected": False,
                "user": False,
                "mcp": False,
                "hook_works": None,
                "last_event": last.get(host),
            }
            for host in HOSTS
        }
        self.problems = [found for host in HOSTS for found in self._of_host(host)]

    def working(self) -> list[str]:
        return [host for host, found in self.hosts.items() if found["hook_works"]]

    def _of_host(self, host: str) -> Iterator[Problem]:
        for for_user in (False, True):
            try:
                installer = installer_of(host, self._world.project, self._checkout, for_user)
            except Refusal as refusal:
                # A file of the host's that navin has no part in is not navin's problem.
                is_ours = is_named_in(HOSTS[host], self._checkout, for_user)
                if is_ours or not for_user:
                    yield problem(refusal.reasons[0], "mend the file", broken=is_ours)
            else:
                yield from self._of_settings(installer, self.hosts[host])
        found = self.hosts[host]
        if found["hook_works"] and self._is_on and not found["last_event"]:
            yield problem(
                f"no event has come from {host} yet",
                f"start a new session. {HOSTS[host].approvals}",
                broken=False,
            )

    def _of_settings(self, installer: Installer, found: Connection) -> Iterator[Problem]:
        host = installer.host.name
        installed = _commands(installer.installed_hooks())
        server = installer.installed_server()
        found["mcp"] |= bool(server)
        reconnect = f"navin connect {host}"
        if installer.for_user:
            reconnect += " --user"
        if not server:
            reconnect += " --no-mcp"
        if server and any(server.get(name) != installer.own_server()[name] for name in ("command", "args")):
            yield problem(f"{host}'s MCP server names another installation or folder", reconnect)
        if not installed:
            return
        found["connected"] = True
        found["user"] = installer.for_user
        if fault := self._fault(installer, installed, reconnect):
            yield fault
        elif installed != _commands(installer.wanted_hooks()) or not installer.is_current():
            yield problem(
                f"{host}'s hooks were written by an older navin, or edited", reconnect, broken=False
            )
        if installer.exposes_paths():
            yield problem(
                f"git could commit {host}'s settings, and they name paths of this machine",
                reconnect,
                broken=False,
            )
        found["hook_works"] = found["hook_works"] or not fault

    def _fault(self, installer: Installer, installed: dict[str, list[str]], reconnect: str) -> Problem | None:
        host = installer.host.name
        if not all(
            any(installer.starts_this_navin(line, role) for line in installed.get(event, []))
            for event in installer.host.events
            for role in installer.roles(event)
        ):
            return problem(
                f"{host}'s hooks are incomplete, or name another installation or folder", reconnect
            )
        if self._tries and not self._answers(installer):
            return problem(
                f"{host}'s hook command does not work",
                f"make .navin/ writable, or install navin again and run `{reconnect}`",
            )
        if fix := next(installer.obstacles(), None):
            return problem(f"{host} runs no hooks", fix)
        if installer.launcher and self._is_on and not self._world.has_consent():
            what = f"{host}'s hooks do nothing here, because only the flag file says that navin is on"
            return problem(what, self._world.command("on"), broken=False)
        return None

    def _answers(self, installer: Installer) -> bool:
        """A settings file can come with a clone, so only navin's own command is ever run."""
        host, project = installer.host, self._world.project
        command = commands.python_words(host.name, "all", project)
        goes_through = self._is_on and (not installer.launcher or self._world.has_consent())
        if goes_through and not IS_WINDOWS:  # there the shell is the host's choice
            command = ["/bin/sh", "-c", installer.command("all")]
        environment = {name: value for name, value in os.environ.items() if name != host.project_variable}
        try:
            event = json.dumps({"hook_event_name": PROBE}).encode()
            done = children.run(command, event, HOST_TIMEOUT_SECONDS, cwd=self._checkout, env=environment)
            return bool(json.loads(done.stdout) == {"navin": True})
        except (OSError, ValueError):
            return False


def _commands(hooks: dict[str, Any]) -> dict[str, list[str]]:
    return {
        event: [str(hook.get("command")) for group in groups for hook in group["hooks"]]
        for event, groups in hooks.items()
    }


def _last_events(files: HookFiles) -> dict[str, LastEvent]:
    with suppress(OSError):
        memories = reversed(files.recall_all())  # so that a host's newest wins
        return {
            str(one.get("host")): {"event": str(one.get("event")), "ts": str(one.get("ts"))}
            for one in memories
        }
    return {}
