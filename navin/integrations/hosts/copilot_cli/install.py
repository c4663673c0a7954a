"""What is particular about Copilot CLI's settings."""

from navin.integrations.hosts.install import Installer
from navin.transcripts.logs.values import Record


class HostInstaller(Installer):
    allows_comments = True

    def wanted_server(self) -> Record:
        """From its cache it would offer a tool that has been cut since."""
        return super().wanted_server() | {"tools": ["*"], "disableToolCache": True}
