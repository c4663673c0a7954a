"""Hands a host's event to the runtime.

The role `log` only records, so a host need not wait for it; `say` only speaks.
"""

from collections.abc import Sequence
from functools import cached_property

from navin.calls.call import Call
from navin.calls.hashing import Hasher, hasher_for
from navin.calls.subjects import root_of
from navin.generated.calls.classes import USELESS
from navin.generated.hooks.limits import REMEMBERED_CALLS, UNANSWERED_PROMPTS
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.summary import LazyProject
from navin.integrations.hosts.events import Calls, Event
from navin.runtime.memory import Memory, awaits_a_failure, forget_what_was_said
from navin.runtime.recording import Recorder, append_rows, salt_of
from navin.storage.clock import now
from navin.storage.repository import checkouts
from navin.transcripts.logs.values import Record


class Handler:
    """Records the calls that one event shows, and works out the hook's reply."""

    def __init__(self, files: HookFiles, role: str, event: Event, origin: str = "") -> None:
        """`origin` tells apart the hooks of one host that stand in different settings files."""
        self._files = files
        self._role = role
        self._event = event
        self._origin = origin
        self._project = LazyProject(files)
        self._recorder = Recorder(files.project, self._project)

    def handle(self) -> Record:
        event = self._event
        forgets = event.moment == "start" and event.cause in event.host.forgets_after
        if event.moment in (None, "start") and not forgets:
            return {}
        if not self._project.refresh().enabled:
            return {}
        with self._files.memory(f"chat-{self._hash(event.conversation)}") as memory:
            if not self._has_the_turn(memory):
                return {}
            calls = Calls() if forgets else self._calls(memory)
            if forgets or calls.was_compacted:
                forget_what_was_said(memory)
            memory |= {"host": event.host.name, "event": event.name, "ts": now()}
            if event.moment in ("prompt", "stop"):
                memory["in_turn"] = event.moment == "prompt"
            return event.reply(*self._speak(memory, calls.own))

    @cached_property
    def _hash(self) -> Hasher:
        return hasher_for(salt_of(self._files.project))

    def probe(self) -> Record:
        """Answers `doctor`: it goes through all that recording a call needs, but writes no row."""
        from navin.calls.features import Describer

        row = Describer(b"").answered(Call("", "bash", {"command": "true"}))
        if self._project.summary().enabled:
            with self._files.memory("probe") as memory:
                memory["ts"] = now()
            append_rows(self._files.project, [])
        return {"navin": bool(row and self._project.loaded)}

    def _has_the_turn(self, memory: Memory) -> bool:
        """A host runs a project's hooks and the person's own.

        The first to see a conversation keeps it while it answers.
        """
        if memory.setdefault("origin", self._origin) != self._origin:
            memory.setdefault("unanswered", 0)
            if self._event.moment == "prompt":
                memory["unanswered"] += 1
            if memory["unanswered"] <= UNANSWERED_PROMPTS:
                return False
        memory |= {"origin": self._origin, "unanswered": 0}
        return True

    def _calls(self, memory: Memory) -> Calls:
        is_new_conversation = "read" not in memory
        records = self._role != "say"
        if "root" not in memory:
            memory["root"] = root_of(checkouts(self._files.project), self._event.cwd)
        if records:
            found = self._event.calls(memory)
        else:  # the hook that records must still find the transcript unread
            found = self._event.calls(memory | {"read": dict(memory.get("read", {}))})
        own = [call._replace(root=memory["root"]) for call in found.own]
        missed = [call._replace(root=memory["root"]) for call in found.missed]
        if records:
            self._record(memory, [] if found.is_logged_later else own, missed, is_new_conversation)
        return found._replace(own=own)

    def _record(self, memory: Memory, own: list[Call], missed: list[Call], is_new_conversation: bool) -> None:
        """A call can come with its event, from the transcript and from an import, and gets one row."""
        row_id = self._hash.row_id
        known = memory.get("known", [])
        calls = {row_id(call.id): call for call in (*missed, *own)}
        fresh = calls.keys() - known
        memory["known"] = [*known, *sorted(fresh)][-REMEMBERED_CALLS:]
        from_transcript = fresh & {row_id(call.id) for call in missed}
        fresh -= self._files.recorded_among(from_transcript, search_call_log=is_new_conversation)
        if not fresh:
            return
        from navin.calls.features import Context  # and with it the whole catalogue

        context = Context(memory["context"]) if "context" in memory else Context()
        self._recorder.record([call for id_, call in calls.items() if id_ in fresh], context)
        memory["context"] = context.stored()

    def _speak(self, memory: Memory, calls: Sequence[Call]) -> tuple[str, str]:
        owes_a_warning = False
        if self._event.moment == "call":
            if self._role == "log" or not calls:
                return "", ""
            owes_a_warning = awaits_a_failure(memory) and any(map(self._was_useless, calls))
            if not (owes_a_warning or self._project.summary().speaks_after_calls):
                return "", ""
        elif self._event.moment == "start" and not self._event.reaches_model:
            return "", ""
        from navin.integrations.hooks.speaker import Speaker  # recording a call needs none of it

        return Speaker(self._files, self._project, self._event, self._hash).say(memory, calls, owes_a_warning)

    def _was_useless(self, call: Call) -> bool:
        row = self._recorder.describer().answered(call)
        return row is not None and row["cls"] in USELESS
