"""Finds a project's own transcripts in the hosts' usual places."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from navin.transcripts.formats import recognise
from navin.transcripts.gemini_cli import project_hash

_CLAUDE_NAME_CHARS = 120  # Claude Code shortens longer folder names


def usual_places() -> dict[str, Path]:
    def home(variable: str, default: Path) -> Path:
        return Path(os.environ.get(variable) or default)

    return {
        "Claude Code": home("CLAUDE_CONFIG_DIR", Path.home() / ".claude") / "projects",
        "Codex": home("CODEX_HOME", Path.home() / ".codex"),
        "Gemini CLI": home("GEMINI_CLI_HOME", Path.home()) / ".gemini" / "tmp",
    }


def own_transcripts(project: Path) -> list[Path]:
    spellings = {project, project.resolve()}
    claude, codex, gemini = usual_places().values()
    candidates = [
        *(file for folder in spellings for file in claude.glob(f"{_encoded(folder)}*/**/*.jsonl")),
        *codex.glob("sessions/**/*.jsonl"),
        *codex.glob("archived_sessions/**/*.jsonl"),
    ]
    return sorted(
        {*(file for file in candidates if _started_in(file, spellings)), *_gemini_chats(gemini, spellings)}
    )


def _encoded(folder: Path) -> str:
    return re.sub(r"[^a-zA-Z0-9]", "-", str(folder))[:_CLAUDE_NAME_CHARS]


def _started_in(file: Path, folders: set[Path]) -> bool:
    """A folder's name cannot tell `app/web` from `app-web`, but the log's own working folder can."""
    with suppress(OSError):
        found = recognise(file)
        return bool(found and found.cwd and any(Path(found.cwd).is_relative_to(folder) for folder in folders))
    return False


def _gemini_chats(home: Path, folders: set[Path]) -> Iterator[Path]:
    owned = [home / project_hash(str(folder)) for folder in folders]
    for marker in home.glob("*/.project_root"):
        with suppress(OSError):
            root = Path(marker.read_text(encoding="utf-8", errors="replace").strip())
            owned += [marker.parent for folder in folders if root.is_relative_to(folder)]
    return (file for folder in owned for file in folder.glob("chats/**/*.json*"))
