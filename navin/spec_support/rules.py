"""The description of a rule, for a project that tunes it or asks about it."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from navin.spec_support.evidence import Decision
from navin.spec_support.numbers import decimal, percent


def shown(value: int | Fraction, unit: str) -> str:
    return percent(value) if unit in ("rate", "ratio") else decimal(value, 6 if value < 1e-3 else 4)


class Parameter(NamedTuple):
    """A threshold that a project may tune, with its range."""

    doc: str
    unit: str
    low: int | Fraction
    high: int | Fraction
    stricter: str

    @property
    def range(self) -> str:
        return f"{shown(self.low, self.unit)} to {shown(self.high, self.unit)}"

    def direction(self, before: int | Fraction, after: int | Fraction) -> str:
        if after == before:
            return "same"
        return "stricter" if (after > before) == (self.stricter == "higher") else "looser"


class Constraint(NamedTuple):
    """A condition that a rule's parameters must meet together."""

    text: str
    why: str
    holds: Callable[[Any], bool]  # of the rule's parameters


class Rule(NamedTuple):
    """A rule as its spec declares it, with the function that evaluates it."""

    name: str
    doc: str
    judge: Callable[..., Decision[str]]
    inputs: dict[str, str | tuple[str, ...]]  # its unit, or the words that it can be
    ratios: dict[str, str]
    cases: list[tuple[str, str]]  # verdict, condition
    defaults: Any
    parameters: dict[str, Parameter]
    constraints: list[Constraint]
