"""The description of a flag file."""

from fractions import Fraction
from typing import Generic, TypeVar

from msgspec import Struct

F = TypeVar("F")


class Range(Struct, frozen=True):
    """The values that a numeric flag may have, with both ends."""

    low: int | Fraction
    high: int | Fraction


class FlagFile(Struct, Generic[F], frozen=True):
    """The name of a learner's flag file, and what it may hold."""

    name: str
    defaults: F
    ranges: dict[str, Range]  # a flag without one is a switch
    docs: dict[str, str] = {}
