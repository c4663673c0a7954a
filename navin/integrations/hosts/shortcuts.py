"""Lets a hook's shell command end before Python starts, when the flags leave nothing to do.

Only Python reads flags. It keeps a copy of a flag file that it found `off`, or `quiet` (nothing is said after a
call), and the shell only compares bytes. So any edit starts Python again.
"""

from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.lifecycle.learner import AnyLearner
from navin.storage.disk import write_if_changed
from navin.storage.files import refuse_links
from navin.storage.layout import HOOK_MEMORIES, keep_private, world_file


def copy_path(project: Path, learner: str, finding: str) -> Path:
    return Path(world_file(project, HOOK_MEMORIES, f"{finding}-{learner}.json"))


def update(learner: AnyLearner, create: bool = False, may_speak: bool = False) -> None:
    """Unless told to `create`, it leaves no trace in a project that was never switched on.

    With `may_speak` it is not quiet, whatever the flags say.
    """
    folder = Path(world_file(learner.project, HOOK_MEMORIES))
    with suppress(OSError, Refusal):  # without a copy, Python starts and decides
        refuse_links(learner.store.home, folder.parent, folder, learner.flags.path)
        content = learner.flags.content()
        flags, fault, _ = learner.flags.read(content)
        finding = (
            "off"
            if not flags.enabled
            else "quiet" * (not (may_speak or getattr(flags, learner.speaking_flag)))
        )
        # Hooks keep the copies up to date themselves, but they must not have to start to learn of `off`.
        may_write = folder.is_dir() or (finding == "off" and (create or folder.parent.is_dir()))
        if content and not fault and may_write:
            folder.mkdir(parents=True, exist_ok=True)
            keep_private(learner.project)
            for name in ("off", "quiet"):
                path = copy_path(learner.project, learner.name, name)
                write_if_changed(path, content) if name == finding else path.unlink(missing_ok=True)
