"""Gemini CLI: one JSON document in older versions, JSON Lines with repeated entries in newer ones."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from navin.calls.call import Call, result_text
from navin.calls.request import tool_name
from navin.integrations.logs.values import Record, mapping, mappings, text
from navin.spec_support.patterns import lazy_pattern
from navin.storage.clock import timestamp
from navin.storage.disk import digest_text, sha256

if TYPE_CHECKING:
    from navin.integrations.logs.source import Source

_FINAL = ("success", "error", "cancelled")
_WRAPPING = lazy_pattern(r"</?untrusted_context>\n?")
_EXIT = lazy_pattern(r"^Exit Code: (-?\d{1,5})$", re.MULTILINE)
_OUTPUT = lazy_pattern(r"^(?:Output|Stdout): ", re.MULTILINE)
_FOOTER = lazy_pattern(
    r"^(?:(?:Error|Stderr): \((?:none|empty)\)|(?:Exit Code|Signal|Background PIDs|Process Group PGID): .*)$",
    re.MULTILINE,
)


def recognises(record: Record) -> bool:
    return "projectHash" in record or record.get("type") == "gemini"


def recognises_document(outline: Record) -> bool:
    return "projectHash" in outline and "messages" in outline


def read(source: Source) -> Iterator[Call]:
    return _calls(source, source.records(), {})


def read_document(source: Source) -> Iterator[Call]:
    return _calls(source, source.items("messages"), source.outline)


def project_hash(folder: str) -> str:
    return str(sha256(folder.encode(errors="replace")).hexdigest())


def _calls(source: Source, records: Iterable[Record], header: Record) -> Iterator[Call]:
    done: set[str] = set()
    root = None
    for record in records:
        header = header or (record if "projectHash" in record else {})
        # A subagent's file lies in a folder named after its parent's session.
        session = (
            source.path.parent.name if header.get("kind") == "subagent" else text(header.get("sessionId"))
        )
        for entry in ended(record):
            if (id_ := str(entry.get("id"))) not in done:
                done.add(id_)
                root = root or _root(mapping(entry.get("args")), header.get("projectHash"))
                yield call_of(session or source.path.stem, entry)._replace(root=root)


def messages(record: Record) -> list[Record]:
    return [record, *mappings(mapping(record.get("$set")).get("messages"))]


def ended(record: Record) -> list[Record]:
    entries = (entry for message in messages(record) for entry in mappings(message.get("toolCalls")))
    return [entry for entry in entries if entry.get("status") in _FINAL]


def content_id(call: Call) -> str:
    """Hooks get no id, so a call is known by its content, and by how many like it came before."""
    return digest_text(json.dumps([call.session, call.tool, call.args], sort_keys=True))


def _root(args: Record, wanted: object) -> str | None:
    """The log gives only the hash of the project's folder, which is enough to find it in a path."""
    for path in (value for name, value in args.items() if name.endswith("path") and text(value)):
        while path.strip("/"):
            if project_hash(path) == wanted:
                return str(path)
            path = posixpath.dirname(path)
    return None


def call_of(session: str, entry: Record) -> Call:
    part = next(iter(mappings(entry.get("result"))), {})
    response = mapping(mapping(part.get("functionResponse")).get("response"))
    output = result_text(response.get("error") or response.get("output"))
    output = _WRAPPING.sub("", output.partition("\n<hook_context>")[0])
    tool, code = str(entry.get("name")), None
    if tool_name(tool) == "exec" and (start := _OUTPUT.search(output)):
        code = int((_EXIT.findall(output) or ["0"])[-1])
        output = _FOOTER.sub("", output[start.end() :]).strip().removeprefix("(empty)")
    return Call(
        session,
        tool,
        entry.get("args"),
        output,
        is_error=entry["status"] != "success" or "error" in response,
        exit_code=code,
        ts=timestamp(entry.get("timestamp")),
        id=text(entry.get("id")),
        refused=entry["status"] == "cancelled",
    )
