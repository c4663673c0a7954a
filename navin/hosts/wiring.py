"""What navin puts into each host's settings, and how it finds that again."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from navin.errors import Refusal
from navin.generated.hosts.hooks import ASYNC_HOSTS, HOST_EVENTS, HOST_TIMEOUT_SECONDS, MOMENTS
from navin.generated.hosts.settings import APPROVALS, HOOK_FILES, MATCHERS, SERVER_FILES
from navin.hosts import commands
from navin.hosts.settings_file import SERVER_NAME, TOML_SERVERS, SettingsFile
from navin.rulebook.hints import unknown
from navin.transcripts.values import Record, mapping, mappings

Groups = dict[str, list[Record]]  # by event


class Change(NamedTuple):
    file: str
    action: str
    what: str
    detail: object


class Wiring:
    def __init__(self, project: Path, host: str) -> None:
        self.project, self.host = project, host.strip().lower().replace("_", "-")
        if self.host not in HOST_EVENTS:
            raise Refusal("usage", unknown("host", host, HOST_EVENTS))
        self.approvals = APPROVALS[self.host]
        files = {
            name: SettingsFile(project, name) for name in (HOOK_FILES[self.host], SERVER_FILES[self.host])
        }
        self.hook_file, self.server_file = files[HOOK_FILES[self.host]], files[SERVER_FILES[self.host]]
        self._servers = TOML_SERVERS if self.host == "codex" else "mcpServers"
        self._changed: list[SettingsFile] = []

    def wanted_hooks(self) -> Groups:
        return {event: [self._group(event)] for event in HOST_EVENTS[self.host]}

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
        # Without `alwaysLoad`, Claude Code gives the model only the tools' names.
        return commands.server(self.project) | ({"alwaysLoad": True} if self.host == "claude-code" else {})

    def installed_server(self) -> Record:
        return mapping(mapping(self.server_file.document.get(self._servers)).get(SERVER_NAME))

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
            servers = self.server_file.section(self._servers)
            if wanted and installed:
                servers[SERVER_NAME].update(wanted)
            else:
                servers[SERVER_NAME] = wanted
            _prune(self.server_file, self._servers, SERVER_NAME)
            yield self._change(self.server_file, f"MCP server {SERVER_NAME}", installed, wanted)

    def save(self) -> None:
        """Every file is rendered before any is written."""
        for file, content in {file: file.content() for file in self._changed}.items():
            file.save(content)

    def _change(self, file: SettingsFile, what: str, before: object, after: object) -> Change:
        self._changed.append(file)
        return Change(
            str(file.path), "remove" if not after else "update" if before else "add", what, after or None
        )

    def _group(self, event: str) -> Record:
        """Logging is not waited for, where the host can do that. The second command ends at once unless steer is on."""
        timeout = HOST_TIMEOUT_SECONDS * (1000 if self.host == "gemini-cli" else 1)
        roles = ["log", "say"] if MOMENTS[event] == "call" and self.host in ASYNC_HOSTS else ["all"]
        hooks = [
            {"type": "command", "command": commands.hook(self.host, role, self.project), "timeout": timeout}
            | ({"async": True} if role == "log" else {})
            for role in roles
        ]
        return ({"matcher": MATCHERS[event]} if event in MATCHERS else {}) | {"hooks": hooks}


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
