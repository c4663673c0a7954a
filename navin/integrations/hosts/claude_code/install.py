"""What is particular about Claude Code's settings."""

import os
from collections.abc import Iterator
from pathlib import Path

from navin.integrations.hosts.install import Installer
from navin.transcripts.logs.values import Record


class HostInstaller(Installer):
    """Claude Code keeps a person's MCP servers outside its own folder, and has a setting that stops all hooks."""

    def user_server_folder(self, user_folder: Path) -> Path:
        return user_folder if os.environ.get("CLAUDE_CONFIG_DIR") else Path.home()

    def wanted_server(self) -> Record:
        return super().wanted_server() | {"alwaysLoad": True}  # or the model gets only the tools' names

    def obstacles(self) -> Iterator[str]:
        if self.hook_file.document.get("disableAllHooks") is True:
            yield f"remove `disableAllHooks` from {self.hook_file.path}"
