"""Which instruction files a host loads when a session starts. Each host's folder overrides what differs."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, NamedTuple

from navin.generated.fixes.settings import COMMON_FILE
from navin.spec_support.hosts import Host
from navin.storage import disk

_CODE = re.compile(r"^ *+```.*?(?:^ *+```|\Z)|`[^`\n]*+`", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r"(?:^|\s)@([\w./~-]+\.md)\b")


class Room(NamedTuple):
    """How many bytes of a project's instructions a host reads."""

    total: int
    taken: int  # by the files of sub-folders, which are read after the top one


class Loader(ABC):
    """Knows which instruction files one host loads in one checkout."""

    follows_imports = True
    borrows = False  # it loads other hosts' files, so those do not show that it is used
    has_read_tool = True
    # By file name, the lines around a block in a file that is not Markdown.
    wrappers: ClassVar[dict[str, tuple[list[str], list[str]]]] = {}

    def __init__(self, checkout: Path, host: Host, user_folder: Path, starts: Collection[Path] = ()) -> None:
        """`starts` are the folders of the checkout in which sessions began."""
        self.checkout = checkout
        self.host = host
        self.user_folder = user_folder
        self.starts = starts

    @abstractmethod
    def shared(self) -> list[Path]:
        """The team's files, best first. The host would load any that had a line, and writing one hides no other."""

    @abstractmethod
    def personal(self) -> list[Path]:
        """The files for this person in this project, on the same terms as the shared ones."""

    @abstractmethod
    def everywhere(self) -> Path:
        """The file of the person's global instructions."""

    def would_hide(self, new: Path) -> bool:
        """Whether another host's file, once made, would keep this one from loading a file that it loads now."""
        return False

    def room(self) -> Room | None:
        """The size at which the host stops reading a project's instructions, if it has one."""
        return None


class FirstFileLoader(Loader):
    """A loader for a host that tries some file names in order, and loads only the first that a folder has."""

    follows_imports = False
    borrows = True

    @abstractmethod
    def names(self) -> list[str]: ...

    def shared(self) -> list[Path]:
        return self.loaded_in(self.checkout)

    def would_hide(self, new: Path) -> bool:
        loaded = self.shared()[0]
        paths = [self.checkout / name for name in self.names()]
        return new in paths[: paths.index(loaded)] and has_text(loaded)

    def loaded_in(self, folder: Path) -> list[Path]:
        found = [folder / name for name in self.names() if (folder / name).is_file()]
        return found[:1] or [folder / COMMON_FILE["name"]]


def imports_in(path: Path, text: str) -> list[Path]:
    """The files that an instruction file names after an `@`, outside its code."""
    prose = _CODE.sub("", text.removeprefix("\ufeff"))
    return [Path(os.path.realpath(path)).parent / os.path.expanduser(name) for name in _IMPORT.findall(prose)]


def has_text(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size > 0
    return False


def text_of(settings: Path) -> str:
    """Settings that cannot be read change nothing."""
    with suppress(OSError):
        return disk.read(settings).decode("utf-8-sig", errors="replace")
    return ""
