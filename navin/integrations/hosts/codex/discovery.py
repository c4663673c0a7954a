"""How to find and recognise Codex's transcripts."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from navin.integrations.hosts.codex import transcript
from navin.integrations.logs.format import Format

FORMATS = [Format("Codex", transcript.recognises, transcript.read)]


def home() -> Path:
    return Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")


def find(folders: set[Path], started_there: Callable[[Path], bool]) -> Iterable[Path]:
    files = [*home().glob("sessions/**/*.jsonl"), *home().glob("archived_sessions/**/*.jsonl")]
    return filter(started_there, files)
