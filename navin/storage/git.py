"""Asks git what it tracks and ignores, and has a clone ignore navin's personal files."""

import os
import re
import stat
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from navin.generated.lifecycle.storage import GIT_WAIT_SECONDS
from navin.storage import disk, git_index, repository
from navin.storage.layout import HOME, SHARED
from navin.storage.system import children

# Git sets these for its own hooks, and they would point the question at another index.
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_LITERAL_PATHSPECS")
_TAKEN_BACK = re.compile(r":\d+:!")
_ANY_FILE = "any-file"
_SPECIAL = re.compile(r"[][*?\\]")


def tracked_private_files(project: Path, learner: str) -> list[str]:
    """The private files of a learner that git tracks, by their names in its folder."""
    checkout = repository.checkout_of(project)
    if not checkout:
        return []
    paths = _tracked(project, disk.signature(Path(checkout.git_folder, "index")))
    prefix = f"{HOME}/{learner}/"
    names = (path.removeprefix(prefix) for path in paths if path.startswith(prefix))
    return [name for name in names if name.partition("/")[0] not in SHARED[learner]]


@lru_cache(maxsize=8)
def _tracked(project: Path, index_signature: object) -> list[str]:
    """Git is asked again only after its index has changed. A file system may ignore case, so this does too."""
    listed = _answer(project, "ls-files", "-z", "--recurse-submodules", f":(icase){HOME}")
    if listed is not None:
        return listed.lower().split("\0")
    # Each folder is looked up by itself, since it may be a submodule.
    folders = (f"{HOME}/{learner}" for learner in SHARED)
    return [f"{folder}/{name}" for folder in folders for name in git_index.tracked_in(project / folder)]


def tracks(path: Path) -> bool:
    if not path.exists():
        return False
    listed = _answer(path.parent, "ls-files", "-z", f":(literal,icase){path.name}")
    if listed is None:
        return path.name.lower() in git_index.tracked_in(path.parent)
    return bool(listed)


def could_commit(path: Path) -> bool:
    """Whether a file that exists is tracked, or would be by `git add`. If git cannot say, it could."""
    checkout = repository.checkout_of(path.parent)
    return bool(checkout and path.exists() and not run(path.parent, "check-ignore", f"./{path.name}"))


def can_ignore(path: Path) -> bool:
    """Whether a new rule would hide a file. It would not if git tracks the file, or a rule of the project takes it
    back in.
    """
    folder = next(parent for parent in path.parents if parent.is_dir())
    return not tracks(path) and not _TAKEN_BACK.search(run(folder, "check-ignore", "-v", str(path)))


def ignores(folder: Path, name: str) -> bool:
    """Whether git ignores a path, which need not exist. One without an extension is also tried as a folder."""
    names = [f"./{name}"] if Path(name).suffix else [f"./{name}", f"./{name}/{_ANY_FILE}"]
    return bool(repository.checkout_of(folder) and run(folder, "check-ignore", *names))


def would_learn(folder: Path, name: str) -> bool:
    """Whether a commit that names this path would tell a repository something new. If git cannot say, it would."""
    if not repository.checkout_of(folder):
        return False
    return not (
        run(folder, "ls-files", f":(literal,icase){name}")
        or run(folder, "grep", "-lF", "-e", name, "HEAD", "--")
        or run(folder, "rev-list", "-1", "HEAD", "--", f":(literal){name}")
    )


def ignore(path: Path) -> None:
    """Has git ignore a file in this clone and its worktrees only, so that no tracked file changes."""
    if checkout := repository.checkout_of(path.parent):
        file = Path(os.path.realpath(Path(checkout.common, "info", "exclude")))
        rule = _rule(path, checkout)
        if not file.exists() or rule not in disk.read(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            disk.add_lines(file, rule)


def stop_ignoring(path: Path) -> None:
    """Removes the rule for a file that is gone, unless another worktree or another repository may rely on it."""
    checkout = repository.checkout_of(path.parent)
    if not checkout:
        return
    file = Path(checkout.common, "info", "exclude")
    if not file.is_file():
        return
    is_linked = file.is_symlink() or file.parent.is_symlink() or file.stat().st_nlink > 1
    name = path.resolve().relative_to(checkout.top)
    tops = map(Path, [checkout.main, *checkout.worktrees()])
    if is_linked or any(os.path.lexists(top / name) or not top.is_dir() for top in tops):
        return
    rules = disk.read(file)
    rule = _rule(path, checkout)
    if rule in rules:
        disk.write_atomic(file, rules.replace(rule, b""), stat.S_IMODE(file.stat().st_mode))


def _rule(path: Path, checkout: repository.Checkout) -> bytes:
    name = _SPECIAL.sub(r"\\\g<0>", path.resolve().relative_to(checkout.top).as_posix())
    if checkout.setting("core", "precomposeunicode").lower() == "true":  # as git sets it on macOS
        name = unicodedata.normalize("NFC", name)
    return b"# navin\n/%s\n" % re.sub(rb"\s", b"?", os.fsencode(name))


def run(folder: Path, *words: str) -> str:
    """What git prints. That is nothing if it gives no answer."""
    return _answer(folder, *words) or ""


def _answer(folder: Path, *words: str) -> str | None:
    """What git prints, or None if it is missing, too slow, or refuses."""
    environment = {name: value for name, value in os.environ.items() if name not in _REDIRECTING}
    with suppress(OSError):
        command = [children.program("git"), "-c", "core.fsmonitor=false", *words]
        done = children.run(command, timeout=GIT_WAIT_SECONDS, cwd=folder, env=environment)
        if done.stdout or not done.returncode:
            return os.fsdecode(done.stdout)
    return None
