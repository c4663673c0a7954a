"""How to find and recognise Gemini CLI's transcripts."""

import os
from collections.abc import Callable, Iterator, Sequence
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


def user_folder() -> Path:
    return Path(os.environ.get("GEMINI_CLI_HOME") or Path.home()) / ".gemini"


def home() -> Path:
    return user_folder() / "tmp"


def project_folders() -> dict[Path, str]:
    """Its folder for each project, with the path that a marker there gives."""
    folders = {}
    for marker in home().glob("*/.project_root"):
        with suppress(OSError):
            folders[marker.parent] = marker.read_text(encoding="utf-8", errors="replace").strip()
    return folders


def find(near: Sequence[str] | None, started_in: Callable[[Path], str]) -> Iterator[tuple[Path, str]]:
    """Its logs name no folder, but they lie beside a marker or, in older versions, under the project's hash."""
    folders = project_folders()
    folders |= {
        home() / transcript.project_hash(folder): folder for folder in [*(near or ()), *folders.values()]
    }
    for folder in home().glob("*"):
        yield from ((file, folders.get(folder, "")) for file in folder.glob("chats/**/*.json*"))


def repository(file: Path) -> str:
    return ""
