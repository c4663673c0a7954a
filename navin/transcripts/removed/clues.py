"""What a log says of its project. It holds only salted hashes, so that it can be cached."""

import os
import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import msgspec

from navin.calls.call import Call
from navin.calls.hashing import Hasher
from navin.calls.request import Request, read_request
from navin.calls.subjects import portable, relative_to
from navin.generated.calls import removed_folders as spec
from navin.generated.calls.reading import CACHED_FROM_KB
from navin.transcripts.cache import Cache, state_of
from navin.transcripts.formats import logs_in
from navin.transcripts.logs.format import bytes_in, file_of
from navin.transcripts.logs.source import Source

if TYPE_CHECKING:  # it would load the hooks and the installers
    from navin.integrations.hosts.contract import Discovery

T = TypeVar("T")

_URL = re.compile(r"(?:\w[\w+]*://)?(?:[^/@]*@)?(?P<host>[^/:]*)(?::\d+(?=/))?[:/]*(?P<path>.*?)(?:\.git)?/*")
_WORD = re.compile(r"[^\W\d_]+")
_ADDRESSES = (spec.PUSHED_TO, spec.FETCHED_FROM, spec.LISTED_ORIGIN)
_OTHER_REPOSITORY = frozenset({"-C", "--git-dir"})


class Clues(msgspec.Struct):
    """What some sessions that began in one folder did there."""

    sessions: set[str] = set()
    # The files with uncommon names that they used: from that folder, from its parent, and so on.
    files: list[set[str]] = []
    branches: set[str] = set()
    commits: set[str] = set()  # that they made, each with its branch
    addresses: set[str] = set()  # of the repository
    owners: set[str] = set()  # the same without their last part


def joined(many: Sequence[Clues]) -> Clues:
    whole = Clues(files=[set() for _ in range(max(len(clues.files) for clues in many))])
    for clues in many:
        whole.sessions |= clues.sessions
        whole.branches |= clues.branches
        whole.commits |= clues.commits
        whole.addresses |= clues.addresses
        whole.owners |= clues.owners
        for level, files in enumerate(clues.files):
            whole.files[level] |= files
    return whole


def plain_address(address: str) -> str:
    """One spelling for the ways to reach a repository.

    >>> urls = "git@example.com:a/b.git", "https://example.com/a/b/", "ssh://git@example.com:22/a/b"
    >>> set(map(plain_address, urls))
    {'example.com/a/b'}
    """
    found = _URL.fullmatch(address)
    return f"{found['host']}/{found['path']}".lower() if address and found else ""


def is_common(name: str) -> bool:
    """Whether unrelated projects may well share this name.

    >>> is_common("src/components/Header"), is_common("release-2.x"), is_common("src/invoice")
    (True, True, False)
    """
    return spec.COMMON_WORDS.issuperset(_WORD.findall(name.lower()))


def folders_above(folder: str) -> list[str]:
    """A folder and those above it that may be the top of its worktree, in the log's own spelling."""
    ends = [found.start() for found in re.finditer(r"(?<=[^/\\:])[/\\](?=.)", folder)]
    return [folder, *(folder[:end] for end in reversed(ends))][: spec.MAX_LEVELS + 1]


