"""Keeps what was read from each log, outside the project. An entry that is stale, damaged or missing is made again."""

import os
import sys
import time
import zlib
from contextlib import suppress
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

import msgspec
from platformdirs import user_cache_dir

from navin.generated.calls.reading import CACHE_DAYS, SETTLED_MILLISECONDS, SETTLED_SECONDS
from navin.storage import disk
from navin.transcripts.logs.format import file_of

T = TypeVar("T")

_SUFFIX = ".read"
_SALT_BYTES = 32
_PARSERS = ("tree_sitter", "tree_sitter_bash", "tree_sitter_javascript", "ijson")


def cache_folder() -> str:
    return os.path.abspath(os.environ.get("NAVIN_CACHE_DIR") or user_cache_dir("navin", appauthor=False))


def is_own(file_name: str) -> bool:
    return file_name.endswith(_SUFFIX)


def state_of(log: Path) -> str | None:
    """A text that changes whenever the log does.

    It is None while the log is too fresh for its file times to show that.
    """
    file = file_of(log)
    seen = [disk.signature(file)]
    if file != log and (journal := disk.signature(f"{file}-wal")) and journal[1]:  # SQLite's latest writes
        seen.append(journal)
    for found in seen:
        if found is None:
            return None
        _, _, modified_ns, changed_ns = found
        is_coarse = modified_ns % 10**9 == 0 and changed_ns % 10**7 == 0
        margin = SETTLED_SECONDS * 10**9 if is_coarse else SETTLED_MILLISECONDS * 10**6
        if any(abs(time.time_ns() - moment) < margin for moment in (modified_ns, changed_ns)):
            return None
    return repr(seen)


class Cache:
    """The folder of what was read from logs.

    Only its owner can read it, and a log's name and state are only hashed.
    """

    def __init__(self) -> None:
        self._folder = cache_folder()
        self._code = _code_mark()
        self._is_prepared = False

    @cached_property
    def salt(self) -> bytes:
        """The salt for a project that has none of its own."""
        with suppress(OSError):
            if len(kept := disk.read(self._path("salt"))) == _SALT_BYTES:
                return kept
        return _new_salt(self._folder)

    def load(self, name: str, state: str | None, shape: type[T]) -> T | None:
        with suppress(OSError, msgspec.DecodeError):
            seal, _, content = disk.read(self._entry(name)).partition(b"\n")
            if state and seal == self._seal(state, content):
                return msgspec.msgpack.decode(content, type=shape)
        return None

    def keep(self, name: str, state: str | None, value: object) -> None:
        """The seal shows a torn entry, so it needs no draft and no flush."""
        with suppress(OSError, UnicodeError):
            if state:
                content = msgspec.msgpack.encode(value)
                self._prepare()
                with open(self._entry(name), "wb", opener=_privately) as file:
                    file.write(self._seal(state, content) + b"\n" + content)

    def _prepare(self) -> None:
        if self._is_prepared:
            return
        os.makedirs(self._folder, 0o700, exist_ok=True)
        too_old = time.time() - CACHE_DAYS * 86_400
        for entry in os.scandir(self._folder):
            with suppress(FileNotFoundError):  # another navin deletes it too
                if entry.name.endswith(_SUFFIX) and entry.stat().st_mtime < too_old:
                    os.unlink(entry.path)
        disk.write_atomic(self._path("salt"), self.salt, 0o600)
        self._is_prepared = True

    def _entry(self, name: str) -> str:
        return self._path(disk.digest_text(f"{self.salt!r}{name!a}"))

    def _path(self, stem: str) -> str:
        return os.path.join(self._folder, stem + _SUFFIX)

    def _seal(self, state: str, content: bytes) -> bytes:
        return disk.digest_text(f"{self._code} {state!a} {len(content)} {zlib.crc32(content)}").encode()


@cache
def _new_salt(folder: str) -> bytes:
    """The users of a folder in one process share it, or the last to write would void what the others kept."""
    return os.urandom(_SALT_BYTES // 2).hex().encode()


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


@cache
def _code_mark() -> str:
    """A hash of the installed code.

    Another navin may read a log differently, even under the same version number.
    """
    files = [spec.origin or "" for spec in map(find_spec, _PARSERS) if spec]
    for folder, folders, names in os.walk(Path(__file__).parents[1]):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        files += [os.path.join(folder, name) for name in sorted(names) if name.endswith(".py")]
    return disk.digest_text(repr([sys.version, *map(disk.signature, files)]))
