"""pi: JSON Lines of messages. An assistant's has `toolCall` blocks, and each result is a message of its own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from navin.calls.call import Call, result_text
from navin.calls.request import tool_name
from navin.generated.hosts.pi import EXIT_FOOTER
from navin.integrations.hosts.plugin_text import untagged
from navin.storage.clock import timestamp
from navin.transcripts.logs.values import UNRECORDED, Record, integer, mapping, mappings, text
from navin.transcripts.logs.watcher import Watcher

if TYPE_CHECKING:
    from navin.transcripts.logs.source import Source


def recognises(record: Record) -> bool:
    is_header = record.get("type") == "session" and "cwd" in record and "id" in record
    return is_header or mapping(record.get("message")).get("role") == "toolResult"


def read(source: Source) -> Iterator[Call]:
    return calls(source.records(), Call(source.path.stem.rpartition("_")[2], "", None), source)


def calls(records: Iterable[Record], place: Call, watcher: Watcher) -> Iterator[Call]:
    """`place` has the session and the folder, until a header gives them."""
    asked: dict[str, Call] = {}
    for record in records:
        message = mapping(record.get("message"))
        if record.get("type") == "session":
            cwd = text(record.get("cwd"))
            place = place._replace(session=text(record.get("id")) or place.session, cwd=cwd, root=cwd)
        elif not message:
            watcher.pass_over(record.get("type"))
        elif (id_ := text(message.get("toolCallId"))) in asked:
            call = asked.pop(str(id_))
            yield from _nested(call, mapping(message.get("nestedCalls")), watcher)
            yield _answered(call, message.get("content"), message.get("isError") is True, message)
        elif id_:
            watcher.unread("a result whose call is not in the log")
        for block in mappings(message.get("content")):
            if block.get("type") == "toolCall":
                watcher.name_model(message.get("model"))
                asked[str(block.get("id"))] = _asked(place, block)._replace(
                    ts=timestamp(record.get("timestamp")), line=watcher.line
                )
            else:
                watcher.pass_over(block.get("type"))
    watcher.lack_results(asked)


def _asked(place: Call, block: Record) -> Call:
    return place._replace(tool=str(block.get("name")), args=block.get("arguments"), id=text(block.get("id")))


def _nested(script: Call, nested: Record, watcher: Watcher) -> Iterator[Call]:
    """The calls that a script made. Their errors are kept, but not their output."""
    for inner in mappings(nested.get("calls")):
        if inner.get("status") == "unfinished":
            watcher.lack_results([str(inner.get("id"))])
        elif "arguments" not in inner:
            watcher.unread("a script's call whose arguments were too long to keep")
        else:
            failed = inner.get("status") == "error"
            yield _answered(_asked(script, inner), inner.get("error", UNRECORDED), failed, inner)
    if nested.get("complete") is False:
        watcher.unread("a script whose calls were not all kept")


def _answered(call: Call, content: object, failed: bool, timed: Record) -> Call:
    said = untagged(result_text(content) if content else "")
    call = call._replace(result=said, is_error=failed, ms=integer(timed.get("durationMs")))
    output, _, last = said.rpartition("\n")
    if failed and tool_name(call.tool) == "exec" and (footer := EXIT_FOOTER.search(last)):
        return call._replace(result=output, exit_code=int(footer["code"]))
    return call