class ClueReader:
    """Reads clues from logs, or from the cache if there is enough to read."""

    def __init__(self, logs: Iterable[Path]) -> None:
        self._cache = Cache()
        self.hash = Hasher(self._cache.salt)
        size = sum(map(bytes_in, set(map(file_of, logs))))
        self._uses_cache = size >= CACHED_FROM_KB * 1024 and not os.environ.get("NAVIN_NO_CACHE")

    def repository(self, log: Path, host: "Discovery") -> str:
        """The hash of what the host itself noted as the repository, or ""."""

        def read() -> str:
            with suppress(ValueError):
                if name := plain_address(host.repository(log)):
                    return self.hash(name)
            return ""

        return self._kept(f"repository {log}", log, str, read) or ""

    def clues(self, log: Path, host: "Discovery", folder: str, is_glance: bool = False) -> Clues:
        """A glance reads only the start of the log."""
        name = repr(("clues", log, folder, is_glance))
        return self._kept(name, log, Clues, lambda: self._read(log, host, folder, is_glance)) or Clues()

    def _kept(self, name: str, log: Path, shape: type[T], read: Callable[[], T]) -> T | None:
        state = state_of(log) if self._uses_cache else None
        if state and (kept := self._cache.load(name, state, shape)) is not None:
            return kept
        try:
            value = read()
        except OSError:
            return None
        self._cache.keep(name, state, value)
        return value

    def _read(self, log: Path, host: "Discovery", folder: str, is_glance: bool) -> Clues:
        notes = _Notes(folder)
        for found in logs_in(log):
            notes.branches.add(host.branch(log))
            for call in islice(found.format.read(Source(log, is_array=found.is_array)), spec.MAX_CALLS):
                notes.add(call._replace(root=folder, cwd=call.cwd or folder))
                if is_glance and len(notes.used) >= spec.GLANCED_FILES:
                    break
        return Clues(
            sessions=set(map(self.hash, notes.sessions)),
            files=[set(map(self.hash, notes.files_from(top))) for top in folders_above(folder)],
            branches=set(map(self.hash, filter(None, notes.branches))),
            commits=set(map(self.hash, notes.commits)),
            addresses=set(map(self.hash, notes.addresses)),
            owners={self.hash(posixpath.dirname(address)) for address in notes.addresses},
        )


class _Notes:
    """The clues of one log in plain text, while it is read."""

    def __init__(self, folder: str) -> None:
        self._folder = posixpath.normpath(portable(folder))
        self.used: set[str] = set()
        self._created: set[str] = set()
        self.sessions: set[str] = set()
        self.branches: set[str] = set()
        self.commits: set[str] = set()
        self.addresses: set[str] = set()

    def add(self, call: Call) -> None:
        self.sessions.add(call.session)
        has_passed = not (call.is_error or call.exit_code or call.refused)
        if has_passed and len(self.used) < spec.MAX_FILES:
            self._add_files(read_request(call))
        if "git" in str(call.args):
            self._add_git(call)

    def files_from(self, top: str) -> list[str]:
        paths = filter(None, (relative_to(path, portable(top)) for path in self.used))
        return [
            path
            for path in paths
            if not (spec.COMMON_FILE.search(path) or is_common(posixpath.splitext(path)[0]))
        ]

    def _add_files(self, request: Request) -> None:
        """A file that the session made itself may never have reached the project."""
        self._created |= {posixpath.join(self._folder, subject.value) for subject in request.creates}
        for subject in request.needs:
            path = posixpath.join(self._folder, subject.value)
            is_file = subject.kind == "path" and posixpath.splitext(path)[1] and "*" not in path
            if is_file and not subject.via and path not in self._created:
                self.used.add(path)

    def _add_git(self, call: Call) -> None:
        said = call.result
        commits = list(spec.MADE_COMMIT.finditer(said))
        branches = [*commits, *spec.CURRENT_BRANCH.finditer(said)]
        addresses = [found["address"] for pattern in _ADDRESSES for found in pattern.finditer(said)]
        if (branches or addresses) and self._ran_git_here(read_request(call)):
            self.commits |= {f"{found['branch']} {found['commit']}" for found in commits}
            self.branches |= {found["branch"] for found in branches}
            self.addresses |= set(map(plain_address, addresses))

    def _ran_git_here(self, request: Request) -> bool:
        """In any other folder, even one below, git may speak of another repository."""
        steps = [step for step in request.steps if step.program == "git"]
        return bool(steps) and all(
            relative_to(step.place.cwd, self._folder) == "." and _OTHER_REPOSITORY.isdisjoint(step.options)
            for step in steps
        )
