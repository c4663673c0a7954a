"""Asks git which of navin's private files it tracks."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from navin.generated.lifecycle.storage import GIT_WAIT_SECONDS
from navin.storage import disk, system
from navin.storage.layout import HOME, SHARED

# Git sets these for its own hooks, and they would point the question at another index.
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_LITERAL_PATHSPECS")


def tracked_private_files(project: Path, learner: str) -> list[str]:
    """Their names within the learner's folder. There are none outside a repository, or if git cannot answer."""
    index = _index_of(project)
    paths = _tracked(project, disk.signature(index)) if index else []
    prefix = f"{HOME}/{learner}/"
    names = (path.removeprefix(prefix) for path in paths if path.startswith(prefix))
    return [name for name in names if name.partition("/")[0] not in SHARED[learner]]


def _index_of(project: Path) -> Path | None:
    for folder in (inner := Path(os.path.realpath(project)), *inner.parents):
        if os.path.isdir(marker := folder / ".git"):
            return marker / "index"
        with suppress(OSError):  # in a worktree or a submodule it is a file that names the folder
            return folder / os.fsdecode(disk.read(marker)).removeprefix("gitdir:").strip() / "index"
    return None


@lru_cache(maxsize=8)
def _tracked(project: Path, index_signature: object) -> list[str]:
    """Git is asked again only after its index has changed. A file system may ignore case, so this does too."""
    words = ["git", "-c", "core.fsmonitor=false", "ls-files", "-z", "--recurse-submodules", f":(icase){HOME}"]
    environment = {name: value for name, value in os.environ.items() if name not in _REDIRECTING}
    with suppress(OSError):  # git is missing, or too slow
        listed = system.run(words, timeout=GIT_WAIT_SECONDS, cwd=project, env=environment).stdout
        return os.fsdecode(listed).lower().split("\0")
    return []
