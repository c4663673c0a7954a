"""The description of a flag file."""

from fractions import Fraction
from typing import Generic, TypeVar

from msgspec import Struct

F = TypeVar("F")


class Range(Struct, frozen=True):
    low: int | Fraction
    high: int | Fraction


class FlagFile(Struct, Generic[F], frozen=True):
    name: str
    defaults: F
    ranges: dict[str, Range]  # a flag without one is a switch
    docs: dict[str, str] = {}
