"""What a learner supplies to the lifecycle: rows, a head, an exam, an A/B and its rules."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar, cast

from navin import decisions
from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, Result, State
from navin.generated.results.learners import LearnerFacts, Tested
from navin.lifecycle.scores import Shapes
from navin.spec_support.evidence import Decision
from navin.spec_support.flags import FlagFile
from navin.storage.flags import Flags
from navin.storage.overrides import Overrides, Tuning
from navin.storage.store import Store

R = TypeVar("R", bound=Any)  # a row
H = TypeVar("H")  # a head
P = TypeVar("P", bound=Any)  # a named tuple of each rule's parameters


class CommonFlags(Protocol):
    """The flags that every learner has."""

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
    """An exam or an A/B test that has just been taken: the verdict, and the measures behind it."""

    decision: Decision[str]
    scores: dict[str, Any]

    @property
    def verdict(self) -> str:
        return self.decision.verdict

    @property
    def reasons(self) -> list[str]:
        return self.decision.reasons

    def report(self) -> Tested:
        return {**decisions.report(self.decision), "scores": self.scores}


def suites_down(*exams: Judged | Result | None) -> list[str]:
    return sorted({suite for exam in exams if exam for suite in exam.scores.get("suites_down", [])})


class Learner(ABC, Generic[R, H, F, P]):
    """One learner in one project. A subclass says how it learns and is judged, and the lifecycle does the rest."""

    name: str
    title: str  # what a sentence calls it
    switch: str  # the flag that only an open gate and a person turn on
    speaking_flag: str  # the flag with which it may say something after each call
    row_type: type[R]
    flag_file: FlagFile[F]
    feature_version: int
    live_window: int
    default_params: P
    gives: str  # what the agent gets from it
    learns_from: str  # what a person waits for more of
    first_step: str  # the command that gives a new project something to learn from
    renewing_step: str  # the command for a stale exam
    score_shapes: Shapes | None = None

    def __init__(self, project: Path) -> None:
        self.project = project
        self.store: Store[R] = Store(project, self.name, self.row_type)
        if shapes := self.score_shapes:
            self.store.scoreboard.is_sound, self.store.ab.is_sound = shapes.fit_exam, shapes.fit_ab
        self.flags = Flags(self.store.home, self.flag_file)
        self.overrides = Overrides(self.store.home, self.name, self.default_params)

    @property
    def params(self) -> P:
        return cast(P, self.overrides.current.params)

    def with_params(self, params: Any) -> Self:
        """The same learner with fixed parameters, in place of the project's overrides."""
        other = copy.copy(self)
        other.overrides = Overrides(self.store.home, self.name, self.default_params, params)
        return other

    def command(self, words: str) -> str:
        return f"navin agi {self.name} {words}"

    def enabled_flags(self) -> F:
        flags, fault, _ = self.flags.read()
        if fault:
            raise fault
        if not flags.enabled:
            raise Refusal("disabled", f"the {self.title} is off; run `{self.command('on')}`")
        return flags

    def unmet_need(self) -> Refusal | None:
        """Why it may not even be switched on."""
        return None

    def suspension(self) -> Refusal | None:
        """Why it may neither train nor advise just now. Its log runs on."""
        return self.overrides.current.fault or self.unmet_need()

    def retune(self) -> Tuning:
        """Takes up an edit of the overrides. Between two calls the parameters stand still."""
        tuning = self.overrides.refresh()
        if not tuning.fault and self.flags.read().flags.enabled:
            self.overrides.note_changes(self.store)
        return tuning

    def require_rules(self) -> F:
        flags = self.enabled_flags()
        self.store.refuse_newer()
        if fault := self.retune().fault:
            raise fault
        return flags

    def require_working(self) -> F:
        flags = self.require_rules()
        if suspension := self.suspension():
            raise suspension
        return flags

    def gather(self, flags: F) -> Iterable[R]:
        """The rows to train on and to freeze."""
        return self.store.rows

    @abstractmethod
    def is_heldout(self, row: R) -> bool: ...

    def is_examined(self, row: R) -> bool:
        """Whether an exam scores this row, once it is frozen."""
        return True

    @abstractmethod
    def marks(self, row: R) -> Iterable[str]:
        """A row that shares one of these with a frozen row is never trained on."""

    @abstractmethod
    def position(self) -> str:
        """How far the project has got, for `judge_due` to measure from."""

    @property
    @abstractmethod
    def min_exam_rows(self) -> int: ...

    @property
    def max_seconds(self) -> float:
        return float(self.params.budget.max_seconds)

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
    def confidences(self, trained: H, rows: Sequence[R], flags: F) -> Iterable[tuple[float, bool]]:
        """For each examined row, how sure the head is of its likeliest label, and whether that is right."""

    @abstractmethod
    def compare(self, new: Judged, serving: Judged, earlier_losses: Sequence[float]) -> Judged:
        """Two exams of the same frozen set, on which earlier checkpoints served with those log-losses."""

    @abstractmethod
    def rejudge(self, part: str, scores: dict[str, Any], serving: dict[str, Any] | None = None) -> Judged:
        """The verdict that today's parameters give the recorded scores of an `exam` or an `ab`.

        With `serving`, the scores of the exam's comparison with what served, it is that comparison's verdict.
        """

    @abstractmethod
    def ab(self, trained: H, rows: Sequence[R], flags: F) -> Judged: ...

    @abstractmethod
    def judge_freshness(self, flags: F, state: State, frozen: Sequence[R]) -> Decision[str]:
        """Whether a new freeze is worth making."""

    def last_evidence(self) -> str:
        """A text that changes when a new freeze may have become worth making between two trainings."""
        return ""

    @abstractmethod
    def judge_due(self, flags: F, attempts: Collection[str]) -> Decision[str]:
        """`attempts` are the positions of the last training and of the last that failed."""

    @abstractmethod
    def judge_budget(self, seconds: float, growth_mb: float, rows: int) -> Decision[str]: ...

    @abstractmethod
    def judge_activation(
        self, exam: Judged, versus: Judged | None, was_cut: bool, overtaken: bool, forced: bool, pauses: bool
    ) -> Decision[str]: ...

    @abstractmethod
    def judge_cut(self, outcomes: int, right: int, odds: float) -> Decision[str]: ...

    def before_checkpoint(self, flags: F) -> None:
        """The last chance to refuse."""
        return

    def after_checkpoint(self, flags: F) -> None:
        return

    def facts(self, flags: F) -> LearnerFacts:
        """What `status` adds for this learner."""
        return {}

    def has_something_to_say(self, checkpoint: Checkpoint, flags: F) -> bool:
        return True

    def caveats(self, head: bytes) -> list[str]:
        """What a person should know before this head advises."""
        return []


AnyLearner = Learner[Any, Any, Any, Any]
