"""How to find and recognise Gemini CLI's transcripts."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from navin.integrations.hosts.gemini_cli import transcript
from navin.integrations.logs.format import Format

_LINES = Format("Gemini CLI", transcript.recognises, transcript.read, content_id=transcript.content_id)
FORMATS = [
    _LINES,
    _LINES._replace(
        recognises=transcript.recognises_document, read=transcript.read_document, is_document=True
    ),
]


def home() -> Path:
    return Path(os.environ.get("GEMINI_CLI_HOME") or Path.home()) / ".gemini" / "tmp"


def find(folders: set[Path], started_there: Callable[[Path], bool]) -> Iterable[Path]:
    """Its logs name no folder, but they lie under the project's hash or beside a marker with its path."""
    owned = [home() / transcript.project_hash(str(folder)) for folder in folders]
    for marker in home().glob("*/.project_root"):
        with suppress(OSError):
            root = Path(marker.read_text(encoding="utf-8", errors="replace").strip())
            owned += [marker.parent for folder in folders if root.is_relative_to(folder)]
    return (file for folder in owned for file in folder.glob("chats/**/*.json*"))
