"""Claude Code's events. Each call that ran has an event of its own; one that was refused shows only in its batch."""

from navin.calls.call import Call, result_text
from navin.generated.calls.answers import HOST_DENIAL, MAX_END_CHARS
from navin.hook import dialect
from navin.hook.dialect import Seen
from navin.hook.folder import Memory
from navin.transcripts.values import Record, first_use, integer, mapping, mappings, text

_NEVER_RAN = "<tool_use_error>"
_TIMED_OUT = "Command did not complete within its own timeout and was moved to the background."
_IN_BACKGROUND = "Command running in background with ID"


def see(event: Record, memory: Memory, turn_is_over: bool) -> Seen:
    cwd = _folder_before(event, memory)
    if turn_is_over:
        return Seen([], _missed(event, memory))

    def call(asked: Record, result: str, is_error: bool) -> Call:
        tool, id_ = str(asked.get("tool_name")), text(asked.get("tool_use_id"))
        ms = integer(asked.get("duration_ms"))
        return first_use(
            Call(
                str(event.get("session_id")),
                tool,
                asked.get("tool_input"),
                result,
                is_error,
                ms=ms,
                id=id_,
                cwd=cwd,
            )
        )

    match event.get("hook_event_name"):
        case "PostToolUse":
            return Seen([call(event, _as_the_model_saw(event.get("tool_response")), False)], [])
        case "PostToolUseFailure":
            failed = call(event, result_text(event.get("error")), True)
            return Seen([failed._replace(refused=event.get("is_interrupt") is True)], [])
    answers = (
        (asked, result_text(asked.get("tool_response"))) for asked in mappings(event.get("tool_calls"))
    )
    return Seen([call(asked, said, True) for asked, said in answers if _never_ran(said)], [])


def _missed(event: Record, memory: Memory) -> list[Call]:
    """Nobody waits for a call's hook, and a host that exits may end it. The transcript makes up for that."""
    from navin.transcripts.claude_code import calls

    tail = dialect.Tail(event, memory)
    missed = [first_use(call) for call in calls(tail, str(event.get("session_id"))) if not call.thread]
    tail.mark()
    return missed


def _never_ran(said: str) -> bool:
    return said.startswith(_NEVER_RAN) or bool(HOST_DENIAL.search(said[:MAX_END_CHARS]))


def _folder_before(event: Record, memory: Memory) -> str | None:
    """An event's `cwd` is the one after the call, which may have changed it."""
    before = dialect.recall_folder(memory)
    if event.get("hook_event_name") != "PostToolBatch":  # it may overtake the event of its own call
        dialect.remember_folder(memory, event)
    return before if before and event.get("tool_name") == "Bash" else text(event.get("cwd"))


def _as_the_model_saw(response: object) -> str:
    """The event has the tool's data, and the transcript its text. Enough of that text to give the same class."""
    match response:
        case {"timedOutAfterMs": int()}:
            return _TIMED_OUT
        case {"backgroundTaskId": str()}:
            return _IN_BACKGROUND
        case {"file": dict(file)}:
            return result_text(file.get("content", "[file]"))
        case {"filenames": list(names)}:
            return result_text(mapping(response).get("content")) or "\n".join(map(str, names))
        case {"result": str(page)}:
            return page
    return result_text(response)
