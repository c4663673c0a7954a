"""Gemini CLI: one JSON document in older versions, JSON Lines with repeated entries in newer ones."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from navin.calls.call import Call, result_text, timestamp
from navin.calls.request import tool_name
from navin.transcripts.source import Record, Source, mapping, mappings, text

_FINAL = ("success", "error", "cancelled")
_WRAPPING = re.compile(r"</?untrusted_context>\n?")
_EXIT = re.compile(r"^Exit Code: (-?\d{1,5})$", re.MULTILINE)
_OUTPUT = re.compile(r"^(?:Output|Stdout): ", re.MULTILINE)
_FOOTER = re.compile(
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
    return hashlib.sha256(folder.encode(errors="replace")).hexdigest()


def _calls(source: Source, records: Iterable[Record], header: Record) -> Iterator[Call]:
    done: set[str] = set()
    root = None
    for record in records:
        header = header or (record if "projectHash" in record else {})
        # A subagent's file lies in a folder named after its parent's session.
        session = (
            source.path.parent.name if header.get("kind") == "subagent" else text(header.get("sessionId"))
        )
        for message in (record, *mappings(mapping(record.get("$set")).get("messages"))):
            for entry in mappings(message.get("toolCalls")):
                id_ = str(entry.get("id"))
                if entry.get("status") in _FINAL and id_ not in done:
                    done.add(id_)
                    root = root or _root(mapping(entry.get("args")), header.get("projectHash"))
                    yield _call(session or source.path.stem, entry)._replace(root=root)


def _root(args: Record, wanted: object) -> str | None:
    """The log gives only the hash of the project's folder, which is enough to find it in a path."""
    paths = (PurePosixPath(value) for name, value in args.items() if name.endswith("path") and text(value))
    return next(
        (str(up) for path in paths for up in (path, *path.parents) if project_hash(str(up)) == wanted), None
    )


def _call(session: str, entry: Record) -> Call:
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
