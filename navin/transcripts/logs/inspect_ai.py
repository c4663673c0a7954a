"""Inspect AI: a `.json` document, or an `.eval` archive with one document for each sample."""

import json
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from navin.calls.episode import Episode
from navin.storage.clock import timestamp
from navin.transcripts.logs import chat
from navin.transcripts.logs.source import Source, check_size
from navin.transcripts.logs.values import Record, integer, mapping, mappings, text

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

_HEADERS = ("header.json", "_journal/start.json")  # a run that was interrupted has only the second
_ATTACHMENT = "attachment://"
_UNREADABLE = (ValueError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error, ZstdError)


def recognises_document(outline: Record) -> bool:
    return "eval.task" in outline and "version" in outline


def recognises_archive(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return not set(_HEADERS).isdisjoint(archive.namelist())
    except _UNREADABLE:
        return False


def read_document(source: Source) -> Iterator[Episode]:
    log = source.whole()
    try:
        yield from (_episode(log, sample) for sample in mappings(log.get("samples")))
    except RecursionError:
        source.skip("unreadable: nested too deep")


def read_archive(source: Source) -> Iterator[Episode]:
    try:
        with zipfile.ZipFile(source.path) as archive:

            def member(name: str) -> Record:
                check_size(archive.getinfo(name).file_size)
                return mapping(json.loads(archive.read(name)))

            names = sorted(set(archive.namelist()))
            header = member(next(name for name in _HEADERS if name in names))
            for name in names:
                if name.startswith("samples/") and name.endswith(".json"):
                    yield _episode(header, member(name))
    except _UNREADABLE as error:
        source.skip(f"unreadable: {error}")


def _episode(header: Record, sample: Record) -> Episode:
    run = mapping(header.get("eval"))
    task = text(run.get("task")) or "inspect"
    score = chat.score([mapping(scored).get("value") for scored in mapping(sample.get("scores")).values()])
    messages = _resolved(sample.get("messages"), mapping(sample.get("attachments")))
    epoch = integer(sample.get("epoch"))
    return Episode(
        task,
        f"{task}/{sample.get('id')}",
        score,
        chat.events(messages),
        ts=timestamp(run.get("created")),
        name="" if epoch is None else f"epoch {epoch}",
        void="" if sample.get("invalidation") is None else "was invalidated",
    )


def _resolved(value: object, attachments: Record) -> Any:
    match value:
        case str() if value.startswith(_ATTACHMENT):
            return attachments.get(value.removeprefix(_ATTACHMENT), value)
        case list():
            return [_resolved(item, attachments) for item in value]
        case dict():
            return {name: _resolved(item, attachments) for name, item in value.items()}
    return value
