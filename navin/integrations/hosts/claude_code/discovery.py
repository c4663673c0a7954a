"""How to find and recognise Claude Code's transcripts."""

import json
import mmap
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from unicodedata import normalize

from navin.generated.calls.reading import SNIFF_LINES
from navin.integrations.hosts.claude_code import transcript
from navin.integrations.hosts.claude_code.spans import HostSpans
from navin.storage import disk
from navin.transcripts.logs.format import Format
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.spans import Spans
from navin.transcripts.logs.values import text

FORMATS = [Format("Claude Code", transcript.recognises, transcript.read)]
SPANS: list[type[Spans]] = [HostSpans]

_NAME_CHARS = 120  # it shortens longer folder names
_ORIGINAL_FOLDER = re.compile(rb'"originalCwd": ?("(?:[^"\\\n]|\\.){1,4096}")')


def user_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")


def home() -> Path:
    return user_folder() / "projects"


def find(near: Sequence[str] | None, started_in: Callable[[Path], str]) -> Iterator[tuple[Path, str]]:
    """A folder's name cannot tell `app/web` from `app-web`, but the log's own working folder can."""
    spellings = (normalize(form, project) for project in near or [""] for form in ("NFC", "NFD"))
    names = tuple(_folder_name(project).lower() for project in spellings)
    for folder in sorted(home().glob("*")):
        files = sorted(folder.glob("**/*.jsonl"), key=lambda file: len(file.parts))
        starts = filter(None, map(started_in, files))
        if folder.name.lower().startswith(names):
            yield from ((file, started_in(file)) for file in files)
        elif _may_be_near(next(starts, ""), names):
            yield from ((file, start) for file in files if (start := started_in(file)))


def _may_be_near(start: str, names: tuple[str, ...]) -> bool:
    """A folder that is gone may have been a worktree, and one that is there may be a link."""
    if not os.path.isdir(start):
        return bool(start)
    return _folder_name(os.path.realpath(start)).lower().startswith(names)


def _folder_name(project: str) -> str:
    """JavaScript counts in UTF-16 units, so an emoji becomes two dashes."""
    name = re.sub(r"[^a-zA-Z0-9]", lambda found: "--" if found[0] > "\uffff" else "-", project)
    return name[:_NAME_CHARS]


def repository(file: Path) -> str:
    """A session in a worktree notes the folder from which it was made."""
    with disk.open_regular(file) as log, mmap.mmap(log.fileno(), 0, access=mmap.ACCESS_READ) as content:
        found = _ORIGINAL_FOLDER.search(content)
        return str(json.loads(found[1])) if found else ""


def branch(file: Path) -> str:
    noted = (record["gitBranch"] for record in Source(file).records(SNIFF_LINES) if "gitBranch" in record)
    return text(next(noted, None)) or ""
