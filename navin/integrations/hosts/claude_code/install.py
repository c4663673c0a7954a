"""What is particular about Claude Code's settings."""

from collections.abc import Iterator

from navin.integrations.hosts.install import Installer
from navin.integrations.logs.values import Record


class HostInstaller(Installer):
    def wanted_server(self) -> Record:
        return super().wanted_server() | {"alwaysLoad": True}  # or the model gets only the tools' names

    def obstacles(self) -> Iterator[str]:
        if self.hook_file.document.get("disableAllHooks") is True:
            yield f"remove `disableAllHooks` from {self.hook_file.path}"
