"""Reads OpenCode's SQLite database, also while it runs, and never writes to it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from navin.calls.call import Call
from navin.generated.calls.reading import MAX_DEPTH
from navin.integrations.hosts.opencode import transcript
from navin.storage.clock import timestamp
from navin.transcripts.logs.format import Start
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import Record, mapping, mappings, text

_MAGIC = b"SQLite format 3\0"
_PARTS = "SELECT data FROM part WHERE session_id = ? ORDER BY message_id, id"
_NEWER_MESSAGES = "SELECT data FROM session_message WHERE session_id = ?"
_MODEL = """
    SELECT json_extract(data, '$.modelID') AS model FROM message
    WHERE session_id = ? AND CASE WHEN json_valid(data) THEN model NOT NULL END
    GROUP BY model ORDER BY count(*) DESC, model LIMIT 1
"""


def sessions(file: Path, only: str | None = None) -> dict[str, Start]:
    with file.open("rb") as content:
        if content.read(len(_MAGIC)) != _MAGIC:
            return {}
    query = "SELECT id, time_created, directory FROM session"
    values = []
    if only:
        query += " WHERE id = ?"
        values.append(only)
    try:
        with _opened(file) as database:
            if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'part'").fetchone():
                return {}
            return {
                name: Start(timestamp(created) or "", text(folder))
                for name, created, folder in database.execute(query, values)
                if str(name).isidentifier()
            }
    except sqlite3.Error as error:
        raise OSError(0, f"the database cannot be read: {error}") from None


def repository(log: Path) -> str:
    """The first checkout of a session's project. A folder outside any repository has the root."""
    query = "SELECT worktree FROM project JOIN session ON project.id = project_id WHERE session.id = ?"
    with suppress(sqlite3.Error), _opened(log.parent) as database:
        return "".join(str(folder).rstrip("/") for (folder,) in database.execute(query, [log.name]))
    return ""


def read(source: Source) -> Iterator[Call]:
    own = source.path.name
    try:
        with _opened(source.path.parent) as database:
            found = database.execute("SELECT directory FROM session WHERE id = ?", [own]).fetchone()
            cwd = text(found[0]) if found else None
            first = _first_session(database, own)
            place = Call(first, "", None, cwd=cwd, root=cwd, thread="" if own == first else own)
            if own == first:
                source.name_model(_model(database, own))
            yield from transcript.calls(_records(database, _PARTS, source), place, source)
            if not source.line:
                _count_newer_calls(database, source)
    except sqlite3.Error as error:
        raise OSError(0, f"the database cannot be read: {error}") from None


def _opened(file: Path) -> closing[sqlite3.Connection]:
    """Opens a database to read it. One without a write-ahead log is not in use, and is opened so as to leave no new
    files.
    """
    real = file.resolve()
    is_open = real.with_name(f"{real.name}-wal").exists()
    database = sqlite3.connect(f"{real.as_uri()}?{'mode=ro' if is_open else 'immutable=1'}", uri=True)
    database.text_factory = lambda content: content.decode(errors="replace")
    return closing(database)


def _first_session(database: sqlite3.Connection, name: str) -> str:
    """A subagent's calls belong to the session that started it."""
    for _ in range(MAX_DEPTH):
        found = database.execute("SELECT parent_id FROM session WHERE id = ?", [name]).fetchone()
        if not (found and found[0]):
            break
        name = str(found[0])
    return name


def _model(database: sqlite3.Connection, name: str) -> object:
    """The model that wrote most of a session's messages."""
    with suppress(sqlite3.OperationalError):  # the table is missing, or SQLite was built without JSON
        found = database.execute(_MODEL, [name]).fetchone()
        return found[0] if found else None
    return None


def _records(database: sqlite3.Connection, query: str, source: Source) -> Iterator[Record]:
    """A row's number in its session stands for a line."""
    for (data,) in database.execute(query, [source.path.name]):
        source.line += 1
        try:
            yield mapping(json.loads(data))
        except (ValueError, TypeError, RecursionError):
            source.skip("torn, or not JSON")


def _count_newer_calls(database: sqlite3.Connection, source: Source) -> None:
    with suppress(sqlite3.OperationalError):  # older versions lack the table
        messages = _records(database, _NEWER_MESSAGES, source)
        parts = (part for message in messages for part in mappings(message.get("content")))
        if calls := sum(1 for part in parts if part.get("type") == "tool"):
            source.unread("navin does not know the format of the table `session_message`", calls)
