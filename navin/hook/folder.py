"""The files that a hook touches under `.navin/world/`."""

from __future__ import annotations

import json
import mmap
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from navin.calls.call import now
from navin.generated.hosts.hooks import KEPT_CONVERSATIONS, ROTATE_ERRORS_KB
from navin.generated.lifecycle.storage import ROTATE_ROWS_MB
from navin.lean import Any
from navin.lifecycle import disk

Memory = dict[str, Any]

ERRORS = "hook-errors.jsonl"

_VERSION = {"v": disk.FORMAT_VERSION}
_ROWS = "trajectories.jsonl"


class Folder:
    def __init__(self, project: str) -> None:
        self.project = project
        self._home = os.path.join(project, disk.HOME)
        self.world = os.path.join(self._home, "world")
        self.memories = self.path("hooks")

    def path(self, name: str) -> str:
        return os.path.join(self.world, name)

    def is_own(self) -> bool:
        """It is there, and no link leads elsewhere."""
        return os.path.isdir(self.world) and not any(
            map(os.path.islink, (self._home, self.world, self.memories))
        )

    def salt(self) -> bytes:
        return disk.read(self.path("salt")).strip()

    @contextmanager
    def memory(self, name: str) -> Iterator[Memory]:
        """What hooks keep between events, under a lock. It can be lost: a damaged one starts empty."""
        if not self.is_own():
            raise OSError(0, "a part of .navin/ is missing, or is a symbolic link")
        os.makedirs(self.memories, exist_ok=True)
        with disk.locked(os.path.join(self.memories, f"{name}.json")) as descriptor:
            before = os.pread(descriptor, os.fstat(descriptor).st_size, 0)
            if disk.is_newer(before):
                raise disk.NewerFormat(f"{name}.json")
            memory = _decoded(before)
            try:
                yield memory
            except (TypeError, ValueError, LookupError, AttributeError):
                os.ftruncate(descriptor, 0)  # if its content was the cause, the next hook is spared
                raise
            if (after := _encoded(memory)) != before:
                os.ftruncate(descriptor, os.pwrite(descriptor, after, 0))

    def conversations(self) -> list[str]:
        """Newest first."""
        entries = [entry for entry in os.scandir(self.memories) if entry.name.startswith("chat-")]
        return [entry.path for entry in sorted(entries, key=lambda entry: -entry.stat().st_mtime)]

    def prune(self) -> None:
        with suppress(FileNotFoundError):  # another hook prunes too
            for path in self.conversations()[KEPT_CONVERSATIONS:]:
                os.unlink(path)

    def append(self, rows: Sequence[Memory]) -> None:
        sparse = ({name: value for name, value in row.items() if value or name == "ms"} for row in rows)
        disk.append(
            self.path(_ROWS),
            b"".join(map(_encoded, sparse)),
            ROTATE_ROWS_MB * 2**20,
            self.path("append.lock"),
        )

    def holding(self, ids: set[str], in_journal: bool) -> set[str]:
        """Those of some rows' ids that an import added, or that stand anywhere in the journal."""
        found: set[str] = set()
        for log in map(self.path, ["imported.jsonl", _ROWS][: 1 + in_journal] if ids else []):
            for path in (log, disk.older(log)):
                with suppress(FileNotFoundError, ValueError), disk.open_regular(path) as file:
                    content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                    found.update(_among(ids - found, content))
        return found

    def note_error(self, host: str, error: BaseException) -> None:
        """Its kind and place. Its message may quote a call, so only the system's and navin's own are kept."""
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        place = f"{os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno}" if trace else ""
        reason = getattr(error, "strerror", None) or "; ".join(getattr(error, "reasons", []))
        line = {
            "ts": now(),
            "host": host,
            "error": type(error).__name__,
            "place": place,
            "reason": reason[:300],
        }
        with suppress(OSError):
            if self.is_own():
                disk.append(
                    self.path(ERRORS), _encoded(line), ROTATE_ERRORS_KB * 1024, self.path("errors.lock")
                )


def _among(ids: set[str], content: mmap.mmap) -> set[str]:
    """One pass, however many there are."""
    if len(ids) == 1:
        return {id_ for id_ in ids if content.rfind(id_.encode()) >= 0}
    return ids.intersection(found[1].decode() for found in re.finditer(rb'"([0-9a-f]{16})"', content))


def _encoded(record: Memory) -> bytes:
    return json.dumps(_VERSION | record, separators=(",", ":")).encode() + b"\n"


def _decoded(content: bytes) -> Memory:
    with suppress(ValueError, RecursionError):
        if isinstance(memory := json.loads(content), dict) and memory.pop("v", None) == _VERSION["v"]:
            return memory
    return {}


def recall(path: str) -> Memory:
    """A memory as it stands, without its lock."""
    return _decoded(disk.read(path))
