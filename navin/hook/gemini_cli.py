"""Gemini CLI's events. They have no call id, and leave out calls that were denied or invalid."""

import os

from navin.calls.call import Call, result_text
from navin.generated.hosts.hooks import REMEMBERED_ENTRIES
from navin.hook.dialect import Seen, Tail
from navin.hook.folder import Memory
from navin.lifecycle.disk import digest_text
from navin.transcripts import gemini_cli
from navin.transcripts.values import Record, mapping, mappings

_SUMMARY = "<state_snapshot>"  # in the message that stands for a compacted conversation


def see(event: Record, memory: Memory, turn_is_over: bool) -> Seen:
    session, tail = str(event.get("session_id")), Tail(event, memory)
    if (header := tail.header()) and "projectHash" not in header:  # an import names it after its file too
        session = os.path.splitext(os.path.basename(event["transcript_path"]))[0]
    read, missed, was_compacted = memory.setdefault("entries", {}), [], False

    def is_new(mark: object) -> bool:
        """The transcript repeats its entries."""
        return _count(read, digest_text(str(mark))[:10]) == 1

    for record in tail:
        for entry in gemini_cli.ended(record):
            if is_new(entry.get("id")):
                missed.append(_numbered(gemini_cli.call_of(session, entry), memory.setdefault("logged", {})))
        for message in gemini_cli.messages(record):
            said = _words(message.get("content")) if message.get("type") == "user" else ""
            was_compacted |= _SUMMARY in said and is_new(said)
    tail.mark()
    if event.get("hook_event_name") != "AfterTool":
        return Seen([], missed, was_compacted)

    response = mapping(event.get("tool_response"))
    error = mapping(response.get("error")).get("message")
    answer = {"error": error} if error else {"output": _words(response.get("llmContent"))}
    entry = {
        "name": event.get("tool_name"),
        "args": event.get("tool_input"),
        "status": "success",
        "result": [{"functionResponse": {"response": answer}}],
    }
    return Seen(
        [_numbered(gemini_cli.call_of(session, entry), memory.setdefault("heard", {}))], missed, was_compacted
    )


def _numbered(call: Call, counts: dict[str, int]) -> Call:
    """Events and the transcript are counted apart. Where events fall behind, the transcript supplies the row."""
    stem = gemini_cli.content_id(call)
    return call._replace(id=f"{stem}/{_count(counts, stem)}")


def _count(counts: dict[str, int], key: str) -> int:
    """Counts one more, and forgets what was longest not seen."""
    counts[key] = counts.pop(key, 0) + 1
    if len(counts) > REMEMBERED_ENTRIES:
        del counts[next(iter(counts))]
    return counts[key]


def _words(content: object) -> str:
    return "\n".join(str(part.get("text", "[part]")) for part in mappings(content)) or result_text(content)
