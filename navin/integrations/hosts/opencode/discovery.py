"""How to find and recognise OpenCode's sessions."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from navin.integrations.hosts.opencode import database, transcript
from navin.storage.clock import timestamp
from navin.transcripts.logs.format import Format, Start
from navin.transcripts.logs.spans import Spans
from navin.transcripts.logs.values import Record, text


def _start(outline: Record) -> Start:
    return Start(timestamp(outline.get("info.time.created")) or "", text(outline.get("info.directory")))


FORMATS = [
    Format("OpenCode", transcript.recognises_export, transcript.read_export, is_document=True, start=_start),
    Format("OpenCode", lambda record: False, database.read, sessions=database.sessions),
]
SPANS: list[type[Spans]] = []


def user_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "opencode"


def home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "opencode"


def find(near: Sequence[str] | None, started_in: Callable[[Path], str]) -> Iterator[tuple[Path, str]]:
    """Each release channel has a database. Versions that kept a file for each message are only named."""
    chosen = home() / os.environ.get("OPENCODE_DB", "")
    files = [file for file in dict.fromkeys([chosen, *home().glob("opencode*.db")]) if file.is_file()]
    for file in files:
        try:
            yield from ((file / name, start.cwd or "") for name, start in database.sessions(file).items())
        except OSError:
            yield file, ""
    if not files:
        for file in home().glob("storage/session/*/*.json"):
            yield file, ""


repository = database.repository


def branch(file: Path) -> str:
    return ""
