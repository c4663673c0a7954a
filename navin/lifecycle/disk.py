"""Hashes, locks and appends. Hooks use them on every call, so nothing here imports much."""

import fcntl
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Python's own hashes, as `random` takes them: loading OpenSSL costs a hook a fifth of a Python start.
try:
    sha256 = __import__("_sha2" if sys.version_info >= (3, 12) else "_sha256").sha256
except ImportError:
    sha256 = __import__("hashlib").sha256

Location = str | os.PathLike[str]

HOME = ".navin"


def digest(content: bytes) -> str:
    import hashlib  # faster on a whole file

    return hashlib.sha256(content).hexdigest()[:16]


def digest_text(text: str) -> str:
    return str(sha256(text.encode(errors="replace")).hexdigest()[:16])


def lot(name: str, lots: int) -> int:
    """The same number under `lots` for the same name, on every machine."""
    return int(digest_text(name), 16) % lots


def signature(path: Location) -> tuple[int, ...] | None:
    """One `stat`. It changes whenever the file does."""
    try:
        stat = os.stat(path)
    except (OSError, ValueError):
        return None
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def open_own(path: Location, flags: int) -> int:
    return os.open(path, flags | os.O_CREAT | os.O_NOFOLLOW, 0o666)


@contextmanager
def locked(path: Location, wait: bool = True) -> Iterator[int]:
    """Holds an exclusive lock. Without `wait`, raises BlockingIOError when another has it."""
    descriptor = open_own(path, os.O_RDWR)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield descriptor
    finally:
        os.close(descriptor)


def older(log: Location) -> str:
    return os.fspath(log).removesuffix(".jsonl") + ".1.jsonl"


def append(log: Location, lines: bytes, rotate_bytes: float, lock: Location) -> None:
    with locked(lock):
        if os.path.exists(log) and os.path.getsize(log) + len(lines) > rotate_bytes:
            os.replace(log, older(log))
        with open(open_own(log, os.O_RDWR | os.O_APPEND), "ab") as file:
            size = file.tell()
            is_torn = size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"
            file.write(b"\n" * is_torn + lines)
