"""A verdict with the evidence for it: each clause, its values, held or not."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

V = TypeVar("V", bound=str, covariant=True)
Operand = int | Fraction | str | None

_COMPARATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


class Clause(Struct, frozen=True):
    """One comparison of a rule, with the values that it had."""

    text: str
    value: Operand
    comparator: str
    threshold: Operand
    held: bool


class Condition(Struct, frozen=True):
    """Clauses joined by &, | and ~. None is skipped, so the evidence is always whole."""

    held: bool
    clauses: tuple[Clause, ...] = ()

    def __and__(self, other: Condition) -> Condition:
        return Condition(self.held and other.held, self.clauses + other.clauses)

    def __or__(self, other: Condition) -> Condition:
        return Condition(self.held or other.held, self.clauses + other.clauses)

    def __invert__(self) -> Condition:
        match self.clauses:
            case [Clause(text, value, "==", True, held)]:  # a fact, which reads best as its opposite
                return Condition(not held, (Clause(f"not {text}", value, "==", False, not held),))
        return Condition(not self.held, self.clauses)


OTHERWISE = Condition(True)


def compare(text: str, value: Operand, comparator: str, threshold: Operand) -> Condition:
    held = value is not None and threshold is not None and _COMPARATORS[comparator](value, threshold)
    return Condition(held, (Clause(text, value, comparator, threshold, held),))


def fact(name: str, value: bool) -> Condition:
    return compare(name, value, "==", True)


class Case(Struct, Generic[V], frozen=True):
    """A verdict, its condition, and a way to put its reason into words."""

    verdict: V
    when: Condition
    why: Callable[[], str]


class Decision(Generic[V]):
    """What a rule decided. The first case that holds gives the verdict."""

    def __init__(self, *cases: Case[V], **ratios: Fraction | None) -> None:
        self.cases, self.ratios = cases, ratios
        self._first = next(case for case in cases if case.when.held)
        self.verdict: V = self._first.verdict

    def given(self, rule: str, /, **inputs: Any) -> Self:
        self.rule, self.inputs = rule, inputs
        if (trace := _trace.get()) is not None:
            trace.append(self)
        return self

    @property
    def deciding(self) -> int:
        """The place of the case that gave the verdict."""
        return self.cases.index(self._first)

    @property
    def reasons(self) -> list[str]:
        agreeing = (case for case in self.cases if case.when.held and case.verdict == self.verdict)
        return [case.why() for case in agreeing if case is self._first or case.when is not OTHERWISE]

    def rates(self) -> dict[str, float | None]:
        """The ratios, as JSON holds them."""
        return {name: None if ratio is None else float(ratio) for name, ratio in self.ratios.items()}


_trace: ContextVar[list[Decision[str]] | None] = ContextVar("trace", default=None)


@contextmanager
def tracing() -> Iterator[list[Decision[str]]]:
    """Collects every decision that is taken meanwhile."""
    taken: list[Decision[str]] = []
    token = _trace.set(taken)
    try:
        yield taken
    finally:
        _trace.reset(token)
