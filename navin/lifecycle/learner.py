"""What a learner supplies to the lifecycle: rows, a head, an exam, an A/B and its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from navin.errors import Refusal
from navin.lifecycle.flags import Flags
from navin.lifecycle.store import Store
from navin.rulebook.evidence import Decision
from navin.rulebook.flags import FlagFile

R = TypeVar("R", bound=Any)  # a row: a record with `id` and `heldout`
H = TypeVar("H")  # a head


class CommonFlags(Protocol):
    @property
    def enabled(self) -> bool: ...
    @property
    def train(self) -> bool: ...
    @property
    def train_every(self) -> int: ...
    @property
    def min_rows(self) -> int: ...


F = TypeVar("F", bound=CommonFlags)


class Judged(NamedTuple):
    decision: Decision[str]
    scores: dict[str, Any]


class Learner(ABC, Generic[R, H, F]):
    name: str
    switch: str  # the flag that only an open gate and a person turn on
    row_type: type[R]
    flag_file: FlagFile[F]
    feature_version: int
    live_window: int
    outlook_rows: int

    def __init__(self, project: Path) -> None:
        self.project = project
        self.store: Store[R] = Store(project, self.name, self.row_type)
        self.flags = Flags(self.store.home, self.flag_file)

    def command(self, words: str) -> str:
        return f"navin agi {self.name} {words}"

    def enabled_flags(self) -> F:
        flags, fault, _ = self.flags.read()
        if fault:
            raise fault
        if not flags.enabled:
            raise Refusal("disabled", f"the {self.name} learner is off; run `{self.command('on')}`")
        return flags

    def require_rows(self, flags: F, rows: int) -> None:
        if (due := self.judge_due(flags, rows, 0, by_hand=True)).verdict != "due":
            raise Refusal("too_few_rows", *due.reasons)

    @property
    @abstractmethod
    def min_exam_rows(self) -> int: ...

    @abstractmethod
    def thresholds(self, flags: F) -> object:
        """Everything beside the head and the frozen set that a verdict depends on."""

    @abstractmethod
    def fit(self, rows: Sequence[R], check_budget: Callable[[], None]) -> bytes:
        """A head as JSON. The same rows give the same bytes."""

    @abstractmethod
    def load(self, content: bytes) -> H: ...

    @abstractmethod
    def examine(self, trained: H, rows: Sequence[R], flags: F) -> Judged:
        """The head against the stronger baseline."""

    @abstractmethod
    def compare(self, new: Judged, serving: Judged) -> Decision[str]:
        """Two exams of the same frozen set."""

    @abstractmethod
    def ab(self, trained: H, rows: Sequence[R], flags: F) -> Judged: ...

    @abstractmethod
    def ab_outlook(self, training: Sequence[R], heldout: Sequence[R], flags: F) -> Judged:
        """The A/B of a head that these rows would give. It must be quick."""

    @abstractmethod
    def judge_due(self, flags: F, rows: int, new_rows: int, by_hand: bool) -> Decision[str]: ...

    @abstractmethod
    def judge_budget(self, seconds: float, growth_mb: float, rows: int) -> Decision[str]: ...

    @abstractmethod
    def judge_activation(
        self, exam: Judged, serving: str, was_cut: bool, overtaken: bool
    ) -> Decision[str]: ...

    @abstractmethod
    def judge_cut(self, outcomes: int, right: int) -> Decision[str]: ...

    @abstractmethod
    def after_checkpoint(self, flags: F) -> None: ...


AnyLearner = Learner[Any, Any, Any]
