"""What both learners need inside an agent's process."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from navin.generated.lifecycle.records import Checkpoint
from navin.lifecycle.learner import F
from navin.lifecycle.watch import Watch

S = TypeVar("S")


class Live(NamedTuple, Generic[S]):
    serving: S
    window: str  # of the kill switch


class Served(Generic[F, S]):
    """The head that may advise now. It is loaded once."""

    def __init__(self, watch: Watch[F], load: Callable[[Any, Checkpoint, F], S]) -> None:
        self._watch, self._load = watch, load
        self._known: tuple[object, S] | None = None

    def now(self) -> Live[S] | None:
        standing = self._watch.standing()
        checkpoint, known = standing.checkpoint, self._known
        if not standing.is_live or checkpoint is None:
            return None
        identity = checkpoint.number, checkpoint.digest, standing.flags, standing.tuning.params
        if known is None or known[0] != identity:
            known = self._known = identity, self._load(self._watch.learner, checkpoint, standing.flags)
        return Live(known[1], standing.state.window)
