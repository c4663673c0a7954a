"""Replaces a file that a person wrote. It has its old text or its new one, and git never sees a draft of it."""

import os
import shutil
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from navin.storage import disk
from navin.storage.system import native

_DRAFTS = ".navin-draft"
_UNSEEN = ".git"  # git passes over anything of this name, whatever its rules say


def replace(names: Sequence[Path], content: bytes) -> None:
    """Several `names` are hard links to one file, and stay so. They change in this order."""
    first = names[0]
    mode = stat.S_IMODE(first.stat().st_mode) if first.exists() else None
    with _draft_folder(first) as folder:
        mark = os.urandom(4).hex()
        drafts = [folder / f"{mark}-{number}.tmp" for number in range(len(names))]
        disk.write_atomic(drafts[0], content, mode)
        originals = [draft.with_suffix(".old") for draft in drafts[:-1]]
        for draft, original in zip(drafts[1:], originals, strict=True):
            os.link(drafts[0], draft)
            os.link(first, original)
        for done, (draft, name) in enumerate(zip(drafts, names, strict=True)):
            try:
                native.replace(draft, name)
            except OSError:
                for original, changed in zip(originals[:done], names, strict=False):
                    native.replace(original, changed)
                raise
    native.sync_folder(first.parent)


def drafts_in(folder: Path) -> list[Path]:
    """The drafts that a process left behind when it was killed."""
    return list(folder.glob(f".*{_DRAFTS}/{_UNSEEN}/*"))


def remove_drafts(path: Path) -> None:
    shutil.rmtree(_drafts_of(path), ignore_errors=True)


@contextmanager
def _draft_folder(path: Path) -> Iterator[Path]:
    """Lends a folder for a file's drafts. A process that is killed leaves it behind until the next write."""
    remove_drafts(path)
    folder = _drafts_of(path) / _UNSEEN
    try:
        folder.parent.mkdir(parents=True)
        folder.mkdir()
        yield folder
    finally:
        remove_drafts(path)


def _drafts_of(path: Path) -> Path:
    return path.with_name(f".{path.name}{_DRAFTS}")
