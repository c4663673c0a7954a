"""Connects a host that has plug-ins in place of hooks. navin's holds the usual settings as JSON, and runs their
commands.
"""

import json
from pathlib import Path
from typing import Any, ClassVar

from navin.integrations.hosts.install import Change, Installer
from navin.integrations.hosts.settings_file import SettingsFile
from navin.transcripts.logs.values import mapping

_HERE = Path(__file__).parent
_SCRIPT = "plugin.js"
_TITLE = "// Written by `navin connect`, and removed by `navin disconnect`. It passes events to navin, and decides nothing."
_IMPORT = 'import { spawn } from "node:child_process";'
_OPENING, _CLOSING = "\nconst settings = ", "\n};\n"


class PluginFile(SettingsFile):
    """navin's plug-in, treated as a settings file whose document is the JSON at its top."""

    def __init__(self, path: Path, within: Path | None, package: str) -> None:
        self._scripts = _HERE / _SCRIPT, _HERE / package / _SCRIPT
        super().__init__(path, within)

    def save(self, content: str) -> None:
        """The whole file is navin's, so an empty one goes even if git tracks it."""
        if content:
            super().save(content)
        else:
            self.path.unlink(missing_ok=True)

    def is_current(self) -> bool:
        return self._plain == self.content()

    def content(self, servers_key: str = "") -> str:
        if not self.document:
            return ""
        code = "\n".join(script.read_text(encoding="utf-8") for script in self._scripts)
        return f"{_TITLE}\n{_IMPORT}\n{_OPENING}{json.dumps(self.document, indent=2)};\n\n{code}"

    def _parsed(self) -> dict[str, Any]:
        if not self._plain.strip():
            return {}
        if _OPENING not in self._plain or "`navin connect`" not in self._plain:
            raise ValueError("navin did not write this plug-in, and needs its name")
        return mapping(json.loads(self._plain.partition(_OPENING)[2].partition(_CLOSING)[0] + "}"))


class PluginInstaller(Installer):
    """An installer that writes a plug-in, and renews it when its code is out of date."""

    call_roles: ClassVar[dict[str, str]]  # one event is for speaking, and another for recording

    def open(self, path: Path, within: Path | None) -> SettingsFile:
        if path.suffix == ".js":
            return PluginFile(path, within, self.host.package)
        return super().open(path, within)

    def roles(self, event: str) -> list[str]:
        return [self.call_roles.get(event, "all")]

    def connect(self, with_server: bool) -> None:
        is_outdated = bool(self.installed_hooks()) and not self._plugin_is_current()
        super().connect(with_server)
        if is_outdated:
            self._changed.append(self.hook_file)
            self.changes.append(Change(str(self.hook_file.path), "update", "the plug-in", None))

    def is_current(self) -> bool:
        return super().is_current() and self._plugin_is_current()

    def _plugin_is_current(self) -> bool:
        return isinstance(self.hook_file, PluginFile) and self.hook_file.is_current()
