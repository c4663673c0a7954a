"""What is particular about Codex's settings."""

from navin.integrations.hosts.install import Installer


class HostInstaller(Installer):
    """Codex keeps its MCP servers in a TOML table with a name of its own."""

    servers_key = "mcp_servers"
