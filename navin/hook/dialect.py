"""What a host's module makes of an event, and the end of a transcript that it has not read yet."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator

from navin.calls.call import Call
from navin.calls.names import is_readable
from navin.calls.subjects import relative_to
from navin.generated.hosts.hooks import MAX_CATCH_UP_MB
from navin.hook.folder import Memory
from navin.lean import NamedTuple
from navin.lifecycle.disk import digest_text
from navin.transcripts.values import Record, mapping, text


class Seen(NamedTuple):
    own: list[Call]  # those that the event is about
    missed: list[Call]  # those in the transcript, of which some had no event
    was_compacted: bool = False


def remember_folder(memory: Memory, event: Record) -> None:
    """Only a readable name inside the project may be stored."""
    inside = relative_to(text(event.get("cwd")) or "", memory["root"])
    memory["cwd"] = inside if inside and (inside == "." or is_readable(inside)) else None


def recall_folder(memory: Memory) -> str | None:
    return f"{memory['root']}/{memory['cwd']}" if memory.get("cwd") else None


class Tail:
    def __init__(self, event: Record, memory: Memory) -> None:
        path = text(event.get("transcript_path")) or ""
        self._path = path if os.path.isfile(path) else None
        self._marks: dict[str, int] = memory.setdefault("read", {})
        self._name = digest_text(path)
        self.position = self._marks.get(self._name, 0)

    def header(self) -> Record:
        return next(self._from(0), ({}, 0))[0]

    def __iter__(self) -> Iterator[Record]:
        size = os.path.getsize(self._path) if self._path else 0
        start = self.position if self.position <= size else 0
        for record, end in self._from(max(start, size - MAX_CATCH_UP_MB * 2**20)):
            self.position = end
            yield record

    def mark(self) -> None:
        """The next hook reads on from here."""
        self._marks[self._name] = self.position

    def _from(self, position: int) -> Iterator[tuple[Record, int]]:
        """A last line that is still being written is no JSON yet, and is read again next time."""
        if self._path:
            with open(self._path, "rb") as file:
                file.seek(position)
                for line in file:
                    position += len(line)
                    try:
                        record = mapping(json.loads(line.decode(errors="replace")))
                    except (ValueError, RecursionError):
                        continue
                    yield record, position
