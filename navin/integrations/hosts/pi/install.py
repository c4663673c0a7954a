"""What is particular about pi's settings."""

from typing import ClassVar

from navin.integrations.hosts.plugin import PluginInstaller
from navin.transcripts.logs.values import Record


class HostInstaller(PluginInstaller):
    """pi lets navin speak as a tool returns, and has the calls recorded when the model's step ends."""

    call_roles: ClassVar = {"tool_result": "say", "turn_end": "log"}

    def wanted_server(self) -> Record:
        return super().wanted_server() | {"exposure": "direct"}  # or only a script can reach the tools
