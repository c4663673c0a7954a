"""Count tables, mixed in log space.

Each table counts labels in one context of a row. A cell with count n for a label of overall share q
says log(1 + n / (strength * q)) in its favour, so one sighting of a rare label says a lot. The
tables' sayings are weighted, added to log q, and normalised.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple, Self

import msgspec

from navin.generated.mixer.records import Counts, Table
from navin.generated.mixer.settings import LESSON_ROWS, MAX_CELLS, MAX_COUNT, MAX_WEIGHT

Distribution = dict[str, float]
Contexts = Sequence[str]  # a row's context in each table

_STORED_PLACES = 3


class Tuning(NamedTuple):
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

    def empty_table(self, name: str) -> Table:
        return Table(
            weights=[self.initial_weights.get(name, self.initial_weight)] * self.weight_steps, cells={}
        )


class _Saying(NamedTuple):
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


def _most_seen(cells: dict[str, dict[str, float]], count: int) -> dict[str, dict[str, float]]:
    """Of those seen equally often, the newer.

    >>> list(_most_seen({"a": {"ok": 2}, "b": {"ok": 1}, "c": {"ok": 1}}, 2))
    ['c', 'a']
    """
    return dict(sorted(cells.items(), key=lambda entry: sum(entry[1].values()))[-count:])


def _rounded(table: Table) -> Table:
    cells = {
        context: {label: round(count, _STORED_PLACES) for label, count in cell.items()}
        for context, cell in table.cells.items()
    }
    return Table(weights=[round(weight, 2 * _STORED_PLACES) for weight in table.weights], cells=cells)


class Mixer:
    def __init__(self, labels: Sequence[str], tuning: Tuning, stored: Counts | None = None) -> None:
        """Raises ValueError for stored counts that no training could have given."""
        self.labels, self.tuning = labels, tuning
        self.seen = stored.classes if stored else {}
        tables = stored.tables if stored else {}
        self.tables = [tables.get(name) or tuning.empty_table(name) for name in tuning.tables]
        if not tables.keys() <= set(tuning.tables):
            raise ValueError("a table is unknown")
        self._check()
        self._shares = frequencies(self.seen, labels, tuning.smoothing)
        self._squares = [[1.0] * len(table.weights) for table in self.tables]
        self._said: list[dict[str, _Saying]] = [{} for _ in self.tables]  # good until the counts change

    def predict(self, contexts: Contexts) -> Distribution:
        """Smoothed like the majority baseline, so that certainty alone wins no exam."""
        seen, smoothing = sum(self.seen.values()), self.tuning.smoothing
        total = seen + smoothing * len(self.labels)
        return {
            label: (seen * p + smoothing) / total for label, p in self._mix(self._sayings(contexts)).items()
        }

    def explain(self, contexts: Contexts, label: str) -> list[dict[str, Any]]:
        """The counts behind a prediction, those that speak most for a label first."""

        def lead(saying: _Saying) -> float:
            rival = max((said for other, said in saying.odds.items() if other != label), default=0)
            return self.tables[saying.table].weights[saying.step] * (saying.odds.get(label, 0) - rival)

        return [
            {
                "table": self.tuning.tables[table],
                "weight": round(self.tables[table].weights[step], _STORED_PLACES),
                "counts": self.tables[table].cells[contexts[table]],
            }
            for table, step, _ in sorted(self._sayings(contexts), key=lead, reverse=True)
        ]

    def learn(
        self, group: Sequence[tuple[Contexts, str]], check_budget: Callable[[], None] = lambda: None
    ) -> None:
        """One session or case. Weights first, counts after: the weights learn how far other groups can be trusted."""
        for start in range(0, len(group), LESSON_ROWS):
            lesson = group[start : start + LESSON_ROWS]
            for contexts, label in lesson:
                self._adjust_weights(contexts, label)
            for contexts, label in lesson:
                self._count(contexts, label)
            for table in self.tables:
                if len(table.cells) > MAX_CELLS:
                    table.cells = _most_seen(table.cells, MAX_CELLS // 2)
            self._said = [{} for _ in self.tables]
            self._shares = frequencies(self.seen, self.labels, self.tuning.smoothing)
            check_budget()

    def counts(self) -> Counts:
        return msgspec.json.decode(self.encoded(), type=Counts)

    def encoded(self) -> msgspec.Raw:
        """As `Counts`. Table by table, so that there is never a rounded copy of them all."""
        tables = {
            name: msgspec.Raw(msgspec.json.encode(_rounded(table)))
            for name, table in zip(self.tuning.tables, self.tables, strict=True)
        }
        return msgspec.Raw(msgspec.json.encode({"classes": self.seen, "tables": tables}))

    def _check(self) -> None:
        known = set(self.labels)
        for table in self.tables:
            if not table.weights or max(map(abs, table.weights)) > MAX_WEIGHT:
                raise ValueError("a table's weights are out of range")
            cells: list[Mapping[str, float]] = [self.seen, *table.cells.values()]
            for cell in cells:
                if not cell.keys() <= known or sum(cell.values()) > MAX_COUNT:
                    raise ValueError("a count is out of range, or is of an unknown label")

    def _sayings(self, contexts: Contexts) -> list[_Saying]:
        sayings = []
        for number, (table, said, context) in enumerate(zip(self.tables, self._said, contexts, strict=True)):
            if saying := said.get(context):
                sayings.append(saying)
            elif cell := table.cells.get(context):
                sayings.append(said.setdefault(context, self._saying(number, cell)))
        return sayings

    def _saying(self, table: int, cell: dict[str, float]) -> _Saying:
        shares, strength = self._shares, self.tuning.strength
        step = min(int(sum(cell.values()) + 0.5).bit_length(), len(self.tables[table].weights)) - 1
        odds = {label: math.log1p(count / (strength * shares[label])) for label, count in cell.items()}
        return _Saying(table, step, odds)

    def _mix(self, sayings: list[_Saying]) -> Distribution:
        logits = dict.fromkeys(self._shares, 0.0)
        for table, step, odds in sayings:
            weight = self.tables[table].weights[step]
            for label, said in odds.items():
                logits[label] += weight * said
        top = max(logits.values())
        mass = {label: self._shares[label] * math.exp(logit - top) for label, logit in logits.items()}
        total = sum(mass.values())
        return {label: part / total for label, part in mass.items()}

    def _adjust_weights(self, contexts: Contexts, truth: str) -> None:
        sayings = self._sayings(contexts)
        p = self._mix(sayings)
        for table, step, odds in sayings:
            gradient = odds.get(truth, 0.0)
            for label, said in odds.items():
                gradient -= p[label] * said
            squares = self._squares[table]
            squares[step] += gradient * gradient
            self.tables[table].weights[step] += (
                self.tuning.learning_rate * gradient / math.sqrt(squares[step])
            )

    def _count(self, contexts: Contexts, truth: str) -> None:
        decay = 0.5 ** (1 / self.tuning.half_life)
        self.seen[truth] = self.seen.get(truth, 0) + 1
        for table, context in zip(self.tables, contexts, strict=True):
            cell = table.cells.setdefault(context, {})
            for label in cell:
                cell[label] *= decay
            cell[truth] = cell.get(truth, 0.0) + 1
