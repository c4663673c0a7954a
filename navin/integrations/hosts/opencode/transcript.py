"""OpenCode: a call is one `tool` part of a message, in its database, in an export and in an event alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from navin.calls.call import Call, result_text
from navin.calls.request import tool_name
from navin.integrations.hosts.plugin_text import untagged
from navin.storage.clock import timestamp
from navin.transcripts.logs.values import Record, integer, mapping, mappings, text
from navin.transcripts.logs.watcher import Watcher

if TYPE_CHECKING:
    from navin.transcripts.logs.source import Source

_ENDED = ("completed", "error")
_INVALID = "invalid"  # stands in for a tool that does not exist, or whose arguments do not parse


def recognises_export(outline: Record) -> bool:
    return "messages" in outline and str(outline.get("info.id")).startswith("ses_")


def read_export(source: Source) -> Iterator[Call]:
    own = text(source.outline.get("info.id"))
    parent = text(source.outline.get("info.parentID"))
    cwd = text(source.outline.get("info.directory"))
    place = Call(str(parent or own), "", None, cwd=cwd, root=cwd, thread=str(own) if parent else "")
    for message in source.items("messages"):
        if not parent:
            source.name_model(mapping(message.get("info")).get("modelID"))
        yield from calls(mappings(message.get("parts")), place, source)


def calls(parts: Iterable[Record], place: Call, watcher: Watcher) -> Iterator[Call]:
    """`place` has the session and the folder."""
    for part in parts:
        if part.get("type") != "tool":
            watcher.pass_over(part.get("type"))
        elif mapping(part.get("state")).get("status") in _ENDED:
            yield call_of(part, place)
        else:
            watcher.lack_results([str(part.get("callID"))])


def call_of(part: Record, place: Call) -> Call:
    tool = str(part.get("tool"))
    state = mapping(part.get("state"))
    args = state.get("input")
    metadata = mapping(state.get("metadata"))
    times = mapping(state.get("time"))
    start = integer(times.get("start"))
    end = integer(times.get("end"))
    has_thrown = state.get("status") == "error"
    call = place._replace(
        tool=tool,
        args=args,
        result=untagged(result_text(state.get("error" if has_thrown else "output"))),
        is_error=has_thrown,
        ms=end - start if start and end else None,
        ts=timestamp(start),
        id=text(part.get("callID")),
        refused=metadata.get("interrupted") is True,
    )
    if tool == _INVALID:
        return call._replace(tool=str(mapping(args).get("tool")), args={}, is_error=True)
    if has_thrown or tool_name(tool) != "exec":
        return call
    # A command that was stopped has a null status.
    code = integer(metadata.get("exit"))
    return call._replace(
        exit_code=code, is_error="exit" in metadata and code is None, finished=code is not None
    )
