"""Recognises a log by its content, whatever its name."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from navin.calls.call import Call, timestamp
from navin.generated.calls.reading import SNIFF_LINES
from navin.transcripts import claude_code, codex, gemini_cli, mini_swe_agent, plain
from navin.transcripts.source import Record, Source, mapping, text

READABLE = (
    "navin reads Claude Code, Codex, Gemini CLI and mini-swe-agent logs, and the plain calls format: "
    'UTF-8 JSON Lines of {"session", "tool", "args", "result"}'
)


class Format(NamedTuple):
    name: str
    recognises: Callable[[Record], bool]
    read: Callable[[Source], Iterator[Call]]
    model_ids: bool = True  # its call ids are whatever the model's server chose


_DOCUMENTS = (
    Format("Gemini CLI", gemini_cli.recognises_document, gemini_cli.read_document),
    Format("mini-swe-agent", mini_swe_agent.recognises_document, mini_swe_agent.read_document),
)
_LINES = (
    Format("plain calls", plain.recognises, plain.read, model_ids=False),
    Format("Claude Code", claude_code.recognises, claude_code.read),
    Format("Codex", codex.recognises, codex.read),
    Format("Gemini CLI", gemini_cli.recognises, gemini_cli.read),
)


class Transcript(NamedTuple):
    path: Path
    format: Format
    started: str
    cwd: str | None


def recognise(path: Path) -> Transcript | None:
    source = Source(path)
    outline = source.outline()
    for known in _DOCUMENTS:
        if known.recognises(outline):
            return Transcript(path, known, timestamp(outline.get("startTime")) or "", None)
    for record in source.records(SNIFF_LINES):
        for known in _LINES:
            if known.recognises(record):
                started = timestamp(record.get("timestamp") or record.get("startTime") or record.get("ts"))
                cwd = text(record.get("cwd") or mapping(record.get("payload")).get("cwd"))
                return Transcript(path, known, started or "", cwd)
    return None
