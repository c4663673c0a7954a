"""How to find and recognise pi's transcripts."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from navin.integrations.hosts.pi import transcript
from navin.transcripts.logs.format import Format
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.spans import Spans
from navin.transcripts.logs.values import text

FORMATS = [Format("pi", transcript.recognises, transcript.read)]
SPANS: list[type[Spans]] = []


def user_folder() -> Path:
    return Path(os.path.expanduser(os.environ.get("PI_CODING_AGENT_DIR") or "~/.pi/agent"))


def home() -> Path:
    return user_folder() / "sessions"


def find(near: Sequence[str] | None, started_in: Callable[[Path], str]) -> Iterator[tuple[Path, str]]:
    """A person may have it keep its sessions in one folder of their choice, also within each project."""
    chosen = [os.environ.get("PI_CODING_AGENT_SESSION_DIR"), _chosen_in(user_folder())]
    folders = [
        Path(project, os.path.expanduser(folder))
        for project in near or [str(Path.home())]
        for folder in (*chosen, _chosen_in(Path(project, ".pi")))
        if folder
    ]
    files = [*home().glob("**/*.jsonl"), *(file for folder in folders for file in folder.glob("*.jsonl"))]
    return ((file, started_in(file)) for file in dict.fromkeys(files))


def repository(file: Path) -> str:
    return ""


def branch(file: Path) -> str:
    return ""


def _chosen_in(folder: Path) -> str | None:
    with suppress(OSError):
        settings = folder / "settings.json"
        return text(Source(settings).outline.get("sessionDir")) if settings.is_file() else None
    return None
