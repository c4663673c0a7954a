"""What navin puts into a host's settings, and how it finds that again. Each host's folder overrides what differs."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from navin.generated.hooks.limits import HOST_TIMEOUT_SECONDS
from navin.integrations.hosts import commands, powershell
from navin.integrations.hosts.launcher import Launcher
from navin.integrations.hosts.own_entries import is_own_hook, is_own_server, without_own_hooks
from navin.integrations.hosts.settings_file import SettingsFile
from navin.spec_support.hosts import Host
from navin.storage import git
from navin.storage.layout import HOOK_ENTRY, SERVER_NAME
from navin.transcripts.logs.values import Record, mapping, mappings

Groups = dict[str, list[Record]]  # by event


class Change(NamedTuple):
    """One entry that connecting or disconnecting adds, updates or removes."""

    file: str
    action: str
    what: str
    detail: object


class Installer:
    """Edits one host's hooks and MCP server in memory, lists the changes, and writes them on `save`."""

    servers_key = "mcpServers"
    timeout = HOST_TIMEOUT_SECONDS
    allows_comments = False

    def __init__(self, project: Path, host: Host, checkout: Path, folder: Path | None) -> None:
        """With the `folder` of the person's own settings, it works on those and not on the project's."""
        self.project = project
        self.host = host
        self.for_user = folder is not None
        if folder:
            self.hook_file = self.open(folder / host.user_hook_file, within=None)
            self.server_file = self.open(self.user_server_folder(folder) / host.user_server_file, within=None)
        else:
            hook_folder = project if host.shares_hooks_with_worktrees else checkout
            self.hook_file = self.open(hook_folder / host.hook_file, within=hook_folder)
            self.server_file = self.open(checkout / host.server_file, within=checkout)
        if self.server_file.path == self.hook_file.path:  # both edits must go into one document
            self.server_file = self.hook_file
        self.changes: list[Change] = []
        self.notes: list[str] = []
        self._changed: list[SettingsFile] = []
        self._private: list[SettingsFile] = []

    def open(self, path: Path, within: Path | None) -> SettingsFile:
        return SettingsFile(path, within, self.allows_comments)

    def user_server_folder(self, user_folder: Path) -> Path:
        return user_folder

    @cached_property
    def launcher(self) -> Launcher | None:
        """Hooks go through one wherever they may not name this project, or a path of this machine."""
        if self.for_user:
            return Launcher("user")
        return Launcher("shared") if self._is_shared(self.hook_file) else None

    def connect(self, with_server: bool) -> None:
        is_shared = not self.for_user and self._is_shared(self.server_file)
        is_taken = bool(self._named_server()) and not self.installed_server()
        launcher = self.launcher
        self._set_hooks(self.wanted_hooks())
        self._set_server(self.wanted_server() if with_server and not (is_shared or is_taken) else {})
        if launcher and not self.launcher_is_current():
            action = "update" if launcher.installed() else "add"
            self.changes.append(Change(str(launcher.path), action, "the script that starts navin", None))
        if not self.for_user:
            self._private = [] if launcher else [self.hook_file]
            if self.installed_server():
                self._private.append(self.server_file)
        if launcher and not self.for_user:
            self.notes.append(
                f"Git may share {self.host.hook_file}, so its hooks name no path of yours. They do nothing for a teammate who has not connected."
            )
        if with_server and is_taken:
            self.notes.append(
                f"{self.server_file.path} has another server named `{SERVER_NAME}`. It stays, and navin's own is left out."
            )
        elif with_server and is_shared:
            self.notes.append(
                f"Git may share {self.host.server_file}, so the MCP server is left out. `navin connect {self.host.name} --user` adds it for you alone."
            )

    def disconnect(self) -> None:
        self._set_hooks({})
        self._set_server({})

    def save(self) -> None:
        """Every file is rendered before any is written."""
        contents = {file: file.content(self.servers_key) for file in self._changed}
        if self.installed_hooks() and self.launcher and not self.launcher_is_current():
            self.launcher.write()
        for file in self._private:
            git.ignore(file.target)
        for file, content in contents.items():
            file.save(content)
            if not (self.for_user or file.path.exists()):
                git.stop_ignoring(file.target)

    def command(self, role: str) -> str:
        if not self.launcher:
            return commands.hook(self.host.name, role, self.project)
        # Somebody on Windows who shares the file needs the form that they wrote.
        return self.launcher.hook(self.host.name, role, powershell.MARK in str(self.installed_hooks()))

    def starts_this_navin(self, command: str, role: str) -> bool:
        """Goes by a hook's last way to start Python, which still works after an upgrade has moved the package."""
        if self.launcher and command == self.command(role):
            return self.launcher.python_lines()[-1] in self.launcher.installed()
        own = commands.python_lines(commands.hook_arguments(self.host.name, role, self.project))
        return f" {own[-1]};" in command

    def launcher_is_current(self) -> bool:
        return not self.launcher or self.launcher.installed() == self.launcher.wanted()

    def is_current(self) -> bool:
        """Whether all that navin wrote besides the hooks' commands is as it would write it now."""
        return self.launcher_is_current()

    def exposes_paths(self) -> bool:
        """Whether git could commit a settings file in which navin names a path of this machine."""
        if self.for_user:
            return False
        if HOOK_ENTRY in str(self.installed_hooks()) and git.could_commit(self.hook_file.target):
            return True
        return bool(self.installed_server()) and git.could_commit(self.server_file.target)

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
        """The groups in the settings, cut down to navin's own hooks."""
        installed: Groups = {}
        for event, groups in mapping(self.hook_file.document.get("hooks")).items():
            for group in mappings(groups):
                if own := [hook for hook in mappings(group.get("hooks")) if is_own_hook(hook)]:
                    installed.setdefault(event, []).append(group | {"hooks": own})
        return installed

    def own_server(self) -> Record:
        return Launcher("user").server() if self.for_user else commands.server(self.project)

    def wanted_server(self) -> Record:
        return self.own_server()

    def installed_server(self) -> Record:
        return mapping(self._named_server()) if is_own_server(self._named_server()) else {}

    def _named_server(self) -> object:
        return mapping(self.server_file.document.get(self.servers_key)).get(SERVER_NAME)

    def _is_shared(self, file: SettingsFile) -> bool:
        """Whether git tracks a file, or it holds a person's own settings, which they may mean to commit."""
        if not git.can_ignore(file.target):
            return True
        is_personal = file is self.hook_file and self.host.hook_file_is_personal
        return not is_personal and self._holds_more(file) and git.could_commit(file.target)

    def _holds_more(self, file: SettingsFile) -> bool:
        """Whether a file holds anything that is not navin's."""
        if file.document.keys() - {"hooks", self.servers_key}:
            return True
        own_servers = 1 if file is self.server_file and self.installed_server() else 0
        if len(mapping(file.document.get(self.servers_key))) > own_servers:
            return True
        hooks = mapping(file.document.get("hooks"))
        return any(
            not isinstance(groups, list) or any(without_own_hooks(groups)) for groups in hooks.values()
        )

    def _set_hooks(self, wanted: Groups) -> None:
        installed = self.installed_hooks()
        for event in installed | wanted:
            if installed.get(event) != wanted.get(event):
                hooks = self.hook_file.section("hooks")
                if not isinstance(groups := hooks.get(event, []), list):
                    raise self.hook_file.refusal(f"`hooks.{event}` is not a list")
                hooks[event] = [*without_own_hooks(groups), *wanted.get(event, [])]
                _prune(self.hook_file, "hooks", event)
                self._change(self.hook_file, f"hook {event}", installed.get(event), wanted.get(event))

    def _set_server(self, wanted: Record) -> None:
        """What a person added to the entry, such as its environment, stays as long as the entry does."""
        installed = self.installed_server()
        if any(installed.get(name) != value for name, value in wanted.items()) or (installed and not wanted):
            servers = self.server_file.section(self.servers_key)
            if wanted and installed:
                servers[SERVER_NAME].update(wanted)
            else:
                servers[SERVER_NAME] = wanted
            _prune(self.server_file, self.servers_key, SERVER_NAME)
            self._change(self.server_file, f"MCP server {SERVER_NAME}", installed, wanted)

    def _change(self, file: SettingsFile, what: str, before: object, after: object) -> None:
        self._changed.append(file)
        if not after:
            action = "remove"
        elif before:
            action = "update"
        else:
            action = "add"
        self.changes.append(Change(str(file.path), action, what, after or None))

    def _hook(self, role: str) -> Record:
        hook: Record = {"type": "command", "command": self.command(role), "timeout": self.timeout}
        if role == "log":
            hook["async"] = True
        return hook

    def _group(self, event: str) -> Record:
        group: Record = {}
        if event in self.host.matchers:
            group["matcher"] = self.host.matchers[event]
        group["hooks"] = [self._hook(role) for role in self.roles(event)]
        return group


def _prune(file: SettingsFile, section: str, name: str) -> None:
    """Removes an entry that is empty, and then its section if that is empty too."""
    if not file.section(section)[name]:
        del file.section(section)[name]
    if not file.section(section):
        del file.document[section]
