"""The things that a call depends on, spelt the same across tools, worktrees and machines."""

import posixpath
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from navin.calls.names import is_readable, safe_spelling
from navin.generated.calls.classes import SubjectKind
from navin.generated.calls.reading import REMEMBERED_READINGS
from navin.generated.calls.tools import CASELESS_ROOTS, LINKED_ROOT, WORKTREE
from navin.spec_support.patterns import lazy_pattern

_DRIVE = lazy_pattern(r"^(?:file://|//\?)?/?([A-Za-z]):/")


class Subject(NamedTuple):
    """Something that a call depends on, such as a path, a program or a host."""

    kind: SubjectKind
    value: str
    word: str  # as the call spelt it, and so as an error quotes it
    may_be_value: bool = False  # an unknown program's first word may be anything, a password too
    via: str = ""  # the remote shell through which it runs

    @property
    def identity(self) -> str:
        return f"{self.kind} {self.via}:{self.value}" if self.via else f"{self.kind}:{self.value}"

    @property
    def name(self) -> str | None:
        name = f"{self.via} ... {safe_spelling(self.value)}" if self.via else safe_spelling(self.value)
        return name if not self.may_be_value and is_readable(name) else None


def portable(path: str) -> str:
    """One spelling for POSIX and Windows paths."""
    path = path.removeprefix("file://").replace("\\", "/")
    return _DRIVE.sub(lambda drive: f"/{drive[1].lower()}/", path) if ":" in path else path


def has_drive(path: str) -> bool:
    return ":" in path and bool(_DRIVE.search(path.replace("\\", "/")))


def relative_to(path: str, folder: str) -> str | None:
    """The path from a folder, or None if it lies outside.

    Spellings that Windows or macOS take for the same are the same.

    >>> relative_to(r"c:\\work\\APP\\src\\a.py", "C:/Work/app"), relative_to("/tmp/app/a.py", "/private/tmp/app")
    ('src/a.py', 'a.py')
    >>> relative_to("/home/APP/a.py", "/home/app")
    """
    if path == folder:
        return "."
    if path.startswith(folder + "/"):
        return path[len(folder) + 1 :]
    parts = _parts(path)
    leading = _parts(folder)
    is_inside = _folded("/".join(parts[: len(leading)])) == _folded("/".join(leading))
    return ("/".join(parts[len(leading) :]) or ".") if is_inside else None


def _parts(path: str) -> list[str]:
    path = portable(path)
    return (LINKED_ROOT.sub("", path) if path.startswith("/private/") else path).split("/")


def _folded(folder: str) -> str:
    if not folder.isascii():
        import unicodedata  # a hook pays for each import

        folder = unicodedata.normalize("NFC", folder)
    lowered = folder.casefold()
    top = lowered[1:].partition("/")[0]
    return lowered if top in CASELESS_ROOTS or (len(top) == 1 and top.isalpha()) else folder


class Place(NamedTuple):
    """Where a call runs: the project's folder and the working folder."""

    root: str
    cwd: str

    def absolute(self, word: str) -> str:
        path = portable(word)
        if word.startswith("~"):  # the home folder is unknown, so it stands as the folder `/~`
            path = f"/{path}"
        return posixpath.normpath(posixpath.join(self.cwd, path))

    def entering(self, folder: str) -> "Place":
        return Place(self.root, self.absolute(folder))

    def subject(self, kind: SubjectKind, word: str) -> Subject:
        return _subject(self, kind, word)


@lru_cache(maxsize=REMEMBERED_READINGS)
def _subject(place: Place, kind: SubjectKind, word: str) -> Subject:
    """A path outside the project stays absolute."""
    path = place.absolute(word)
    inside = relative_to(path, place.root)
    return Subject(kind, path if inside is None else WORKTREE.sub("", inside) or ".", word)


@lru_cache(maxsize=REMEMBERED_READINGS)
def place_of(root: str | None, cwd: str | None) -> Place:
    top = posixpath.normpath(portable(root or cwd or "/project"))
    return Place(top, top).entering(cwd or ".")


def innermost(folders: Iterable[str], path: str) -> str | None:
    """The deepest of the folders that hold a path."""
    return max((folder for folder in folders if relative_to(path, folder)), key=len, default=None)


@lru_cache(maxsize=REMEMBERED_READINGS)
def root_of(checkouts: tuple[str, ...], first_folder: str | None) -> str:
    """A session that began in a sub-folder of one of the project's checkouts is still about the project."""
    start = portable(first_folder) if first_folder else checkouts[0]
    root = innermost(checkouts, start)
    return root if root and not WORKTREE.search(relative_to(start, root) or "") else str(first_folder)


def host_of(url: str) -> Subject | None:
    if not url:
        return None
    from urllib.parse import urlsplit  # slow to import, and most calls have no URL

    try:
        host = urlsplit(url).hostname
    except ValueError:
        return None
    return Subject("host", host, host) if host else None
