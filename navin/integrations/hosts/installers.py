"""Finds a host's installer from its name."""

from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.generated.host_list import HOSTS
from navin.integrations.hosts.install import Installer
from navin.integrations.hosts.own_entries import names_navin
from navin.integrations.hosts.registry import part, user_folder
from navin.spec_support.hints import unknown
from navin.spec_support.hosts import Host
from navin.storage import disk


def installer_of(name: str, project: Path, checkout: Path, for_user: bool = False) -> Installer:
    if not (host := HOSTS.get(name.strip().lower().replace("_", "-"))):
        raise Refusal("usage", unknown("host", name, HOSTS))
    folder = user_folder(host) if for_user else None
    return part(host, "install").HostInstaller(project, host, checkout, folder)


def is_named_in(host: Host, checkout: Path, for_user: bool) -> bool:
    """Whether a host's hook file names navin, also if it does not parse."""
    path = user_folder(host) / host.user_hook_file if for_user else checkout / host.hook_file
    with suppress(OSError):
        return names_navin(disk.read(path).decode(errors="replace"))
    return False
