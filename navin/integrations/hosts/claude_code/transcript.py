"""Claude Code: JSON Lines with `tool_use` and `tool_result` blocks."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from navin.calls.call import Call, result_text
from navin.integrations.logs.values import Record, integer, mapping, mappings, text
from navin.storage.clock import timestamp

if TYPE_CHECKING:
    from navin.integrations.logs.source import Source


def recognises(record: Record) -> bool:
    return record.get("type") in ("user", "assistant", "progress") and (
        "message" in record or "data" in record
    )


def read(source: "Source") -> Iterator[Call]:
    return calls(source.records(), source.path.stem, lambda: source.line)


def calls(records: Iterable[Record], session: str, line: Callable[[], int] = int) -> Iterator[Call]:
    asked: dict[str, Call] = {}
    early: dict[str, tuple[Record, Record]] = {}  # a result's line can come before its call's
    cwd = root = None
    for record in records:
        if record.get("sessionId") != session:
            session = text(record.get("sessionId")) or text(record.get("session_id")) or session
        if record.get("cwd") != cwd:
            cwd = text(record.get("cwd")) or cwd
        root = root or cwd
        outer = record
        if record.get("type") == "progress":  # a subagent's line, nested
            record = mapping(mapping(record.get("data")).get("message"))
        if "message" not in record:
            continue
        for block in mappings(mapping(record["message"]).get("content")):
            if block.get("type") == "tool_use" and (id_ := text(block.get("id"))):
                ts = timestamp(record.get("timestamp"))
                asked[id_] = Call(
                    session,
                    str(block.get("name")),
                    block.get("input"),
                    ts=ts,
                    id=id_,
                    cwd=cwd,
                    root=root,
                    thread=text(outer.get("agentId") or mapping(outer.get("data")).get("agentId")) or "",
                    line=line(),
                )
            elif block.get("type") == "tool_result" and (id_ := text(block.get("tool_use_id"))):
                early[id_] = (block, record)
            else:
                continue
            if id_ in asked and id_ in early:
                yield _answered(asked.pop(id_), *early.pop(id_))


def _answered(call: Call, block: Record, record: Record) -> Call:
    return call._replace(
        result=result_text(block.get("content")),
        is_error=block.get("is_error") is True,
        ms=integer(mapping(record.get("toolUseResult")).get("durationMs")),
        refused="toolDenialKind" in record,
    )
