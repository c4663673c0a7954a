"""How to find and recognise Gemini CLI's transcripts."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from navin.integrations.hosts.content_ids import content_id
from navin.integrations.hosts.gemini_cli import transcript
from navin.integrations.hosts.gemini_cli.spans import HostSpans
from navin.transcripts.logs.format import Format
from navin.transcripts.logs.spans import Spans

_HASH = re.compile("[0-9a-f]{64}")
_LINES = Format("Gemini CLI", transcript.recognises, transcript.read, content_id=content_id)
FORMATS = [
    _LINES,
    _LINES._replace(
        recognises=transcript.recognises_document, read=transcript.read_document, is_document=True
    ),
]
SPANS: list[type[Spans]] = [HostSpans]


def user_folder() -> Path:
    return Path(os.environ.get("GEMINI_CLI_HOME") or Path.home()) / ".gemini"


def home() -> Path:
    return user_folder() / "tmp"


def _sandboxed_home() -> Path:
    """Under the macOS sandbox it may not write to its usual folder."""
    return user_folder().parent / ".cache/.gemini/tmp"


def project_folders(within: Path) -> dict[Path, str]:
    """Gemini CLI's folder for each project, with the project's path as a marker file there gives it."""
    folders = {}
    for marker in within.glob("*/.project_root"):
        with suppress(OSError):
            folders[marker.parent] = marker.read_text(encoding="utf-8", errors="replace").strip()
    return folders


def find(near: Sequence[str] | None, started_in: Callable[[Path], str]) -> Iterator[tuple[Path, str]]:
    """Gemini CLI's logs name no folder, but they lie beside a marker or, in older versions, under the project's hash."""
    marked = project_folders(home()) | project_folders(_sandboxed_home())
    hashed = {transcript.project_hash(folder): folder for folder in [*(near or ()), *marked.values()]}
    for folder in [*home().glob("*"), *_sandboxed_home().glob("*")]:
        start = hashed.get(folder.name) or marked.get(folder, "")
        if start or near is None or not _HASH.fullmatch(folder.name):
            yield from ((file, start) for file in folder.glob("chats/**/*.json*"))


def repository(file: Path) -> str:
    return ""


def branch(file: Path) -> str:
    return ""
