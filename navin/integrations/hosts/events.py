"""An event as most hosts send it. Each host's folder overrides what differs, and says which calls it shows."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from navin.calls.call import Call, result_text
from navin.calls.names import is_readable
from navin.calls.subjects import relative_to
from navin.generated.hooks.limits import MAX_CATCH_UP_MB
from navin.runtime.memory import Memory
from navin.spec_support.hosts import Host
from navin.storage.disk import digest_text
from navin.transcripts.logs.values import Record, mapping, text


class Calls(NamedTuple):
    """The calls that a hook learns of at one event."""

    own: Sequence[Call] = ()  # those that the event is about
    missed: Sequence[Call] = ()  # those in the transcript, of which some had no event
    was_compacted: bool = False
    is_logged_later: bool = False  # its own calls get their rows from the transcript


class Event(ABC):
    """What a host sent to a hook, under the names that navin uses for every host."""

    def __init__(self, host: Host, fields: Record) -> None:
        self.host = host
        self.fields = fields
        self.name = str(fields.get("hook_event_name"))
        self.session = text(fields.get("session_id")) or ""
        self.cwd = text(fields.get("cwd"))
        self.conversation = f"{self.session}/{fields.get('agent_id')}"
        self.moment = host.events.get(self.name) if self.session else None  # None if navin ignores it
        self.cause = fields.get("source")  # of a start
        self.prompt = result_text(fields.get("prompt"))
        self.final_text = fields.get("last_assistant_message")
        self.reaches_model = True  # whether the host passes on what the hook says
        self.reaches_person = True

    @abstractmethod
    def calls(self, memory: Memory) -> Calls: ...

    def reply(self, for_model: str, for_person: str) -> Record:
        reply: Record = {}
        if for_model and self.reaches_model:
            reply["hookSpecificOutput"] = {"hookEventName": self.name, "additionalContext": for_model}
        if for_person:
            reply["systemMessage"] = for_person
        return reply

    def remember_folder(self, memory: Memory) -> None:
        """Only a readable name inside the project may be stored."""
        inside = relative_to(self.cwd or "", memory["root"])
        memory["cwd"] = inside if inside and (inside == "." or is_readable(inside)) else None


def recall_folder(memory: Memory) -> str | None:
    return f"{memory['root']}/{memory['cwd']}" if memory.get("cwd") else None


class Tail:
    """The end of the transcript that no hook has read yet."""

    def __init__(self, event: Record, memory: Memory) -> None:
        path = text(event.get("transcript_path")) or ""
        self._path = path if os.path.isfile(path) else None
        self._marks: dict[str, int] = memory.setdefault("read", {})
        self._name = digest_text(path)
        self.position = self._marks.get(self._name, 0)

    def header(self) -> Record:
        for record, _ in self._from(0):
            return record
        return {}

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
        if not self._path:
            return
        with open(self._path, "rb") as file:
            file.seek(position)
            for line in file:
                position += len(line)
                try:
                    record = mapping(json.loads(line.decode(errors="replace")))
                except (ValueError, RecursionError):
                    continue
                yield record, position
