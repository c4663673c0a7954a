"""Reads the tracked paths from git's index, for when git is missing or refuses a repository of another owner."""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from navin.storage import disk, repository

# The format is in gitformat-index(5).
_HEADER = struct.Struct(">4sII")
_STAT_BYTES = 40
_HAS_MORE_FLAGS = 0x40
_SHORTENED_VERSION = 4  # each path gives only what differs from the one before


def tracked_in(folder: Path) -> list[str]:
    """The tracked files under a folder, in lower case and counted from that folder."""
    checkout = repository.checkout_of(folder)
    if not checkout:
        return []
    hash_bytes = 32 if checkout.setting("extensions", "objectformat") == "sha256" else 20
    below = Path(os.path.realpath(folder)).relative_to(checkout.top)
    prefix = "".join(f"{part}/" for part in below.parts).lower()
    git_folder = Path(checkout.git_folder)
    names = []
    for index in (git_folder / "index", *git_folder.glob("sharedindex.*")):
        with suppress(OSError, ValueError, IndexError, struct.error):
            for path in _paths(disk.read(index), hash_bytes):
                name = os.fsdecode(path).lower()
                if name.startswith(prefix):
                    names.append(name.removeprefix(prefix))
    return names


def _paths(index: bytes, hash_bytes: int) -> Iterator[bytes]:
    _, version, count = _HEADER.unpack_from(index)
    entry, path = _HEADER.size, b""
    for _ in range(count):
        flags = entry + _STAT_BYTES + hash_bytes
        start = flags + (4 if index[flags] & _HAS_MORE_FLAGS else 2)
        kept = b""
        if version == _SHORTENED_VERSION:
            dropped, start = _number(index, start)
            kept = path[: len(path) - dropped]
        end = index.index(b"\0", start)
        path = kept + index[start:end]
        yield path
        padding = 1 if version == _SHORTENED_VERSION else 8 - (end - entry) % 8
        entry = end + padding


def _number(index: bytes, at: int) -> tuple[int, int]:
    """A number with seven bits in each byte, and the place after it."""
    value = index[at] & 0x7F
    while index[at] & 0x80:
        at += 1
        value = (value + 1) << 7 | index[at] & 0x7F
    return value, at + 1
