"""OpenCode's plug-in also adds the MCP server, so none of a person's settings files is touched."""

from typing import ClassVar

from navin.integrations.hosts.plugin import PluginInstaller


class HostInstaller(PluginInstaller):
    """OpenCode lets navin speak as a tool returns, and has the call recorded once its part is stored."""

    call_roles: ClassVar = {"tool.execute.after": "say", "message.part.updated": "log"}
