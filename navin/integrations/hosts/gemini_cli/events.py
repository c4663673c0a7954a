"""Gemini CLI's events. They have no call id, and leave out calls that were denied or invalid."""

import os

from navin.calls.call import Call, result_text
from navin.integrations.hosts.content_ids import is_new, numbered
from navin.integrations.hosts.events import Calls, Event, Tail
from navin.integrations.hosts.gemini_cli import transcript
from navin.runtime.memory import Memory
from navin.spec_support.hosts import Host
from navin.spec_support.patterns import lazy_pattern
from navin.transcripts.logs.values import Record, mapping, mappings

_SUMMARY = "<state_snapshot>"  # in the message that stands for a compacted conversation
_ECHOED_CONTEXT = lazy_pattern(r"(?s)\A(?:\s*<hook_context>.*?</hook_context>)+")


class HostEvent(Event):
    """An event of Gemini CLI. A compaction that the host started by itself shows only in the transcript."""

    def __init__(self, host: Host, fields: Record) -> None:
        super().__init__(host, fields)
        self.cause = fields.get("trigger")
        self.final_text = fields.get("prompt_response")
        self.prompt = self.prompt and _ECHOED_CONTEXT.sub("", self.prompt)
        self._response = mapping(fields.get("tool_response"))
        # It takes no context before a compaction, and drops the context of a result that has an error.
        self.reaches_model = self.moment != "start" and not self._response.get("error")

    def calls(self, memory: Memory) -> Calls:
        session = self.session
        tail = Tail(self.fields, memory)
        if (header := tail.header()) and "projectHash" not in header:  # an import names it after its file too
            session = os.path.splitext(os.path.basename(self.fields["transcript_path"]))[0]
        missed = []
        was_compacted = False
        for record in tail:
            for entry in transcript.ended(record):
                if is_new(entry.get("id"), memory):
                    missed.append(numbered(transcript.call_of(session, entry), memory, "logged"))
            for message in transcript.messages(record):
                said = _words(message.get("content")) if message.get("type") == "user" else ""
                if _SUMMARY in said and is_new(said, memory):
                    was_compacted = True
        tail.mark()
        own = [numbered(self._call(session), memory, "heard")] if self.moment == "call" else []
        return Calls(own, missed, was_compacted)

    def _call(self, session: str) -> Call:
        error = mapping(self._response.get("error")).get("message")
        answer = {"error": error} if error else {"output": _words(self._response.get("llmContent"))}
        entry = {
            "name": self.fields.get("tool_name"),
            "args": self.fields.get("tool_input"),
            "status": "success",
            "resultDisplay": self._response.get("returnDisplay"),
        }
        return transcript.call_of(session, entry | {"result": [{"functionResponse": {"response": answer}}]})


def _words(content: object) -> str:
    return "\n".join(str(part.get("text", "[part]")) for part in mappings(content)) or result_text(content)
