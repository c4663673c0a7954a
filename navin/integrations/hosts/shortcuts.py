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
from navin.storage.layout import HOOK_MEMORIES, flags_copy, keep_private, world_file


def update(learner: AnyLearner, create: bool = False, may_speak: bool = False) -> None:
    """Renews the copies of a learner's flag file.

    Unless told to `create`, it leaves no trace in a project that was never switched on. With `may_speak` the
    learner is not quiet, whatever its flags say.
    """
    folder = Path(world_file(learner.project, HOOK_MEMORIES))
    with suppress(OSError, Refusal):  # without a copy, Python starts and decides
        refuse_links(learner.store.home, folder.parent, folder, learner.flags.path)
        content = learner.flags.content()
        flags, fault, _ = learner.flags.read(content)
        if not flags.enabled:
            verdict = "off"
        elif may_speak or getattr(flags, learner.speaking_flag):
            verdict = None
        else:
            verdict = "quiet"
        # Hooks keep the copies up to date themselves, but they must not have to start to learn of `off`.
        may_write = folder.is_dir() or (verdict == "off" and (create or folder.parent.is_dir()))
        if content and not fault and may_write:
            folder.mkdir(parents=True, exist_ok=True)
            keep_private(learner.project)
            for name in ("off", "quiet"):
                path = Path(flags_copy(learner.project, learner.name, name))
                if name == verdict:
                    write_if_changed(path, content)
                else:
                    path.unlink(missing_ok=True)
