"""How to find and recognise Copilot CLI's transcripts."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from navin.integrations.hosts.content_ids import content_id
from navin.integrations.hosts.copilot_cli import transcript
from navin.storage.clock import timestamp
from navin.transcripts.logs.format import Format, Start
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.spans import Spans
from navin.transcripts.logs.values import Record, mapping, text


def _start(record: Record) -> Start:
    return Start(timestamp(record.get("timestamp")) or "", transcript.folder_of(record))


FORMATS = [Format("Copilot CLI", transcript.recognises, transcript.read, content_id=content_id, start=_start)]
SPANS: list[type[Spans]] = []


def home() -> Path:
    return Path(transcript.sessions_folder())


def user_folder() -> Path:
    return home().parent


def find(near: Sequence[str] | None, started_in: Callable[[Path], str]) -> Iterator[tuple[Path, str]]:
    return ((file, started_in(file)) for file in [*home().glob("*/events.jsonl"), *home().glob("*.jsonl")])


def repository(file: Path) -> str:
    context = _context(file)
    host = text(context.get("repositoryHost")) or "github.com"
    name = text(context.get("repository"))
    return f"{host}/{name}" if name else ""


def branch(file: Path) -> str:
    return text(_context(file).get("branch")) or ""


def _context(file: Path) -> Record:
    return mapping(mapping(next(Source(file).records(1), {}).get("data")).get("context"))
