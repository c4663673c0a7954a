"""Whether some running agent holds a learner's tool. Each holder has a shared lock, which ends with its process."""

from contextlib import ExitStack, suppress

from navin.errors import Refusal
from navin.lifecycle.learner import AnyLearner
from navin.storage.system import locked

_LOCK = "offered"


class ToolHolder:
    """Shows other processes that this one has given a learner's tool to an agent."""

    def __init__(self, learner: AnyLearner) -> None:
        self._store = learner.store
        self._lock = ExitStack()
        self._holds = False

    def set(self, holds: bool) -> None:
        held_before = self._holds
        self._holds = holds
        if not holds:
            self._lock.close()
        elif not held_before:
            with suppress(OSError, Refusal):  # a folder that is read-only still advises
                self._lock.enter_context(self._store.lock(_LOCK, shared=True))


def is_held(learner: AnyLearner) -> bool:
    path = learner.store.folder / f"{_LOCK}.lock"
    try:
        if path.is_file():
            with locked(path, wait=False):
                pass
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
