"""What navin must know of a log format in order to read it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from navin.calls.call import Call
from navin.calls.episode import Episode
from navin.storage.disk import signature
from navin.transcripts.logs.source import Source
from navin.transcripts.logs.values import Record


class Start(NamedTuple):
    """When, and in which folder, the session of a log began."""

    ts: str = ""
    cwd: str | None = None


class Format(NamedTuple):
    """One kind of log, with the functions that recognise and read it."""

    name: str
    recognises: Callable[[Record], bool]
    read: Callable[[Source], Iterator[Call]]
    is_document: bool = False  # it is recognised by the outline of the whole file, and not by one record
    episodes: Callable[[Source], Iterator[Episode]] | None = None  # only an eval log has them
    model_ids: bool = True  # its call ids are whatever the model's server chose
    content_id: Callable[[Call], str] | None = None  # for a host whose hooks get no id
    start: Callable[[Record], Start] | None = None  # from the record or the outline that was recognised
    # For a database: all its sessions, or the one that is named. Each is a log with the path DATABASE/NAME.
    sessions: Callable[[Path, str | None], dict[str, Start]] | None = None


def file_of(log: Path) -> Path:
    """The database that holds a log, or the log's own file."""
    return log.parent if log.parent.is_file() else log


def bytes_in(file: Path) -> int:
    return found[1] if (found := signature(file)) else 0
