"""A throwaway project, in which commands are tried without a change to the real one."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from navin.runtime.project import Project
from navin.storage.files import refuse_links
from navin.storage.layout import HOME, SALT
from navin.transcripts.cache import Cache


@contextmanager
def project(like: Project | None = None) -> Iterator[Project]:
    """An empty project, or one with a copy of all that navin keeps in another."""
    with tempfile.TemporaryDirectory(prefix="navin-scratch-") as folder:
        if like and (home := like.world.store.home).exists():
            refuse_links(home)
            passing = shutil.ignore_patterns("hooks", "*.lock", "*.tmp")
            shutil.copytree(home, Path(folder, HOME), symlinks=True, ignore=passing)
        scratch = Project(folder)
        if not (salt := scratch.world.store.folder / SALT).exists():
            refuse_links(salt.parent, salt)
            salt.parent.mkdir(parents=True, exist_ok=True)
            # A new salt each time would fill the cache with rows that nobody reads again.
            salt.write_bytes(Cache().salt)
        yield scratch
