"""Which project a folder belongs to. It reads git's own files, so it needs no `git`, and hooks can afford it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from navin.storage import disk
from navin.storage.layout import EVENTS, HOME, ROWS, world_file
from navin.storage.system import Location


class Checkout(NamedTuple):
    """A working tree of a git repository, and the places of its git files."""

    top: str
    git_folder: str
    common: str  # the git folder that all the worktrees share

    @property
    def main(self) -> str:
        """The first checkout. A bare repository has none, and stands in for it."""
        if self.git_folder == self.common:
            return self.top
        beside = os.path.dirname(self.common)
        if (found := _checkout_at(beside)) and found.git_folder == self.common:
            return beside
        return os.path.normpath(os.path.join(self.common, self.setting("core", "worktree")))

    def setting(self, section: str, name: str) -> str:
        config = _text(os.path.join(self.common, "config"))
        found = re.search(rf"(?im)^\s*\[{section}\][^[]*?^\s*{name}\s*=\s*(.*)", config)
        return found[1].strip().strip('"') if found else ""

    def worktrees(self) -> list[str]:
        """The top folder of each linked worktree, also of one that was deleted, as long as git remembers it."""
        tops = []
        try:
            for entry in sorted(entry.path for entry in os.scandir(os.path.join(self.common, "worktrees"))):
                if marker := _text(os.path.join(entry, "gitdir")):
                    tops.append(os.path.dirname(os.path.normpath(os.path.join(entry, marker))))
            return [top for top in tops if not os.path.exists(top) or self._owns(top)]
        except OSError:
            return []

    def _owns(self, top: str) -> bool:
        """A copy of a repository still lists the original's worktrees."""
        found = _checkout_at(top)
        return found is not None and found.common == self.common


class Found(NamedTuple):
    """The project that a folder belongs to."""

    project: str  # it holds `.navin/`
    checkout: str  # the same folder in the worktree where the search began


def checkout_of(folder: Location) -> Checkout | None:
    for candidate in _upwards(os.path.realpath(folder)):
        if checkout := _checkout_at(candidate):
            return checkout
    return None


def find(start: Location) -> Found:
    """The nearest folder with a `.navin/`, or else the repository's root. The search never reaches the home folder."""
    start = os.path.realpath(start)
    home = os.path.realpath(os.path.expanduser("~"))
    passed = []
    for folder in _upwards(start):
        if folder == home:
            break
        passed.append(folder)
        if checkout := _checkout_at(folder):
            return _in_repository(passed, folder if checkout.main == home else checkout.main)
    # Outside a repository, a folder such as /tmp may hold somebody else's.
    owner = next((user for user in map(_owner, passed) if user is not None), None)
    for folder in passed:
        if owner is not None and _owner(os.path.join(folder, HOME)) == owner:
            return Found(folder, folder)
    return Found(start, start)


def _in_repository(passed: list[str], main: str) -> Found:
    """`passed` are the folders from the start up to the top of a checkout, and `main` is the first checkout."""
    top = passed[-1]
    for folder in passed:
        shared = main + folder.removeprefix(top)
        if any(os.path.exists(world_file(folder, name)) for name in (ROWS, EVENTS)):
            return Found(folder, folder)
        if folder == top or os.path.isdir(os.path.join(shared, HOME)):
            break
        if os.path.isdir(os.path.join(folder, HOME)):
            return Found(folder, folder)
    return Found(shared, folder)


def checkouts(project: Location) -> tuple[str, ...]:
    """The project's folder, and the same folder in each worktree. A project inside a worktree has only its own."""
    real = os.path.realpath(project)
    spellings = [os.fspath(project), real]
    checkout = checkout_of(real)
    if checkout is None and _is_git_folder(real):  # a bare repository
        checkout = Checkout(real, real, real)
    if checkout and checkout.git_folder == checkout.common:
        spellings += [top + real.removeprefix(checkout.top) for top in checkout.worktrees()]
    return tuple(dict.fromkeys(spellings))


def _checkout_at(folder: str) -> Checkout | None:
    git_folder = os.path.join(folder, ".git")
    if os.path.isfile(git_folder):  # in a worktree or a submodule it names the real one
        git_folder = os.path.join(folder, _text(git_folder).removeprefix("gitdir:").strip())
    if not _is_git_folder(git_folder):
        return None
    common = os.path.join(git_folder, _text(os.path.join(git_folder, "commondir")))
    return Checkout(folder, os.path.realpath(git_folder), os.path.realpath(common))


def _is_git_folder(folder: str) -> bool:
    return os.path.lexists(os.path.join(folder, "HEAD"))


def _upwards(folder: str) -> Iterator[str]:
    yield folder
    while (parent := os.path.dirname(folder)) != folder:
        yield parent
        folder = parent


def _owner(folder: str) -> int | None:
    return os.stat(folder).st_uid if os.path.isdir(folder) else None


def _text(path: str) -> str:
    with suppress(OSError):
        return os.fsdecode(disk.read(path)).replace("\0", "").strip()
    return ""
