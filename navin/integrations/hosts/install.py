"""What navin puts into a host's settings, and how it finds that again. Each host's folder overrides what differs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from navin.generated.hooks.limits import HOST_TIMEOUT_SECONDS
from navin.integrations.hosts import commands
from navin.integrations.hosts.settings_file import SERVER_NAME, SettingsFile
from navin.integrations.logs.values import Record, mapping, mappings
from navin.spec_support.hosts import Host

Groups = dict[str, list[Record]]  # by event


class Change(NamedTuple):
    file: str
    action: str
    what: str
    detail: object


class Installer:
    servers_key = "mcpServers"
    timeout = HOST_TIMEOUT_SECONDS

    def __init__(self, project: Path, host: Host) -> None:
        self.project, self.host = project, host
        files = {name: SettingsFile(project, name) for name in (host.hook_file, host.server_file)}
        self.hook_file, self.server_file = files[host.hook_file], files[host.server_file]
        self._changed: list[SettingsFile] = []

    def obstacles(self) -> Iterator[str]:
        """The fix for each setting that keeps the host from running any hook."""
        yield from ()

    def roles(self, event: str) -> list[str]:
        """Recording is not waited for, where the host allows that. `say` ends at once unless it may speak."""
        is_split = self.host.events[event] == "call" and self.host.runs_in_background
        return ["log", "say"] if is_split else ["all"]

    def wanted_hooks(self) -> Groups:
        return {event: [self._group(event)] for event in self.host.events}

    def installed_hooks(self) -> Groups:
        found = {
            event: [
                group | {"hooks": own}
                for group in mappings(groups)
                if (own := list(filter(_is_ours, mappings(group.get("hooks")))))
            ]
            for event, groups in mapping(self.hook_file.document.get("hooks")).items()
        }
        return {event: groups for event, groups in found.items() if groups}

    def wanted_server(self) -> Record:
        return commands.server(self.project)

    def installed_server(self) -> Record:
        return mapping(mapping(self.server_file.document.get(self.servers_key)).get(SERVER_NAME))

    def set_hooks(self, wanted: Groups) -> Iterator[Change]:
        installed = self.installed_hooks()
        for event in installed | wanted:
            if installed.get(event) != wanted.get(event):
                hooks = self.hook_file.section("hooks")
                if not isinstance(groups := hooks.get(event, []), list):
                    raise self.hook_file.refusal(f"`hooks.{event}` is not a list")
                hooks[event] = [*_without_ours(groups), *wanted.get(event, [])]
                _prune(self.hook_file, "hooks", event)
                yield self._change(self.hook_file, f"hook {event}", installed.get(event), wanted.get(event))

    def set_server(self, wanted: Record) -> Iterator[Change]:
        """What a person added to the entry, such as its environment, stays as long as the entry does."""
        installed = self.installed_server()
        if any(installed.get(name) != value for name, value in wanted.items()) or (installed and not wanted):
            servers = self.server_file.section(self.servers_key)
            if wanted and installed:
                servers[SERVER_NAME].update(wanted)
            else:
                servers[SERVER_NAME] = wanted
            _prune(self.server_file, self.servers_key, SERVER_NAME)
            yield self._change(self.server_file, f"MCP server {SERVER_NAME}", installed, wanted)

    def save(self) -> None:
        """Every file is rendered before any is written."""
        for file, content in {file: file.content(self.servers_key) for file in self._changed}.items():
            file.save(content)

    def _change(self, file: SettingsFile, what: str, before: object, after: object) -> Change:
        self._changed.append(file)
        return Change(
            str(file.path), "remove" if not after else "update" if before else "add", what, after or None
        )

    def _hook(self, role: str) -> Record:
        hook = {"type": "command", "command": commands.hook(self.host.name, role, self.project)}
        return hook | {"timeout": self.timeout} | ({"async": True} if role == "log" else {})

    def _group(self, event: str) -> Record:
        hooks = [self._hook(role) for role in self.roles(event)]
        matchers = self.host.matchers
        return ({"matcher": matchers[event]} if event in matchers else {}) | {"hooks": hooks}


def _is_ours(hook: object) -> bool:
    return commands.MARK in str(mapping(hook).get("command"))


def _without_ours(groups: list[Any]) -> Iterator[Any]:
    for group in groups:
        if not any(map(_is_ours, mappings(mapping(group).get("hooks")))):
            yield group
        elif others := [hook for hook in group["hooks"] if not _is_ours(hook)]:
            yield group | {"hooks": others}


def _prune(file: SettingsFile, section: str, name: str) -> None:
    if not file.section(section)[name]:
        del file.section(section)[name]
    if not file.section(section):
        del file.document[section]
