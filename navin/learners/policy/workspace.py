"""The temporary folder in which a case runs. No path leads out of it."""

import posixpath
import re
from pathlib import Path

from navin.storage.system import IS_WINDOWS

# On Windows these name another folder, a drive or a device.
_SPECIAL = re.compile(
    r"(?i)[\\:]|(?:^|/)(?:[. ]+|(?:con|prn|aux|nul|com\d|lpt\d|con(?:in|out)\$) *(?:\.[^/]*)?)(?:/|$)"
)


class ToolFailure(Exception):
    """A tool's own answer that it could not do what was asked."""


def inside(path: str) -> str | None:
    """The path in its plain form, if it stays in a workspace. No tool can make a link, so its text decides.

    >>> inside("./a/../b.py"), inside("a/../../b.py"), inside("/b.py")
    ('b.py', None, None)
    """
    plain = posixpath.normpath(path)
    leaves = plain.split("/")[0] in ("", "..") or (IS_WINDOWS and plain != "." and _SPECIAL.search(plain))
    return None if leaves else plain


class Workspace:
    """The files of one running case, by their paths within its folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def place(self, path: str) -> Path:
        if (plain := inside(path or ".")) is None:
            raise ToolFailure("Access denied: the path leaves the workspace.")
        return self.folder / plain

    def existing(self, path: str) -> Path:
        if not (place := self.place(path)).exists():
            raise ToolFailure("The file does not exist.")
        return place

    def read(self, path: str) -> str:
        return self.existing(path).read_bytes().decode()

    def write(self, path: str, text: str) -> None:
        place = self.place(path)
        content = text.encode()
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(content)

    def files(self, under: str = ".") -> list[str]:
        top = self.existing(under)
        return sorted(
            path.relative_to(self.folder).as_posix() for path in (top, *top.rglob("*")) if path.is_file()
        )

    def snapshot(self) -> dict[str, str]:
        return {path: self.read(path) for path in self.files()}
