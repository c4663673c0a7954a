"""Claude Code's events. Each call that ran has an event of its own; one that was refused shows only in its batch."""

from navin.calls.call import Call, result_text
from navin.generated.calls.answers import HOST_DENIAL
from navin.generated.calls.excerpts import MAX_END_CHARS
from navin.generated.calls.tools import TOOL_NAMES
from navin.generated.hosts.claude_code import FOREIGN_FIELDS, MACHINE_PROMPT, OWN_FIELDS
from navin.integrations.hosts.claude_code import transcript
from navin.integrations.hosts.events import Calls, Event, Tail, recall_folder
from navin.runtime.memory import Memory
from navin.spec_support.hosts import Host
from navin.transcripts.logs.values import Record, first_use, integer, mapping, mappings, text
from navin.transcripts.logs.watcher import Watcher

_NEVER_RAN = "<tool_use_error>"
_TIMED_OUT = "Command did not complete within its own timeout and was moved to the background."
_IN_BACKGROUND = "Command running in background with ID"


class HostEvent(Event):
    """An event of Claude Code. Other agents run its hooks too, and their events are ignored."""

    def __init__(self, host: Host, fields: Record) -> None:
        super().__init__(host, fields)
        is_foreign = OWN_FIELDS.isdisjoint(fields) and not FOREIGN_FIELDS.isdisjoint(fields)
        if is_foreign or (self.prompt and MACHINE_PROMPT.search(self.prompt)):
            self.moment = None

    def calls(self, memory: Memory) -> Calls:
        fields = self.fields
        cwd = self._folder_before(memory)
        if self.moment != "call":
            return Calls(missed=self._missed(memory))

        def call(asked: Record, result: str, is_error: bool) -> Call:
            tool = str(asked.get("tool_name"))
            args = asked.get("tool_input")
            id_ = text(asked.get("tool_use_id"))
            ms = integer(asked.get("duration_ms"))
            return first_use(Call(self.session, tool, args, result, is_error, ms=ms, id=id_, cwd=cwd))

        if self.name == "PostToolUse":
            data = fields.get("tool_response")
            passed = call(fields, _as_the_model_saw(data), False)
            return Calls([transcript.with_true_status(passed, mapping(data))])
        if self.name == "PostToolUseFailure":
            failed = call(fields, result_text(fields.get("error")), True)
            return Calls([failed._replace(refused=fields.get("is_interrupt") is True)])
        batch = ((one, result_text(one.get("tool_response"))) for one in mappings(fields.get("tool_calls")))
        return Calls([call(asked, said, True) for asked, said in batch if _never_ran(said)])

    def _missed(self, memory: Memory) -> list[Call]:
        """Nobody waits for a call's hook, and a host that exits may end it. The transcript makes up for that."""
        tail = Tail(self.fields, memory)
        missed = [
            first_use(call) for call in transcript.calls(tail, self.session, Watcher()) if not call.thread
        ]
        tail.mark()
        return missed

    def _folder_before(self, memory: Memory) -> str | None:
        """An event's `cwd` is the one after the call, which may have changed it."""
        before = recall_folder(memory)
        if self.name != "PostToolBatch":  # it may overtake the event of its own call
            self.remember_folder(memory)
        is_shell = TOOL_NAMES.get(str(self.fields.get("tool_name")).lower()) == "exec"
        return before if before and is_shell else self.cwd


def _never_ran(said: str) -> bool:
    return said.startswith(_NEVER_RAN) or bool(HOST_DENIAL.search(said[:MAX_END_CHARS]))


def _as_the_model_saw(response: object) -> str:
    """From the tool's data in an event, enough of the text in the transcript to give the call the same class."""
    match response:
        case {"timedOutAfterMs": int()}:
            return _TIMED_OUT
        case {"backgroundTaskId": str()} | {"backgroundedByUser": True}:
            return _IN_BACKGROUND
        case {"file": dict(file)}:
            return result_text(file.get("content", "[file]"))
        case {"filenames": list(names)}:
            return result_text(mapping(response).get("content")) or "\n".join(map(str, names))
        case {"result": str(page)}:
            return page
    return result_text(response)
