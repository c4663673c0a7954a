"""Recognises a log by its content, whatever its name."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from navin.calls.call import Call, timestamp
from navin.calls.episode import Episode
from navin.generated.calls.reading import SNIFF_LINES
from navin.transcripts import (
    claude_code,
    codex,
    gemini_cli,
    inspect_ai,
    mini_swe_agent,
    open_telemetry,
    plain,
    swe_bench,
    tau,
)
from navin.transcripts.source import Source
from navin.transcripts.values import Record, mapping, text

EVAL_LOGS = (
    "tau-bench, tau2-bench, Inspect AI, mini-swe-agent with its SWE-bench reports, and plain episodes: "
    'UTF-8 JSON Lines of {"case", "reward", "messages"}'
)
READABLE = (
    "navin reads Claude Code, Codex and Gemini CLI logs, OpenTelemetry GenAI spans, and the plain calls format: "
    f'UTF-8 JSON Lines of {{"session", "tool", "args", "result"}}; also the eval logs of {EVAL_LOGS}'
)


class Format(NamedTuple):
    name: str
    read: Callable[[Source], Iterator[Call]]
    episodes: Callable[[Source], Iterator[Episode]] | None = None  # only an eval log has them
    model_ids: bool = True  # its call ids are whatever the model's server chose
    content_id: Callable[[Call], str] | None = None  # for a host whose hooks get no id


def _eval_log(name: str, episodes: Callable[[Source], Iterator[Episode]]) -> Format:
    def read(source: Source) -> Iterator[Call]:
        return (call for episode in episodes(source) for call in episode.calls())

    return Format(name, read, episodes, model_ids=False)


MINI_SWE_AGENT = Format("mini-swe-agent", mini_swe_agent.read_document, mini_swe_agent.episodes)
REPORT = Format("SWE-bench report", lambda source: iter(()))

_SPANS = Format("OpenTelemetry", open_telemetry.read, model_ids=False)
_ARCHIVE = _eval_log("Inspect AI", inspect_ai.read_archive)
_DOCUMENTS: dict[Callable[[Record], bool], Format] = {
    gemini_cli.recognises_document: Format(
        "Gemini CLI", gemini_cli.read_document, content_id=gemini_cli.content_id
    ),
    mini_swe_agent.recognises_document: MINI_SWE_AGENT,
    open_telemetry.recognises: _SPANS,
    tau.recognises_simulations: _eval_log("tau2-bench", tau.simulations),
    inspect_ai.recognises_document: _eval_log("Inspect AI", inspect_ai.read_document),
}
_RECORDS: dict[Callable[[Record], bool], Format] = {
    open_telemetry.recognises: _SPANS,
    plain.recognises: Format("plain calls", plain.read, model_ids=False),
    plain.recognises_episode: _eval_log("plain episodes", plain.episodes),
    tau.recognises: _eval_log("tau-bench", tau.episodes),
    claude_code.recognises: Format("Claude Code", claude_code.read),
    codex.recognises: Format("Codex", codex.read),
    gemini_cli.recognises: Format("Gemini CLI", gemini_cli.read, content_id=gemini_cli.content_id),
}


class Transcript(NamedTuple):
    path: Path
    format: Format
    started: str = ""
    cwd: str | None = None
    is_array: bool = False  # its records are one JSON array, and not lines


def recognise(path: Path) -> Transcript | None:
    if inspect_ai.recognises_archive(path):
        return Transcript(path, _ARCHIVE)
    outline = Source(path).outline
    for recognises, known in _DOCUMENTS.items():
        if recognises(outline):
            return Transcript(path, known, timestamp(outline.get("startTime")) or "")
    is_array = outline == {"": []}
    found = (is_array and _by_records(Source(path, is_array=True))) or _by_records(Source(path))
    return found or (Transcript(path, REPORT) if swe_bench.recognises(outline) else None)


def _by_records(source: Source) -> Transcript | None:
    for record in source.records(SNIFF_LINES):
        for recognises, known in _RECORDS.items():
            if recognises(record):
                started = timestamp(record.get("timestamp") or record.get("startTime") or record.get("ts"))
                cwd = text(record.get("cwd") or mapping(record.get("payload")).get("cwd"))
                return Transcript(source.path, known, started or "", cwd, source.is_array)
    return None
