"""Recognises a log by its content, whatever its name."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from navin.calls.call import Call
from navin.calls.episode import Episode
from navin.generated.calls.reading import SNIFF_LINES
from navin.generated.host_list import HOSTS
from navin.integrations.hosts.registry import part
from navin.storage.clock import timestamp
from navin.transcripts.logs import inspect_ai, mini_swe_agent, open_telemetry, plain, swe_bench, tau, tau2
from navin.transcripts.logs.format import Format, Start, file_of
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import Record, mapping, text

HOST_LOGS = [part(host, "discovery") for host in HOSTS.values()]
EVAL_LOGS = (
    "tau-bench, tau2-bench, Inspect AI, mini-swe-agent with its SWE-bench reports, and plain episodes: "
    'UTF-8 JSON Lines of {"case", "reward", "messages"}'
)
READABLE = (
    f"navin reads the logs of {', '.join(host.title for host in HOSTS.values())}, OpenTelemetry tool spans, "
    "and the plain calls format: "
    f'UTF-8 JSON Lines of {{"session", "tool", "args", "result"}}; also the eval logs of {EVAL_LOGS}'
)


def _eval_log(
    name: str, recognises: Callable[[Record], bool], episodes: Callable[[Source], Iterator[Episode]]
) -> Format:
    def read(source: Source) -> Iterator[Call]:
        return (call for episode in episodes(source) for call in episode.calls())

    return Format(name, recognises, read, episodes=episodes, model_ids=False)


MINI_SWE_AGENT = Format(
    "mini-swe-agent",
    mini_swe_agent.recognises_document,
    mini_swe_agent.read_document,
    is_document=True,
    episodes=mini_swe_agent.episodes,
)
REPORT = Format("SWE-bench report", swe_bench.recognises, lambda source: iter(()))
ONE_SIMULATION = _eval_log("tau2-bench", tau2.recognises_simulation, tau2.read_simulation)
INDEX = Format("tau2-bench index", tau2.recognises_index, lambda source: iter(()))

_READ_SPANS = partial(open_telemetry.read, [spans for host in HOST_LOGS for spans in host.SPANS])
_SPANS = Format("OpenTelemetry", open_telemetry.recognises, _READ_SPANS, model_ids=False)
_ARCHIVE = _eval_log("Inspect AI", lambda record: False, inspect_ai.read_archive)
_OF_HOSTS: list[Format] = [known for host in HOST_LOGS for known in host.FORMATS]
_DATABASES = [known for known in _OF_HOSTS if known.sessions]
# The first format that recognises a file reads it.
_DOCUMENTS = [
    *(known for known in _OF_HOSTS if known.is_document),
    MINI_SWE_AGENT,
    _SPANS,
    _eval_log("tau2-bench", tau2.recognises_results, tau2.read_results),
    ONE_SIMULATION,
    INDEX,
    _eval_log("Inspect AI", inspect_ai.recognises_document, inspect_ai.read_document),
]
_RECORDS = [
    _SPANS,
    Format("plain calls", plain.recognises, plain.read, model_ids=False),
    _eval_log("plain episodes", plain.recognises_episode, plain.episodes),
    _eval_log("tau-bench", tau.recognises, tau.episodes),
    *(known for known in _OF_HOSTS if not known.is_document),
]
FORMATS = [_ARCHIVE, *_DOCUMENTS, *_RECORDS, REPORT]
EVAL_FORMATS = frozenset(known.name for known in FORMATS if known.episodes)


class Transcript(NamedTuple):
    """A log whose format has been recognised, with when and where its session began."""

    path: Path
    format: Format
    started: str = ""
    cwd: str | None = None
    is_array: bool = False  # its records are one JSON array, and not lines


def logs_in(path: Path) -> list[Transcript]:
    """A database holds a log for each session. Any other file is one log, or none."""
    file = file_of(path)
    session = None if file == path else path.name
    for known in _DATABASES:
        sessions = known.sessions(file, session) if known.sessions else {}
        if sessions:
            return [Transcript(file / name, known, *start) for name, start in sessions.items()]
    if file == path and (found := recognise(path)):
        return [found]
    return []


def recognise(path: Path) -> Transcript | None:
    if inspect_ai.recognises_archive(path):
        return Transcript(path, _ARCHIVE)
    outline = Source(path).outline
    for known in _DOCUMENTS:
        if known.recognises(outline):
            start = known.start(outline) if known.start else Start(timestamp(outline.get("startTime")) or "")
            return Transcript(path, known, *start)
    is_array = outline == {"": []}
    if is_array and (found := _by_records(Source(path, is_array=True))):
        return found
    if found := _by_records(Source(path)):
        return found
    if REPORT.recognises(outline):
        return Transcript(path, REPORT)
    printed = Source(path).printed_records(SNIFF_LINES)
    return Transcript(path, _SPANS) if any(map(open_telemetry.is_printed, printed)) else None


def why_foreign(path: Path) -> str:
    """The reason to give for a file that was not recognised."""
    if file_of(path) != path:
        return f"{path.parent.name} is no database with such a session"
    if not path.stat().st_size:
        return "the file is empty"
    return "not a format that navin reads" if Source(path).is_utf8() else "not UTF-8 text"


def _by_records(source: Source) -> Transcript | None:
    for record in source.records(SNIFF_LINES):
        for known in _RECORDS:
            if known.recognises(record):
                start = (known.start or _usual_start)(record)
                return Transcript(source.path, known, start.ts, start.cwd, source.is_array)
    return None


def _usual_start(record: Record) -> Start:
    started = timestamp(record.get("timestamp") or record.get("startTime") or record.get("ts"))
    return Start(started or "", text(record.get("cwd") or mapping(record.get("payload")).get("cwd")))
