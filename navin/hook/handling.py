"""What one event does. The role `log` only writes rows, so a host need not wait for it; `say` only steers."""

from __future__ import annotations

import os
from functools import cached_property
from importlib import import_module

from navin.calls.call import Call, now, result_text
from navin.calls.subjects import root_of
from navin.generated.hosts.hooks import FORGETTING, HOST_EVENTS, MACHINE_PROMPT, MOMENTS, REMEMBERED_CALLS
from navin.hook.dialect import Seen
from navin.hook.folder import Folder, Memory
from navin.lean import TYPE_CHECKING
from navin.lifecycle.disk import signature
from navin.transcripts.values import Record, mapping, text
from navin.world.features import Context, Describer

if TYPE_CHECKING:
    from navin.hook.learners import Learners


class Handler:
    def __init__(self, folder: Folder, host: str, role: str, event: Record) -> None:
        self.folder, self.host, self.role, self.event = folder, host, role, event
        self.name = str(event.get("hook_event_name"))

    def handle(self) -> Record:
        event = self.event
        if self.name not in HOST_EVENTS[self.host] or not text(event.get("session_id")):
            return {}
        moment, prompt = MOMENTS[self.name], result_text(event.get("prompt"))
        forgets = moment == "start" and str(event.get("source") or event.get("trigger")) in FORGETTING
        if MACHINE_PROMPT.search(prompt) or (moment == "start" and not forgets) or not self._brief["enabled"]:
            return {}

        conversation = self._describer.hash(f"{event['session_id']}/{event.get('agent_id')}")
        with self.folder.memory(f"chat-{conversation}") as memory:
            seen = self._see(memory, moment != "call") if moment != "start" else Seen([], [])
            if forgets or seen.was_compacted:
                memory.pop("said", None)
                mapping(memory.get("steering")).pop("text", None)
            memory |= {"host": self.host, "event": self.name, "ts": now()}
            said = self._say(moment, memory, seen)
        reply: Record = (
            {"hookSpecificOutput": {"hookEventName": self.name, "additionalContext": said}} if said else {}
        )
        if moment == "prompt" and (notices := self._learners.notices()):
            reply["systemMessage"] = notices
        return reply

    def probe(self) -> Record:
        """For `doctor`: all that a call needs, and no row."""
        is_on = self._brief["enabled"]
        row = Describer(b"").answered(Call("", "bash", {"command": "true"}))
        if is_on:
            with self.folder.memory("probe") as memory:
                memory["ts"] = now()
            self.folder.append([])
        return {"navin": bool(row and self._learners)}

    @cached_property
    def _learners(self) -> Learners:
        from navin.hook.learners import Learners  # the whole of navin, at ten times the cost of the rest

        return Learners(self.folder, self.host)

    @cached_property
    def _describer(self) -> Describer:
        return Describer(self.folder.salt())

    @cached_property
    def _brief(self) -> Memory:
        """What a call needs of the flags and the gate. It is worked out again when one of their files changes."""
        if not self.folder.is_own() and not self._learners.prepare():
            return {"enabled": False}
        with self.folder.memory("brief") as brief:
            watched = brief.get("watched")
            if not watched or any(
                list(signature(os.path.join(self.folder.project, name)) or ()) != was
                for name, was in watched.items()
            ):
                brief |= self._learners.brief()
        return brief

    def _see(self, memory: Memory, turn_is_over: bool) -> Seen:
        is_new = "read" not in memory
        root = memory.setdefault("root", root_of(self.folder.project, text(self.event.get("cwd"))))
        dialect = import_module(f"navin.hook.{self.host.replace('-', '_')}")
        logs = self.role != "say"
        found: Seen = dialect.see(
            self.event, memory if logs else memory | {"read": dict(memory.get("read", {}))}, turn_is_over
        )
        own, missed = ([call._replace(root=root) for call in calls] for calls in (found.own, found.missed))
        if logs:
            self._log(memory, own, missed, is_new)
        return found._replace(own=own)

    def _log(self, memory: Memory, own: list[Call], missed: list[Call], is_new: bool) -> None:
        row_id, known = self._describer.row_id, memory.get("known", [])
        calls = {row_id(call): call for call in (*missed, *own)}
        fresh = calls.keys() - known
        fresh -= self.folder.holding(fresh & set(map(row_id, missed)), in_journal=is_new)
        context = Context(memory["context"]) if "context" in memory else Context()
        rows = [
            row
            for id_, call in calls.items()
            if id_ in fresh and (row := self._describer.answered(call, context))
        ]
        if rows and self._brief["log"]:
            self.folder.append(rows)
        memory |= {
            "known": [*known, *sorted(calls.keys() - known)][-REMEMBERED_CALLS:],
            "context": context.stored(),
        }
        if any(subject in self._brief["warnings"] for row in rows for subject in row["needs"]):
            self._learners.score(rows)

    def _say(self, moment: str, memory: Memory, seen: Seen) -> str:
        event = self.event
        if moment == "stop":
            self.folder.prune()
            self._learners.end_turn(
                memory, event.get("last_assistant_message") or event.get("prompt_response")
            )
        elif moment == "prompt":
            return self._learners.begin_turn(memory, result_text(event.get("prompt")))
        elif moment == "start":
            return self._learners.remind(memory) if self.name == "SessionStart" else ""
        elif self.role != "log" and self._brief["says"] and seen.own:
            said = self._learners.after_calls(memory, seen.own, self._describer.hash)
            # Gemini CLI drops the context of a result that has an error.
            return (
                "" if self.host == "gemini-cli" and mapping(event.get("tool_response")).get("error") else said
            )
        return ""
