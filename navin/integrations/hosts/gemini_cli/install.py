"""What is particular about Gemini CLI's settings."""

from navin.integrations.hosts.install import Installer


class HostInstaller(Installer):
    """Gemini CLI allows comments in its settings, and counts a hook's timeout in milliseconds."""

    timeout = Installer.timeout * 1000
    allows_comments = True
