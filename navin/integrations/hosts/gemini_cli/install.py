"""What is particular about Gemini CLI's settings."""

from navin.integrations.hosts.install import Installer


class HostInstaller(Installer):
    timeout = Installer.timeout * 1000  # in milliseconds
    allows_comments = True
