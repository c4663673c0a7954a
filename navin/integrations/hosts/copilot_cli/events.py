"""Copilot CLI's events. They have no name and no call id, and leave out calls that were denied."""

import os

from navin.calls.call import Call, result_text
from navin.integrations.hosts.content_ids import is_new, numbered
from navin.integrations.hosts.copilot_cli import transcript
from navin.integrations.hosts.events import Calls, Event, Tail
from navin.runtime.memory import Memory
from navin.spec_support.hosts import Host
from navin.transcripts.logs.values import Record, json_object, mapping, text
from navin.transcripts.logs.watcher import Watcher

_NAMES = {  # by a field that only this event has
    "toolResult": "postToolUse",
    "toolName": "postToolUseFailure",
    "prompt": "userPromptSubmitted",
    "stopReason": "agentStop",
    "trigger": "preCompact",
}


class HostEvent(Event):
    """An event of Copilot CLI, whose name is told from the fields that it has."""

    def __init__(self, host: Host, fields: Record) -> None:
        session = text(fields.get("sessionId")) or ""
        folder = os.path.join(transcript.sessions_folder(), session)
        usual = {
            "hook_event_name": next((name for field, name in _NAMES.items() if field in fields), None),
            "session_id": session,
            "source": fields.get("trigger"),
            "transcript_path": os.path.join(folder, "events.jsonl"),
        }
        super().__init__(host, usual | fields)
        self.reaches_model = self.moment != "start"
        self.reaches_person = False
        # A subagent's events have an id of their own. Its calls are in its parent's transcript.
        if os.path.isdir(transcript.sessions_folder()) and not os.path.isdir(folder):
            self.moment = None

    def calls(self, memory: Memory) -> Calls:
        log = transcript.Log(self.session, Watcher())
        log.cwd = self.cwd
        tail = Tail(self.fields, memory)
        logged: list[Call] = []
        for record in tail:
            logged += log.take(record)
            if not (log.asked or log.running):
                tail.mark()
        own: list[Call] = []
        if self.moment == "call":
            own, settled = self._heard(log, memory)
            logged += settled
        else:
            logged += log.running.values()
        if self.moment == "prompt":  # the transcript is written late, but it has caught up by now
            tail.mark()
        return Calls(own, [numbered(call, memory, "logged") for call in logged if is_new(call.id, memory)])

    def reply(self, for_model: str, for_person: str) -> Record:
        return {"additionalContext": for_model} if for_model and self.reaches_model else {}

    def _heard(self, log: transcript.Log, memory: Memory) -> tuple[list[Call], list[Call]]:
        """The event's call unless it still runs, and the earlier command that it shows to have ended."""
        args = self.fields.get("toolArgs")
        result = mapping(self.fields.get("toolResult"))
        asked = Call(self.session, str(self.fields.get("toolName")), json_object(args) or args, cwd=self.cwd)
        said = result_text(result.get("textResultForLlm", self.fields.get("error")))
        kind = result.get("resultType")
        data = {"success": kind == "success", "error": {"code": kind}, "result": {"content": said}}
        id_ = numbered(asked, memory, "heard").id
        settled = log.ended(asked, data)
        own = [call._replace(id=id_) for call in settled if not call.id]
        earlier = [call for call in settled if call.id]
        return own, earlier
