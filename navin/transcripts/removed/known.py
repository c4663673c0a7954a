"""What a project knows of itself, hashed like the clues of a log so that the two can be compared."""

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from navin.calls.hashing import Hasher
from navin.calls.subjects import portable, relative_to
from navin.generated.calls.removed_folders import WORKTREES_SUFFIX
from navin.storage import disk, git, repository
from navin.transcripts.removed.clues import is_common, plain_address

_REMOTE = re.compile(r"(?im)^\s*url\s*=\s*\"?([^\s\"]+)")
_MADE_HERE = re.compile(r"(?m)^\S+ (\w{7})[^\t\n]*\t(?:commit|update by push)")
_CREATED = re.compile(r"[^\t\n]*\tbranch: Created from (\S+)")


class KnownProject:
    """The names, addresses, files, branches and commits of a project.

    Only a repository's first checkout has more than a name.
    """

    def __init__(self, project: str, digest: Hasher) -> None:
        self.folder = project
        self._hash = digest
        checkout = repository.checkout_of(project)
        self._checkout = checkout if checkout and checkout.main == os.path.realpath(project) else None
        origin = plain_address(self._checkout.setting('remote "origin"', "url")) if self._checkout else ""
        self._names = {os.path.basename(project).lower(), posixpath.basename(origin)} - {""}
        self.owner = digest(posixpath.dirname(origin))
        folders = [project, self._checkout.main] if self._checkout else []
        # What a log may call the repository.
        self.addresses = {digest(name) for name in (origin, *map(plain_address, folders)) if name}

    @cached_property
    def remotes(self) -> set[str]:
        config = _text(Path(self._checkout.common, "config")) if self._checkout else ""
        return {self._hash(plain_address(address)) for address in _REMOTE.findall(config)}

    @cached_property
    def files(self) -> set[str]:
        """Those that git tracks. There are none if git cannot say."""
        listed = git.run(Path(self.folder), "ls-files", "-z") if self._checkout else ""
        return {self._hash(path) for path in listed.split("\0") if path}

    @cached_property
    def commits(self) -> set[str]:
        """Those that were made in this very clone or its worktrees. A fork has the others too."""
        return {
            self._hash(f"{branch} {commit}")
            for within in ("heads", "remotes/origin")
            for branch, reflog in self._reflogs(within)
            for commit in _MADE_HERE.findall(reflog)
        }

    @cached_property
    def branches(self) -> set[str]:
        """Those that began in this clone. A fork has the ones that came from a remote too."""
        starts = {branch: _CREATED.match(reflog) for branch, reflog in self._reflogs("heads")}
        return {
            self._hash(branch)
            for branch, start in starts.items()
            if start and not start[1].endswith(f"/{branch}") and not is_common(branch)
        }

    def namesake(self, folder: str) -> str:
        """The deepest folder on a path that has the project's name, or "". A common name does not count."""
        for above, name in self._apart(folder):
            if (name := WORKTREES_SUFFIX.sub("", name)) in self._names and not is_common(name):
                return above
        return ""

    def resembles(self, folder: str) -> bool:
        """Whether a name on the path starts with the project's, as that of a worktree or of a fork may."""
        starts = tuple(f"{name}{mark}" for name in self._names for mark in "-_. ")
        return any(f"{name} ".startswith(starts) for _, name in self._apart(folder))

    def _apart(self, folder: str) -> Iterator[tuple[str, str]]:
        """Each folder on a path with its name, upwards. One that holds the project may hold others too."""
        folder = portable(folder).rstrip("/")
        while name := posixpath.basename(folder).lower():
            if name.startswith(tuple(self._names)) and not relative_to(self.folder, folder):
                yield folder, name
            folder = posixpath.dirname(folder)

    def _reflogs(self, within: str) -> Iterator[tuple[str, str]]:
        if self._checkout:
            top = Path(self._checkout.common, "logs/refs", within)
            for folder, _, names in os.walk(top):
                for file in (Path(folder, name) for name in names):
                    yield file.relative_to(top).as_posix(), _text(file)


def _text(file: Path) -> str:
    with suppress(OSError):
        return disk.read(file).decode(errors="replace")
    return ""
