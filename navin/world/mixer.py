"""Count tables, mixed in log space.

Each table counts classes in one context of a call. A cell with count n for a class of overall share q
says log(1 + n / (strength * q)) in its favour, so one sighting of a rare class says a lot. The
tables' sayings are weighted, added to log q, and normalised.
"""

import math
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.generated.world import head as spec
from navin.generated.world.records import Counts, Row, Table

Distribution = dict[str, float]
# A table, which of its weights applies, and its log-odds by class.
_Saying = tuple[str, int, dict[str, float]]

_DECAY = 0.5 ** (1 / spec.HALF_LIFE)
_CONTEXTS = {name: attrgetter(*fields) for name, fields in spec.TABLES.items()}
_STORED_PLACES = 3


def frequencies(classes: dict[str, int]) -> Distribution:
    """The smoothed share of each class.

    >>> frequencies({"ok": 3, "error": 1})["ok"] == (3 + 0.5) / (4 + 7 * 0.5)
    True
    """
    total = sum(classes.values()) + spec.SMOOTHING * len(CALL_CLASS_TERMS)
    return {cls: (classes.get(cls, 0) + spec.SMOOTHING) / total for cls in CALL_CLASS_TERMS}


def _context(table: str, row: Row) -> str:
    fields: str | tuple[str, ...] = _CONTEXTS[table](row)
    return fields if isinstance(fields, str) else ";".join(fields)


class Mixer:
    def __init__(self, counts: Counts | None = None) -> None:
        self.classes = counts.classes if counts else {}
        stored = counts.tables if counts else {}
        self.tables = {
            name: stored.get(name) or Table(weights=[spec.INITIAL_WEIGHT] * spec.WEIGHT_STEPS, cells={})
            for name in spec.TABLES
        }
        self._shares = frequencies(self.classes)
        self._squares = {name: [1.0] * spec.WEIGHT_STEPS for name in spec.TABLES}

    def predict(self, row: Row) -> Distribution:
        """Smoothed like the majority baseline, so that certainty alone wins no exam."""
        seen = sum(self.classes.values())
        total = seen + spec.SMOOTHING * len(CALL_CLASS_TERMS)
        return {cls: (seen * p + spec.SMOOTHING) / total for cls, p in self._mix(self._sayings(row)).items()}

    def explain(self, row: Row, cls: str) -> list[dict[str, Any]]:
        """The counts behind a prediction, those that speak most for a class first."""

        def lead(saying: _Saying) -> float:
            name, step, odds = saying
            rival = max((said for other, said in odds.items() if other != cls), default=0)
            return self.tables[name].weights[step] * (odds.get(cls, 0) - rival)

        sayings = sorted(self._sayings(row), key=lead, reverse=True)
        return [
            {
                "table": name,
                "weight": round(self.tables[name].weights[step], _STORED_PLACES),
                "counts": self.tables[name].cells[_context(name, row)],
            }
            for name, step, _ in sayings
        ]

    def learn(self, session: Sequence[Row], check_budget: Callable[[], None] = lambda: None) -> None:
        """Weights first, counts after: the weights learn how far other sessions can be trusted."""
        for start in range(0, len(session), spec.LESSON_ROWS):
            lesson = session[start : start + spec.LESSON_ROWS]
            for row in lesson:
                self._adjust_weights(row)
            for row in lesson:
                self._count(row)
            self._shares = frequencies(self.classes)
            check_budget()

    def counts(self) -> Counts:
        def rounded(table: Table) -> Table:
            cells = {
                context: {cls: round(count, _STORED_PLACES) for cls, count in cell.items()}
                for context, cell in table.cells.items()
            }
            return Table(weights=[round(weight, 2 * _STORED_PLACES) for weight in table.weights], cells=cells)

        return Counts(
            classes=self.classes, tables={name: rounded(table) for name, table in self.tables.items()}
        )

    def _sayings(self, row: Row) -> list[_Saying]:
        shares, sayings = self._shares, []
        for name, table in self.tables.items():
            if cell := table.cells.get(_context(name, row)):
                step = min(int(sum(cell.values()) + 0.5).bit_length(), len(table.weights)) - 1
                odds = {cls: math.log1p(count / (spec.STRENGTH * shares[cls])) for cls, count in cell.items()}
                sayings.append((name, step, odds))
        return sayings

    def _mix(self, sayings: list[_Saying]) -> Distribution:
        logits = dict.fromkeys(self._shares, 0.0)
        for name, step, odds in sayings:
            weight = self.tables[name].weights[step]
            for cls, said in odds.items():
                logits[cls] += weight * said
        top = max(logits.values())
        mass = {cls: self._shares[cls] * math.exp(logit - top) for cls, logit in logits.items()}
        total = sum(mass.values())
        return {cls: part / total for cls, part in mass.items()}

    def _adjust_weights(self, row: Row) -> None:
        sayings = self._sayings(row)
        p = self._mix(sayings)
        for name, step, odds in sayings:
            gradient = odds.get(row.cls, 0.0)
            for cls, said in odds.items():
                gradient -= p[cls] * said
            squares = self._squares[name]
            squares[step] += gradient * gradient
            self.tables[name].weights[step] += spec.LEARNING_RATE * gradient / math.sqrt(squares[step])

    def _count(self, row: Row) -> None:
        self.classes[row.cls] = self.classes.get(row.cls, 0) + 1
        for name, table in self.tables.items():
            cell = table.cells.setdefault(_context(name, row), {})
            for cls in cell:
                cell[cls] *= _DECAY
            cell[row.cls] = cell.get(row.cls, 0.0) + 1
