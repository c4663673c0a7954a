"""What is particular about Copilot CLI's settings."""

from navin.integrations.hosts.install import Installer
from navin.transcripts.logs.values import Record


class HostInstaller(Installer):
    """Copilot CLI allows comments in its settings, and must be told not to cache navin's tools."""

    allows_comments = True

    def wanted_server(self) -> Record:
        """From its cache it would offer a tool that has been cut since."""
        return super().wanted_server() | {"tools": ["*"], "disableToolCache": True}
