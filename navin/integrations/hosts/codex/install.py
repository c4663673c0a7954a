"""What is particular about Codex's settings."""

from navin.integrations.hosts.install import Installer


class HostInstaller(Installer):
    servers_key = "mcp_servers"
