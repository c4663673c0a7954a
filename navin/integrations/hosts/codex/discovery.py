"""How to find and recognise Codex's transcripts."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from navin.integrations.hosts.codex import transcript
from navin.transcripts.logs.format import Format
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.spans import Spans
from navin.transcripts.logs.values import Record, mapping, text

FORMATS = [Format("Codex", transcript.recognises, transcript.read)]
SPANS: list[type[Spans]] = []


def user_folder() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")


home = user_folder


def find(near: Sequence[str] | None, started_in: Callable[[Path], str]) -> Iterator[tuple[Path, str]]:
    files = [*home().glob("sessions/**/*.jsonl*"), *home().glob("archived_sessions/**/*.jsonl*")]
    return ((file, started_in(file)) for file in files if file.suffix in (".jsonl", ".zst"))


def repository(file: Path) -> str:
    return text(_git(file).get("repository_url")) or ""


def branch(file: Path) -> str:
    return text(_git(file).get("branch")) or ""


def _git(file: Path) -> Record:
    return mapping(mapping(next(Source(file).records(1), {}).get("payload")).get("git"))
