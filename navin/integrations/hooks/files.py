"""What hooks keep under `.navin/world/` between events, and their log of errors."""

import json
import mmap
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile

from navin.generated.hooks.limits import KEPT_CONVERSATIONS, ROTATE_ERRORS_KB
from navin.generated.world.limits import OPEN_TURN_HOURS
from navin.runtime.memory import Memory
from navin.storage import disk, system
from navin.storage.clock import now
from navin.storage.layout import HOOK_ERRORS, HOOK_MEMORIES, IMPORTED, ROWS, keep_private, world_file


class HookFiles:
    """The files that hooks keep in one project: their memories and their log of errors."""

    def __init__(self, project: str) -> None:
        self.project = project
        self.errors = world_file(project, HOOK_ERRORS)
        self._memories = world_file(project, HOOK_MEMORIES)

    def is_ready(self) -> bool:
        """Whether the world model's folder is there, with no link that leads elsewhere."""
        world = world_file(self.project)
        folders = os.path.dirname(world), world, self._memories
        return os.path.isdir(world) and not any(map(os.path.islink, folders))

    @contextmanager
    def memory(self, name: str) -> Iterator[Memory]:
        """Lends a stored memory under its lock, and saves it afterwards. A damaged one starts empty."""
        if not self.is_ready():
            raise OSError(0, "a part of .navin/ is missing, or is a symbolic link")
        keep_private(self.project)
        os.makedirs(self._memories, exist_ok=True)
        with system.locked(os.path.join(self._memories, f"{name}.json")) as descriptor:
            before = os.read(descriptor, os.fstat(descriptor).st_size)
            if disk.is_newer(before):
                raise disk.NewerFormat(f"{name}.json")
            memory = _decoded(before)
            try:
                yield memory
            except (TypeError, ValueError, LookupError, AttributeError):
                os.ftruncate(descriptor, 0)  # if its content was the cause, the next hook is spared
                raise
            if (after := disk.json_line(memory)) != before:
                os.lseek(descriptor, 0, os.SEEK_SET)
                os.ftruncate(descriptor, os.write(descriptor, after))

    def recall_all(self) -> list[Memory]:
        """Every conversation's memory as it stands, without its lock, newest first."""
        return [_decoded(disk.read(path)) for path in self._conversations()]

    def recall_in_turn(self) -> list[Memory]:
        """The memories of the conversations in mid-turn. Old ones are left out: an interrupted turn reports no end."""
        since = time.time() - OPEN_TURN_HOURS * 3600
        try:
            recent = takewhile(lambda path: os.path.getmtime(path) > since, self._conversations())
            memories = [_locked_memory(path) for path in recent]
        except FileNotFoundError:
            return []
        return [memory for memory in memories if memory.get("in_turn")]

    def _conversations(self) -> list[str]:
        entries = [entry for entry in os.scandir(self._memories) if entry.name.startswith("chat-")]
        return [entry.path for entry in sorted(entries, key=lambda entry: -entry.stat().st_mtime)]

    def prune(self) -> None:
        with suppress(FileNotFoundError):  # another hook prunes too
            for path in self._conversations()[KEPT_CONVERSATIONS:]:
                os.unlink(path)

    def recorded_among(self, ids: set[str], search_call_log: bool) -> set[str]:
        """Which of these row ids an import has added or, with `search_call_log`, the call log holds."""
        found: set[str] = set()
        if not ids:
            return found
        names = [IMPORTED, ROWS] if search_call_log else [IMPORTED]
        for name in names:
            log = world_file(self.project, name)
            for path in (log, disk.older(log)):
                with suppress(FileNotFoundError, ValueError), disk.open_regular(path) as file:
                    content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                    found.update(_among(ids - found, content))
        return found

    def note_error(self, host: str, error: BaseException) -> None:
        """Logs an error's kind and place. A message may quote a call, so only the system's and navin's own are kept."""
        trace = error.__traceback__
        while trace and trace.tb_next:
            trace = trace.tb_next
        place = f"{os.path.basename(trace.tb_frame.f_code.co_filename)}:{trace.tb_lineno}" if trace else ""
        reason = getattr(error, "strerror", None) or "; ".join(getattr(error, "reasons", []))
        kind = type(error).__name__
        line = {"ts": now(), "host": host, "error": kind, "place": place, "reason": reason[:300]}
        with suppress(OSError):
            if self.is_ready():
                keep_private(self.project)
                lock = world_file(self.project, "errors.lock")
                disk.append(self.errors, disk.json_line(line), ROTATE_ERRORS_KB * 1024, lock)


def _among(ids: set[str], content: mmap.mmap) -> set[str]:
    """The ids that stand in a log. It is read once, however many they are."""
    if len(ids) == 1:
        return {id_ for id_ in ids if content.rfind(id_.encode()) >= 0}
    return ids.intersection(found[1].decode() for found in re.finditer(rb'"([0-9a-f]{16})"', content))


def _locked_memory(path: str) -> Memory:
    with system.locked(path, shared=True):
        return _decoded(disk.read(path))


def _decoded(content: bytes) -> Memory:
    try:
        memory = json.loads(content)
    except (ValueError, RecursionError):
        return {}
    if not isinstance(memory, dict):
        return {}
    version = memory.pop("v", None)
    return memory if version == disk.FORMAT_VERSION else {}
