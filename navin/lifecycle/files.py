"""Writes that survive a crash, and records with a version."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from navin.errors import Refusal
from navin.lifecycle import disk

T = TypeVar("T", bound=msgspec.Struct)

BOM = disk.BOM
UNDECODABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Versioned(msgspec.Struct):
    v: int


def refuse_links(*paths: Path) -> None:
    """A `.navin/` can arrive with a clone, so none of it may lead elsewhere."""
    for path in paths:
        if path.is_symlink():
            raise Refusal("unsafe_path", f"{path} is a symbolic link; replace it with the real thing")


def write_atomic(path: Path, content: bytes, mode: int | None = None) -> None:
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """So that a power cut keeps renames in their order. The rename is done, and some file systems refuse."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def remove_drafts(folder: Path) -> None:
    """Those that a killed process left. The caller holds the lock under which the folder's files are written."""
    for draft in folder.glob("*.tmp"):
        with suppress(OSError):
            draft.unlink()


def read_record(path: Path, shape: type[T], repair: str) -> T:
    try:
        content = disk.read(path).removeprefix(BOM)
    except disk.NotAFile as error:
        raise Refusal("damaged", f"{path} is damaged ({error.strerror}); {repair}") from None
    try:
        return msgspec.json.decode(content, type=shape)
    except UNDECODABLE as error:
        refuse_newer(path, content, shape)
        raise Refusal("damaged", f"{path} is damaged ({error}); {repair}") from None


def distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """For `json`, which would silently keep only the last of two values."""
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found and found[name] != value:
            raise ValueError(f"`{name[:40]}` is given twice, with different values; keep one")
        found[name] = value
    return found


def newer_format(path: Path) -> Refusal:
    return Refusal("newer_format", f"{path} {disk.NEWER}")


def refuse_newer(path: Path, content: bytes, shape: type[msgspec.Struct]) -> None:
    """For content that could not be read as its shape."""
    if _version_of(content) > int(shape.__struct_config__.tag or 0):
        raise newer_format(path) from None


def _version_of(content: bytes) -> int:
    try:
        return msgspec.json.decode(content, type=_Versioned).v
    except UNDECODABLE:
        return 0
