"""An append-only JSON Lines file that rotates, shared by many processes."""

import mmap
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, Generic

import msgspec

from navin.storage import disk
from navin.storage.disk import BOM
from navin.storage.files import UNDECODABLE, T, newer_format
from navin.storage.system import locked

_ENDS = (b"}\n", b"}\r\n")
_FINGERPRINT = 64  # bytes that tell a new file from one whose inode it took over


class Log(Generic[T]):
    """The records of one shape in a log file and in the older file that it rotated into."""

    def __init__(self, path: Path, shape: type[T], rotate_mb: float, lock: Path) -> None:
        self.path = path
        self.older = Path(disk.older(path))
        self.rotate_bytes = int(rotate_mb * 2**20)
        self.unreadable = 0  # lines that the last whole reading skipped
        self.admit: Callable[[Sequence[T]], None] = lambda records: None  # raises to refuse them
        self.is_sound: Callable[[T], bool] = lambda record: True  # beyond its shape
        self._lock = lock
        # For each file, by its inode and first bytes: how many bytes were counted, and the lines in them.
        self._counted: dict[tuple[int, bytes], tuple[int, int]] = {}
        self._shape = shape

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[T]:
        """Built on first use, since a hook reads only one of a learner's logs."""
        return msgspec.json.Decoder(self._shape)

    def append(self, records: Sequence[T]) -> None:
        if not records:
            return
        self.admit(records)
        try:
            disk.append(
                self.path, msgspec.json.Encoder().encode_lines(records), self.rotate_bytes, self._lock
            )
        except disk.NewerFormat:
            raise newer_format(self.path) from None

    def rewrite(self, renewed: Callable[[T], T | None]) -> None:
        """Puts records in the place of others. Every other line stays as it is, also one that cannot be read."""

        def line_for(line: bytes) -> bytes:
            record = self._decoded(line)
            new = None if record is None else renewed(record)
            return line if new is None else msgspec.json.encode(new) + b"\n"

        with locked(self._lock):
            self.refuse_newer()
            for path in (self.older, self.path):
                with suppress(FileNotFoundError):
                    with disk.open_regular(path) as file:
                        content = b"".join(map(line_for, file))
                    disk.write_if_changed(path, content)

    def refuse_newer(self) -> None:
        if disk.ends_newer(self.path):
            raise newer_format(self.path)

    def __iter__(self) -> Iterator[T]:
        self.unreadable = 0
        with self._generations() as files:
            for line in chain.from_iterable(reversed(files)):
                if (record := self._decoded(line)) is not None:
                    yield record
                elif disk.is_newer(line):
                    raise newer_format(self.path)
                elif line.strip():
                    self.unreadable += 1

    def __len__(self) -> int:
        """Counts the lines without decoding them. Asked again, it reads only what was added."""
        counted = {}
        total = 0
        with self._generations() as files:
            for file in files:
                stat = os.fstat(file.fileno())
                start = file.read(_FINGERPRINT)
                size, lines = self._counted.get((stat.st_ino, start), (0, 0))
                if size > stat.st_size:  # the file was cut short
                    size = lines = 0
                file.seek(size)
                line = b""
                for line in file:
                    if line.endswith(_ENDS):
                        lines += 1
                rest = b"" if line.endswith(b"\n") else line  # it may still grow
                counted[stat.st_ino, start] = file.tell() - len(rest), lines
                total += lines
                if rest.rstrip().endswith(b"}"):
                    total += 1
        self._counted = counted
        return total

    def size(self) -> int:
        with self._generations() as files:
            return sum(os.fstat(file.fileno()).st_size for file in files)

    def tail(self, count: int, holding: str = "") -> list[T]:
        """The last records, or the last that hold a text; oldest first."""
        return list(islice(self.newest_first(holding), count))[::-1]

    def newest_first(self, holding: str = "") -> Iterator[T]:
        return filter(None, map(self._decoded, self._backwards(holding.encode())))

    def _decoded(self, line: bytes) -> T | None:
        try:
            record = self._decoder.decode(line.removeprefix(BOM))
        except UNDECODABLE:
            return None
        return record if self.is_sound(record) else None

    def _backwards(self, needle: bytes) -> Iterator[bytes]:
        with self._generations() as files:
            for file in files:
                if not os.fstat(file.fileno()).st_size:
                    continue
                with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                    end = len(content)
                    while end > 0 and (at := content.rfind(needle, 0, end)) >= 0:
                        start = content.rfind(b"\n", 0, at) + 1
                        stop = content.find(b"\n", at, end)
                        yield content[start : end if stop < 0 else stop]
                        end = start - 1

    @contextmanager
    def _generations(self) -> Iterator[list[BinaryIO]]:
        """Opens both files, newest first.

        A rotation between the two opens shows one twice, so inodes tell them apart.
        """
        with ExitStack() as stack:
            files: dict[int, BinaryIO] = {}
            for path in (self.path, self.older):
                with suppress(FileNotFoundError, NotADirectoryError, disk.NotAFile):
                    file = stack.enter_context(disk.open_regular(path))
                    files.setdefault(os.fstat(file.fileno()).st_ino, file)
            yield list(files.values())
