"""Learns the counts and the weights of a mix, explains its predictions, and stores it."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

import msgspec

from navin.generated.mixer.records import Counts, Table
from navin.generated.mixer.settings import LESSON_ROWS, MAX_CELLS, MAX_COUNT, MAX_WEIGHT
from navin.learners.mixing import Contexts, Mix, Saying, Tuning

if TYPE_CHECKING:
    from navin.generated.results.learners import CountTable

_STORED_PLACES = 3


def _most_seen(cells: dict[str, dict[str, float]], count: int) -> dict[str, dict[str, float]]:
    """The cells that were seen most often. Where two were seen equally often, the newer is kept.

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


def _empty(name: str, tuning: Tuning) -> Table:
    return Table(
        weights=[tuning.initial_weights.get(name, tuning.initial_weight)] * tuning.weight_steps, cells={}
    )


def _check(known: set[str], seen: Mapping[str, int], tables: Sequence[Table]) -> None:
    for table in tables:
        if not table.weights or max(map(abs, table.weights)) > MAX_WEIGHT:
            raise ValueError("a table's weights are out of range")
        cells: list[Mapping[str, float]] = [seen, *table.cells.values()]
        for cell in cells:
            if not cell.keys() <= known or sum(cell.values()) > MAX_COUNT:
                raise ValueError("a count is out of range, or is of an unknown label")


class Mixer(Mix[Table]):
    """A mix of count tables that can also learn, explain a prediction and be stored."""

    def __init__(self, labels: Sequence[str], tuning: Tuning, stored: Counts | None = None) -> None:
        """Raises ValueError for stored counts that no training could have given."""
        known = stored.tables if stored else {}
        if not known.keys() <= set(tuning.tables):
            raise ValueError("a table is unknown")
        tables = [known.get(name) or _empty(name, tuning) for name in tuning.tables]
        seen = stored.classes if stored else {}
        _check(set(labels), seen, tables)
        super().__init__(labels, tuning, seen, tables)
        # Each weight's sum of squared gradients. It makes the steps smaller as the weight settles (AdaGrad).
        self._squares = [[1.0] * len(table.weights) for table in self.tables]

    def explain(self, contexts: Contexts, label: str) -> list["CountTable"]:
        """The counts behind a prediction, those that speak most for a label first."""

        def lead(saying: Saying) -> float:
            rival = max((said for other, said in saying.odds.items() if other != label), default=0)
            return self.tables[saying.table].weights[saying.step] * (saying.odds.get(label, 0) - rival)

        return [
            {
                "table": self.tuning.tables[table],
                "weight": round(self.tables[table].weights[step], _STORED_PLACES),
                "counts": self.tables[table].cells[str(contexts[table])],
            }
            for table, step, _ in sorted(self._sayings(contexts), key=lead, reverse=True)
        ]

    def learn(
        self, group: Sequence[tuple[Contexts, str]], check_budget: Callable[[], None] = lambda: None
    ) -> None:
        """Learns from the rows of one session or case.

        The weights are adjusted before the rows are counted, so that they learn how far other groups can be trusted.
        """
        for start in range(0, len(group), LESSON_ROWS):
            lesson = group[start : start + LESSON_ROWS]
            for contexts, label in lesson:
                self._adjust_weights(contexts, label)
            for contexts, label in lesson:
                self._count(contexts, label)
            for table in self.tables:
                if len(table.cells) > MAX_CELLS:
                    table.cells = _most_seen(table.cells, MAX_CELLS // 2)
            self._take_counts()
            check_budget()

    def counts(self) -> Counts:
        return msgspec.json.decode(self.encoded(), type=Counts)

    def encoded(self) -> msgspec.Raw:
        """The `Counts` as JSON.

        They are encoded table by table, so that there is never a rounded copy of them all.
        """
        tables = {
            name: msgspec.Raw(msgspec.json.encode(_rounded(table)))
            for name, table in zip(self.tuning.tables, self.tables, strict=True)
            if table.cells
        }
        return msgspec.Raw(msgspec.json.encode({"classes": self.seen, "tables": tables}))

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
            if context is None:
                continue
            cell = table.cells.setdefault(context, {})
            for label in cell:
                cell[label] *= decay
            cell[truth] = cell.get(truth, 0.0) + 1
