"""An append-only JSON Lines file that rotates, shared by many processes."""

import mmap
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO, Generic

import msgspec

from navin.lifecycle import disk
from navin.lifecycle.files import BOM, UNDECODABLE, T

_CHUNK = 2**20
_FINGERPRINT = 64  # bytes that tell a new file from one whose inode it took over


class Log(Generic[T]):
    def __init__(self, path: Path, shape: type[T], rotate_mb: float, lock: Path) -> None:
        self.path, self.older = path, Path(disk.older(path))
        self.rotate_bytes = int(rotate_mb * 2**20)
        self.unreadable = 0  # lines skipped so far
        self.admit: Callable[[Sequence[T]], None] = lambda records: (
            None
        )  # raises for what must not be written
        self._lock = lock
        self._counted: dict[tuple[int, bytes], tuple[int, int]] = {}
        self._decoder = msgspec.json.Decoder(shape)

    def append(self, records: Sequence[T]) -> None:
        if not records:
            return
        self.admit(records)
        disk.append(self.path, msgspec.json.Encoder().encode_lines(records), self.rotate_bytes, self._lock)

    def __iter__(self) -> Iterator[T]:
        with self._generations() as files:
            for file in reversed(files):
                yield from self._decoded(file)

    def __len__(self) -> int:
        """Its lines, without reading them as records. Asked again, it reads only what was added."""
        counted = {}
        with self._generations() as files:
            for file in files:
                stat = os.fstat(file.fileno())
                start = file.read(_FINGERPRINT)
                size, lines = self._counted.get((stat.st_ino, start), (0, 0))
                size, lines = (size, lines) if size <= stat.st_size else (0, 0)
                file.seek(size)
                while chunk := file.read(_CHUNK):
                    lines += chunk.count(b"}\n") + chunk.count(b"}\r") + chunk.endswith(b"}")
                counted[stat.st_ino, start] = file.tell(), lines
        self._counted = counted
        return sum(lines for _, lines in counted.values())

    def tail(self, count: int, holding: str = "") -> list[T]:
        """The last records, or the last that hold a text; oldest first."""
        return list(islice(self._decoded(self._backwards(holding.encode())), count))[::-1]

    def _decoded(self, lines: Iterator[bytes]) -> Iterator[T]:
        for line in lines:
            try:
                yield self._decoder.decode(line.removeprefix(BOM))
            except UNDECODABLE:
                self.unreadable += bool(line.strip())

    def _backwards(self, needle: bytes) -> Iterator[bytes]:
        with self._generations() as files:
            for file in files:
                if not os.fstat(file.fileno()).st_size:
                    continue
                with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                    end = len(content)
                    while end > 0 and (at := content.rfind(needle, 0, end)) >= 0:
                        start, stop = content.rfind(b"\n", 0, at) + 1, content.find(b"\n", at, end)
                        yield content[start : end if stop < 0 else stop]
                        end = start - 1

    @contextmanager
    def _generations(self) -> Iterator[list[BinaryIO]]:
        """Newest first. A rotation between the two opens shows one file twice, so inodes tell them apart."""
        with ExitStack() as stack:
            files: dict[int, BinaryIO] = {}
            for path in (self.path, self.older):
                with suppress(FileNotFoundError, NotADirectoryError, IsADirectoryError):
                    file = stack.enter_context(path.open("rb"))
                    files.setdefault(os.fstat(file.fileno()).st_ino, file)
            yield list(files.values())
