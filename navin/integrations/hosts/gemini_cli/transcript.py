"""Gemini CLI: one JSON document in older versions, JSON Lines with repeated entries in newer ones."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import TYPE_CHECKING

from navin.calls.call import Call, result_text
from navin.calls.request import tool_name
from navin.spec_support.patterns import lazy_pattern
from navin.storage.clock import timestamp
from navin.transcripts.logs.values import Record, mapping, mappings, text

if TYPE_CHECKING:
    from navin.transcripts.logs.source import Source

_FINAL = ("success", "error", "cancelled")
_WRAPPING = lazy_pattern(r"</?untrusted_context>\n?")
_OUTPUT = lazy_pattern(r"^(?:Output|Stdout): ", re.MULTILINE)
_FOOTER = ("Stderr", "Error", "Exit Code", "Signal", "Background PIDs", "Process Group PGID")  # in this order
_NOTHING = ("(none)", "(empty)")
_NUMBER = lazy_pattern(r"\A-?\d{1,5}\Z")
_KILLED = 128  # a shell adds the signal's number to this


def recognises(record: Record) -> bool:
    return "projectHash" in record or record.get("type") == "gemini"


def recognises_document(outline: Record) -> bool:
    return "projectHash" in outline and "messages" in outline


def read(source: Source) -> Iterator[Call]:
    return _calls(source, source.records(), {})


def read_document(source: Source) -> Iterator[Call]:
    return _calls(source, source.items("messages"), source.outline)


def project_hash(folder: str) -> str:
    return sha256(folder.encode(errors="replace")).hexdigest()


def _calls(source: Source, records: Iterable[Record], header: Record) -> Iterator[Call]:
    done: set[str] = set()
    asked: set[str] = set()
    root = None
    for record in records:
        if not header and "projectHash" in record:
            header = record
        # A subagent's file lies in a folder named after its parent's session.
        is_subagent = header.get("kind") == "subagent"
        session = source.path.parent.name if is_subagent else text(header.get("sessionId"))
        if not is_subagent:
            source.name_model(messages(record)[-1].get("model"))
        source.pass_over(record.get("type"))
        asked.update(str(entry.get("id")) for entry in _entries(record))
        for entry in ended(record):
            if (id_ := str(entry.get("id"))) not in done:
                done.add(id_)
                root = root or _root(mapping(entry.get("args")), header.get("projectHash"))
                yield call_of(session or source.path.stem, entry)._replace(root=root)
    source.lack_results(asked - done)


def messages(record: Record) -> list[Record]:
    return [record, *mappings(mapping(record.get("$set")).get("messages"))]


def _entries(record: Record) -> list[Record]:
    return [entry for message in messages(record) for entry in mappings(message.get("toolCalls"))]


def ended(record: Record) -> list[Record]:
    return [entry for entry in _entries(record) if entry.get("status") in _FINAL]


def _root(args: Record, wanted: object) -> str | None:
    """The log gives only the hash of the project's folder, which is enough to find it in a path."""
    for path in (value for name, value in args.items() if name.endswith("path") and text(value)):
        while path:
            if project_hash(path) == wanted:
                return str(path)
            path = path[: max(path.rfind("/"), path.rfind("\\"), 0)]
    return None


def call_of(session: str, entry: Record) -> Call:
    part = next(iter(mappings(entry.get("result"))), {})
    response = mapping(mapping(part.get("functionResponse")).get("response"))
    output = result_text(response.get("error") or response.get("output"))
    output = _WRAPPING.sub("", output.partition("\n<hook_context>")[0])
    tool = str(entry.get("name"))
    code = None
    if tool_name(tool) == "exec" and (start := _OUTPUT.search(output)):
        output, code = _output_and_status(
            output[start.end() :].rstrip(), text(entry.get("resultDisplay")) or ""
        )
    return Call(
        session,
        tool,
        entry.get("args"),
        output,
        is_error=entry.get("status") != "success" or "error" in response,
        exit_code=code,
        ts=timestamp(entry.get("timestamp")),
        id=text(entry.get("id")),
        refused=entry.get("status") == "cancelled",
    )


def _output_and_status(said: str, shown: str) -> tuple[str, int]:
    """Takes the footer off a command's result.

    What the person was shown is output, even where it looks like a footer.
    """
    own = len(shown.rstrip()) if said.startswith(shown.rstrip()) else 0
    footer = {}
    for name in reversed(_FOOTER):
        rest, _, last = said.rpartition("\n")
        value = last.removeprefix(f"{name}: ")
        if rest and len(rest) >= own and value != last and (value in _NOTHING or name in _FOOTER[2:]):
            said = rest
            footer[name] = value
    code = footer.get("Exit Code", "(none)")
    signal = footer.get("Signal", "(none)")
    status = int(code) if _NUMBER.search(code) else 0
    if not status and signal not in (*_NOTHING, "0"):
        status = _KILLED + (int(signal) if _NUMBER.search(signal) else 0)
    return said.strip().removeprefix("(empty)"), status
