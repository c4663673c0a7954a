"""Writes that survive a crash, locks that die with their process, and records with a version."""

import fcntl
import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from navin.errors import Refusal

T = TypeVar("T", bound=msgspec.Struct)

BOM = b"\xef\xbb\xbf"
UNDECODABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Versioned(msgspec.Struct):
    v: int


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def digest_text(text: str) -> str:
    return digest(text.encode(errors="replace"))


def lot(name: str, lots: int) -> int:
    """The same number under `lots` for the same name, on every machine."""
    return int.from_bytes(hashlib.sha256(name.encode(errors="replace")).digest()[:8]) % lots


def refuse_links(*paths: Path) -> None:
    """A `.navin/` can arrive with a clone, so none of it may lead elsewhere."""
    for path in paths:
        if path.is_symlink():
            raise Refusal("unsafe_path", f"{path} is a symbolic link; replace it with the real thing")


def signature(path: str | Path) -> tuple[int, ...] | None:
    """One `stat`. It changes whenever the file does."""
    try:
        stat = os.stat(path)
    except (OSError, ValueError):
        return None
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def write_atomic(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def open_own(path: Path, flags: int) -> int:
    return os.open(path, flags | os.O_CREAT | os.O_NOFOLLOW, 0o666)


@contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[int]:
    """Holds an exclusive lock. Without `wait`, raises BlockingIOError when another has it."""
    descriptor = open_own(path, os.O_RDWR)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield descriptor
    finally:
        os.close(descriptor)


def read_record(path: Path, shape: type[T], repair: str) -> T:
    content = path.read_bytes().removeprefix(BOM)
    try:
        return msgspec.json.decode(content, type=shape)
    except UNDECODABLE as error:
        if _version_of(content) > int(shape.__struct_config__.tag or 0):
            raise newer_format(path) from None
        raise Refusal("damaged", f"{path} is damaged ({error}); {repair}") from None


def newer_format(path: Path) -> Refusal:
    return Refusal("newer_format", f"{path} was written by a newer navin; upgrade navin")


def _version_of(content: bytes) -> int:
    try:
        return msgspec.json.decode(content, type=_Versioned).v
    except UNDECODABLE:
        return 0
