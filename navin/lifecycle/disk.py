"""Hashes, locks and appends. Hooks use them on every call, so nothing here imports much."""

import errno
import fcntl
import mmap
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO
from stat import S_ISREG

# Python's own hashes, as `random` takes them: loading OpenSSL costs a hook a fifth of a Python start.
try:
    sha256 = __import__("_sha2" if sys.version_info >= (3, 12) else "_sha256").sha256
except ImportError:
    sha256 = __import__("hashlib").sha256

Location = str | os.PathLike[str]

HOME = ".navin"
BOM = b"\xef\xbb\xbf"
FORMAT_VERSION = 1  # of every log's lines, and of what hooks remember
NEWER = "was written by a newer navin; upgrade navin"

_READ_BYTES = 2**16
_VERSION_BYTES = 32  # of a record's start


class NotAFile(OSError):
    def __init__(self, path: Location) -> None:
        super().__init__(errno.EINVAL, "not a regular file", os.fspath(path))


class NewerFormat(OSError):
    def __init__(self, path: Location) -> None:
        super().__init__(errno.EINVAL, f"{os.path.basename(path)} {NEWER}")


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


def open_regular(path: Location) -> BufferedReader:
    """A link that came with a clone may lead to a device or a pipe, whose content never ends."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    if not S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise NotAFile(path)
    return BufferedReader(FileIO(descriptor), _READ_BYTES)


def read(path: Location) -> bytes:
    with open_regular(path) as file:
        return file.read()


def is_newer(record: bytes) -> bool:
    """Every record that navin writes starts with its version."""
    start = record[:_VERSION_BYTES].removeprefix(BOM).replace(b" ", b"").partition(b",")[0]
    number = start.removeprefix(b'{"v":').rstrip(b"}\r\n")
    return start.startswith(b"{") and number.isdigit() and int(number) > FORMAT_VERSION


def ends_newer(log: Location) -> bool:
    """A newer navin's lines come last."""
    try:
        with open_regular(log) as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            start = content.rfind(b"\n", 0, max(content.rfind(b"}"), 0)) + 1
            return is_newer(content[start : start + _VERSION_BYTES])
    except (OSError, ValueError):  # the latter for an empty file
        return False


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
        if ends_newer(log):
            raise NewerFormat(log)
        if os.path.exists(log) and os.path.getsize(log) + len(lines) > rotate_bytes:
            os.replace(log, older(log))
        with open(open_own(log, os.O_RDWR | os.O_APPEND), "ab") as file:
            size = file.tell()
            is_torn = size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"
            file.write(b"\n" * is_torn + lines)
