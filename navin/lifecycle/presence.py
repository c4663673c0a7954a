"""Whether some running agent holds a learner's tool. It is a shared lock, so it ends with the process."""

import fcntl
import os
import weakref
from contextlib import suppress

from navin.errors import Refusal
from navin.lifecycle.disk import locked, open_own
from navin.lifecycle.files import refuse_links
from navin.lifecycle.learner import AnyLearner

_LOCK = "offered.lock"


class Presence:
    def __init__(self, learner: AnyLearner) -> None:
        self._store = learner.store
        self._release: weakref.finalize[[int], Presence] | None = None

    def set(self, holds_tool: bool) -> None:
        if self._release and not holds_tool:
            self._release()
            self._release = None
        elif holds_tool and not self._release:
            with suppress(OSError, Refusal):  # a folder that is read-only still serves
                refuse_links(self._store.home, self._store.folder)
                descriptor = open_own(self._store.folder / _LOCK, os.O_RDWR)
                self._release = weakref.finalize(self, os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_SH)


def is_held(learner: AnyLearner) -> bool:
    path = learner.store.folder / _LOCK
    try:
        if path.is_file():
            with locked(path, wait=False):
                pass
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
