"""Count tables, mixed in log space.

Each table counts labels in one context of a row. A cell with count n for a label of overall share q
says log(1 + n / (strength * q)) in its favour, so one sighting of a rare label says a lot. The
tables' sayings are weighted, added to log q, and normalised.
"""

import math
from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

Distribution = dict[str, float]
Contexts = Sequence[str | None]  # a row's context in each table; None where the table has no say


class Counted(Protocol):
    """A table of counts by context, with its weights in the mix."""

    weights: list[float]
    cells: dict[str, dict[str, float]]


T = TypeVar("T", bound=Counted)


class Tuning(NamedTuple):
    """The tables of a head, and the numbers by which it learns."""

    tables: Sequence[str]
    initial_weight: float
    learning_rate: float
    strength: float
    half_life: float
    weight_steps: int
    smoothing: float
    initial_weights: Mapping[str, float] = {}  # by table; the others start at `initial_weight`

    @classmethod
    def of(cls, spec: ModuleType) -> Self:
        """From the module of a head's spec."""
        learning = spec.INITIAL_WEIGHT, spec.LEARNING_RATE, spec.STRENGTH, spec.HALF_LIFE
        own_weights = getattr(spec, "INITIAL_WEIGHTS", {})
        return cls(list(spec.TABLES), *learning, spec.WEIGHT_STEPS, spec.SMOOTHING, own_weights)


class Saying(NamedTuple):
    """What one table says about a row."""

    table: int
    step: int  # which of the table's weights applies
    odds: dict[str, float]


def frequencies(counts: Mapping[str, int], labels: Sequence[str], smoothing: float) -> Distribution:
    """The smoothed share of each label.

    >>> frequencies({"ok": 3}, ["ok", "error"], 0.5)
    {'ok': 0.875, 'error': 0.125}
    """
    total = sum(counts.values()) + smoothing * len(labels)
    return {label: (counts.get(label, 0) + smoothing) / total for label in labels}


def likeliest(p: Distribution) -> str:
    return max(p, key=p.__getitem__)


class Mix(Generic[T]):
    """It only predicts, and imports so little that a hook can afford it."""

    def __init__(self, labels: Sequence[str], tuning: Tuning, seen: dict[str, int], tables: list[T]) -> None:
        self.labels, self.tuning, self.seen, self.tables = labels, tuning, seen, tables
        self._take_counts()

    def _take_counts(self) -> None:
        self._shares = frequencies(self.seen, self.labels, self.tuning.smoothing)
        self._said: list[dict[str, Saying]] = [{} for _ in self.tables]  # good until the counts change

    def predict(self, contexts: Contexts) -> Distribution:
        """Smoothed like the majority baseline, so that certainty alone wins no exam."""
        seen, smoothing = sum(self.seen.values()), self.tuning.smoothing
        total = seen + smoothing * len(self.labels)
        return {
            label: (seen * p + smoothing) / total for label, p in self._mix(self._sayings(contexts)).items()
        }

    def _sayings(self, contexts: Contexts) -> list[Saying]:
        sayings = []
        for number, (table, said, context) in enumerate(zip(self.tables, self._said, contexts, strict=True)):
            if context is None:
                continue
            if saying := said.get(context):
                sayings.append(saying)
            elif cell := table.cells.get(context):
                sayings.append(said.setdefault(context, self._saying(number, cell)))
        return sayings

    def _saying(self, table: int, cell: dict[str, float]) -> Saying:
        shares, strength = self._shares, self.tuning.strength
        step = min(int(sum(cell.values()) + 0.5).bit_length(), len(self.tables[table].weights)) - 1
        odds = {label: math.log1p(count / (strength * shares[label])) for label, count in cell.items()}
        return Saying(table, step, odds)

    def _mix(self, sayings: list[Saying]) -> Distribution:
        logits = dict.fromkeys(self._shares, 0.0)
        for table, step, odds in sayings:
            weight = self.tables[table].weights[step]
            for label, said in odds.items():
                logits[label] += weight * said
        top = max(logits.values())
        mass = {label: self._shares[label] * math.exp(logit - top) for label, logit in logits.items()}
        total = sum(mass.values())
        return {label: part / total for label, part in mass.items()}
