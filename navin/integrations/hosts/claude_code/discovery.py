"""How to find and recognise Claude Code's transcripts."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from navin.integrations.hosts.claude_code import transcript
from navin.integrations.logs.format import Format

FORMATS = [Format("Claude Code", transcript.recognises, transcript.read)]

_NAME_CHARS = 120  # it shortens longer folder names


def home() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude") / "projects"


def find(folders: set[Path], started_there: Callable[[Path], bool]) -> Iterable[Path]:
    """A folder's name cannot tell `app/web` from `app-web`, but the log's own working folder can."""
    names = {re.sub(r"[^a-zA-Z0-9]", "-", str(folder))[:_NAME_CHARS] for folder in folders}
    return filter(started_there, (file for name in names for file in home().glob(f"{name}*/**/*.jsonl")))
