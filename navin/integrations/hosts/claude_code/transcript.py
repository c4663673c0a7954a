"""Claude Code: JSON Lines with `tool_use` and `tool_result` blocks."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from navin.calls.call import Call, result_text
from navin.generated.hosts.claude_code import FAILED_FETCH, STANDING_DENIALS, STOPPED_SEARCH
from navin.storage.clock import timestamp
from navin.transcripts.logs.values import Record, integer, mapping, mappings, text
from navin.transcripts.logs.watcher import Watcher

if TYPE_CHECKING:
    from navin.transcripts.logs.source import Source

_FIRST_ERROR_CODE = 400
_CALLS = ("tool_use", "server_tool_use")  # the model's server runs the second kind, such as the advisor


class _Asked(NamedTuple):
    """The block of a call that waits for its result, and where in the session it stood."""

    block: Record
    ts: str | None
    session: str
    cwd: str | None
    root: str | None
    thread: str
    line: int


def recognises(record: Record) -> bool:
    has_content = "message" in record or "data" in record
    return has_content and record.get("type") in ("user", "assistant", "progress")


def read(source: "Source") -> Iterator[Call]:
    return calls(source.records(), source.path.stem, source)


def calls(records: Iterable[Record], session: str, watcher: Watcher) -> Iterator[Call]:
    asked: dict[str, _Asked] = {}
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
            watcher.pass_over(record.get("type"))
            continue
        for block in mappings(mapping(record["message"]).get("content")):
            kind = block.get("type")
            if kind in _CALLS and (id_ := text(block.get("id"))):
                thread = text(outer.get("agentId") or mapping(outer.get("data")).get("agentId")) or ""
                ts = timestamp(record.get("timestamp"))
                asked[id_] = _Asked(block, ts, session, cwd, root, thread, watcher.line)
                if record is outer and not record.get("isSidechain"):
                    watcher.name_model(mapping(record["message"]).get("model"))
            elif kind == "tool_result" and (id_ := text(block.get("tool_use_id"))):
                early[id_] = (block, record)
            elif (id_ := text(block.get("tool_use_id"))) and id_ in asked:
                early[id_] = (_server_result(block), record)
            else:
                watcher.pass_over(kind)
                continue
            if id_ in asked and id_ in early:
                yield _answered(asked.pop(id_), *early.pop(id_))
    watcher.lack_results(asked)
    if early:
        watcher.unread("results whose calls are not in the log", len(early))


def _server_result(block: Record) -> Record:
    """A server tool's result in the shape of any other. It is often encrypted, and an error has only a code."""
    content = mapping(block.get("content"))
    if code := text(content.get("error_code")):
        return {"content": f"Error: {code}", "is_error": True}
    if "stdout" in content:
        return {"content": content, "is_error": bool(content.get("return_code"))}
    return {"content": [{"type": "text", **content}] if content else block.get("content")}


def _answered(asked: _Asked, block: Record, record: Record) -> Call:
    data = mapping(record.get("toolUseResult"))
    refused = "toolDenialKind" in record
    call = Call(
        asked.session,
        str(asked.block.get("name")),
        asked.block.get("input"),
        result_text(block.get("content")),
        block.get("is_error") is True,
        ms=integer(data.get("durationMs")),
        ts=asked.ts,
        id=asked.block["id"],
        cwd=asked.cwd,
        root=asked.root,
        refused=refused,
        thread=asked.thread,
        line=asked.line,
        denied=refused and str(record["toolDenialKind"]) in STANDING_DENIALS,
    )
    return with_true_status(call, data)


def with_true_status(call: Call, data: Record) -> Call:
    """Marks a failure that Claude Code reports as a success. A subagent's log has only the text, and an event only the
    data.
    """
    if call.is_error:
        return call
    if call.tool == "WebFetch":
        said = FAILED_FETCH.search(call.result)
        code = integer(data.get("code")) or (int(said["code"]) if said else 0)
        return call._replace(result=f"HTTP {code}", is_error=True) if code >= _FIRST_ERROR_CODE else call
    if call.tool not in ("Grep", "Glob"):
        return call
    said = STOPPED_SEARCH.search(call.result)
    has_matches = any(data.get(name) for name in ("filenames", "content", "numFiles", "numMatches"))
    if not said and (has_matches or not data.get("timedOut")):
        return call
    is_interrupted = bool(data.get("stoppedByMessage") or (said and said["interrupted"]))
    return call._replace(result="The search timed out.", is_error=True, refused=is_interrupted)
