"""Which instruction files a host loads when a session starts. Each host's folder overrides what differs."""

from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from navin.spec_support.hosts import Host


class Loader:
    follows_imports = True
    most_bytes: int | None = None  # that it reads of a project's file
    # By file name, the lines around a block in a file that is not Markdown.
    wrappers: ClassVar[dict[str, tuple[list[str], list[str]]]] = {}

    def __init__(self, checkout: Path, host: Host, user_folder: Path) -> None:
        self.checkout, self.host, self.user_folder = checkout, host, user_folder

    def shared(self) -> list[Path]:
        """Best first. It would load any of these that had a line, and writing one would hide no other."""
        raise NotImplementedError

    def personal(self) -> list[Path]:
        """The same, for this person in this project."""
        raise NotImplementedError

    def everywhere(self) -> Path:
        """The person's global instructions."""
        raise NotImplementedError


def has_text(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size > 0
    return False
