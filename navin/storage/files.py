"""Reads records that have a format version, and refuses files that navin must not touch."""

from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from navin.errors import Refusal
from navin.storage import disk

T = TypeVar("T", bound=msgspec.Struct)

UNDECODABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Versioned(msgspec.Struct):
    """Any record, of which only the format version is read."""

    v: int


def refuse_links(*paths: Path) -> None:
    """A `.navin/` can arrive with a clone, so none of it may lead elsewhere."""
    for path in paths:
        if path.is_symlink():
            raise Refusal("unsafe_path", f"{path} is a symbolic link; replace it with the real thing")


def remove_drafts(folder: Path) -> None:
    """Deletes the drafts that a killed process left. The caller holds the lock under which the folder is written."""
    for draft in folder.glob("*.tmp"):
        with suppress(OSError):
            draft.unlink()


def read_record(path: Path, shape: type[T], repair: str) -> T:
    try:
        content = disk.read(path).removeprefix(disk.BOM)
    except disk.NotAFile as error:
        raise Refusal.with_repair("damaged", f"{path} is damaged ({error.strerror})", repair) from None
    try:
        return msgspec.json.decode(content, type=shape)
    except UNDECODABLE as error:
        refuse_newer(path, content, shape)
        raise Refusal.with_repair("damaged", f"{path} is damaged ({error})", repair) from None


def read_dispensable(path: Path, shape: type[T]) -> T | None:
    """None if it is missing or damaged. A newer navin's file is refused, so that it is not replaced."""
    try:
        return read_record(path, shape, "delete it")
    except OSError:
        return None
    except Refusal as refusal:
        if refusal.code == "newer_format":
            raise
        return None


def write_dispensable(path: Path, record: msgspec.Struct) -> None:
    """Replaces even a damaged file, but refuses a newer navin's.

    The caller holds the lock that `remove_drafts` needs.
    """
    if read_dispensable(path, type(record)) != record:
        disk.write_atomic(path, msgspec.json.encode(record) + b"\n")


def distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Builds a JSON object and refuses a name with two values, of which `json` would silently keep the last."""
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found and found[name] != value:
            raise ValueError(f"`{name[:40]}` is given twice, with different values; keep one")
        found[name] = value
    return found


def newer_format(path: Path) -> Refusal:
    return Refusal.with_repair("newer_format", f"{path} {disk.WRITTEN_BY_NEWER}", disk.UPGRADE)


def refuse_newer(path: Path, content: bytes, shape: type[msgspec.Struct]) -> None:
    """Raises if content could not be read as its shape because a newer navin wrote it."""
    if _version_of(content) > int(shape.__struct_config__.tag or 0):
        raise newer_format(path) from None


def _version_of(content: bytes) -> int:
    try:
        return msgspec.json.decode(content, type=_Versioned).v
    except UNDECODABLE:
        return 0
