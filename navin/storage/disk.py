"""Hashes, reads and writes of plain bytes. Hooks use them on every call, so nothing here imports much."""

import errno
import hashlib
import json
import mmap
import os
from collections.abc import Mapping
from contextlib import suppress
from io import BufferedReader, FileIO
from stat import S_ISREG

from navin.storage.system import Location, locked, native

BOM = b"\xef\xbb\xbf"
FORMAT_VERSION = 1  # of every log's lines, and of what hooks remember
WRITTEN_BY_NEWER = "was written by a newer navin"
UPGRADE = "upgrade navin"
NEWER = f"{WRITTEN_BY_NEWER}; {UPGRADE}"

_COMPACT = json.JSONEncoder(separators=(",", ":"))
_READ_BYTES = 2**16
_VERSION_BYTES = 32  # of a record's start


class NotAFile(OSError):
    """A path leads to a folder, a device or a pipe where a regular file is expected."""

    def __init__(self, path: Location) -> None:
        super().__init__(errno.EINVAL, "not a regular file", os.fspath(path))


class NewerFormat(OSError):
    """A file is in a format that only a newer navin can read."""

    def __init__(self, path: Location) -> None:
        super().__init__(errno.EINVAL, f"{os.path.basename(path)} {NEWER}")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def digest_text(text: str) -> str:
    return digest(text.encode(errors="replace"))


def bucket(name: str, buckets: int) -> int:
    """The same number under `buckets` for the same name, on every machine."""
    return int(digest_text(name), 16) % buckets


def signature(path: Location) -> tuple[int, ...] | None:
    """A value that changes whenever the file does, for the price of one `stat`. None if the file is missing."""
    try:
        stat = os.stat(path)
    except (OSError, ValueError):
        return None
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def open_regular(path: Location) -> BufferedReader:
    """A link that came with a clone may lead to a device or a pipe, whose content never ends."""
    try:
        descriptor = native.open_to_read(path)
    except IsADirectoryError:
        raise NotAFile(path) from None
    if not S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise NotAFile(path)
    return BufferedReader(FileIO(descriptor), _READ_BYTES)


def read(path: Location) -> bytes:
    with open_regular(path) as file:
        return file.read()


def is_newer(record: bytes) -> bool:
    """Every record that navin writes starts with its version, so this also knows one that is torn."""
    start = record[:_VERSION_BYTES].removeprefix(BOM).replace(b" ", b"").partition(b",")[0]
    number = start.removeprefix(b'{"v":').rstrip(b"}\r\n")
    return start.startswith(b"{") and number.isdigit() and int(number) > FORMAT_VERSION


def ends_newer(log: Location) -> bool:
    """Whether a newer navin has written to a log. Its lines would come last, so only the last one is read."""
    try:
        with open_regular(log) as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            start = content.rfind(b"\n", 0, max(content.rfind(b"}"), 0)) + 1
            return is_newer(content[start : start + _VERSION_BYTES])
    except (OSError, ValueError):  # the latter for an empty file
        return False


def json_line(record: Mapping[str, object]) -> bytes:
    return _COMPACT.encode({"v": FORMAT_VERSION, **record}).encode() + b"\n"


def write_atomic(path: Location, content: bytes, mode: int | None = None, is_local: bool = False) -> None:
    """After a crash the file has its old content or its new one."""
    draft = f"{os.fspath(path)}.{os.urandom(4).hex()}.tmp"
    try:
        with open(draft, "xb") as file:
            if mode is not None:
                os.chmod(draft, mode)
            file.write(content)
            file.flush()
            native.sync_file(file.fileno())
        if is_local:
            native.mark_as_local(draft)
        native.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)
    native.sync_folder(os.path.dirname(path))


def write_if_changed(path: Location, content: bytes) -> None:
    with suppress(OSError), open_regular(path) as file:
        if file.read(len(content) + 1) == content and not os.path.islink(path):
            return
    write_atomic(path, content)


def add_lines(path: Location, lines: bytes) -> None:
    """Appends lines. They start on a line of their own, even if the file's last line was torn."""
    with open(native.open_to_append(path), "a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        is_torn = file.read() not in (b"", b"\n")
        file.write(b"\n" + lines if is_torn else lines)


def older(log: Location) -> str:
    """The name that a log gets when it rotates."""
    return os.fspath(log).removesuffix(".jsonl") + ".1.jsonl"


def append(log: Location, lines: bytes, rotate_bytes: float, lock: Location) -> None:
    with locked(lock):
        if ends_newer(log):
            raise NewerFormat(log)
        if os.path.exists(log) and os.path.getsize(log) + len(lines) > rotate_bytes:
            with suppress(PermissionError):  # on Windows a reader may hold it, so the next append tries again
                os.replace(log, older(log))
        add_lines(log, lines)
