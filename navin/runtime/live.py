"""A learner as a running agent meets it: its checkpoint is there only while it may advise."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from navin.generated.lifecycle.records import Checkpoint
from navin.lifecycle.cache import AssessmentCache
from navin.lifecycle.learner import F, Learner

S = TypeVar("S")


class Live(NamedTuple, Generic[S]):
    """A checkpoint that may advise now, and the kill switch's window in which it is scored."""

    serving: S
    window: str


class RunningLearner(AssessmentCache[F], Generic[F, S]):
    """Keeps a learner's serving checkpoint loaded, and loads it again when it or its settings change."""

    def __init__(self, learner: Learner[Any, Any, F, Any], load: Callable[[Any, Checkpoint, F], S]) -> None:
        super().__init__(learner)
        self._load = load
        self._loaded: tuple[object, S] | None = None

    @property
    def is_switched_on(self) -> bool:
        """Whether the learner and its advice are both on, by the flags as they were last read."""
        return self.flags.enabled and getattr(self.flags, self.learner.switch)

    def live(self) -> Live[S] | None:
        if not self.is_switched_on:
            return None
        assessment = self.assessment()
        checkpoint = assessment.checkpoint
        if not assessment.is_live or checkpoint is None:
            return None
        identity = checkpoint.number, checkpoint.digest, assessment.flags, assessment.tuning.params
        loaded = self._loaded  # read once, since another thread may replace it
        if loaded is None or loaded[0] != identity:
            loaded = identity, self._load(self.learner, checkpoint, assessment.flags)
            self._loaded = loaded
        return Live(loaded[1], assessment.state.window)
