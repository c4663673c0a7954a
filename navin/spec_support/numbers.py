"""Exact numbers, and how reasons print them."""

import math
import re
from fractions import Fraction

NO_COMMA = "; a comma could mean two things, so write it without one"
_NUMBER = re.compile(r"([-+]?(?:\d{1,12}(?:\.\d{0,20})?|\.\d{1,20})) ?(%?)")


class NotFiniteError(ValueError):
    """A score was NaN or infinite, so no verdict can rest on it."""


def exact(value: float | Fraction) -> Fraction:
    """The decimal that a float prints as.

    >>> exact(0.7) - exact(0.6) >= exact(0.1)
    True
    """
    if not isinstance(value, float):
        return Fraction(value)
    if not math.isfinite(value):
        raise NotFiniteError(f"a score is {value}")
    return Fraction(repr(value))


def typed(text: str) -> Fraction | None:
    """A number as a person types it.

    >>> typed("95 %") == typed(".95"), typed("nan")
    (True, None)
    """
    number = _NUMBER.fullmatch(text.strip())
    return Fraction(number[1]) / (100 if number[2] else 1) if number else None


def typed_within(text: str, low: int | Fraction, high: int | Fraction, whole: bool) -> int | Fraction | None:
    value = typed(text)
    if value is None or not low <= value <= high or (whole and (value.denominator != 1 or "%" in text)):
        return None
    return int(value) if whole else value


def ratio(top: int | Fraction, bottom: int | Fraction) -> Fraction | None:
    return Fraction(top, bottom) if bottom else None


def decimal(value: float | Fraction, places: int = 4) -> str:
    return f"{float(value):.{places}f}".rstrip("0").rstrip(".")


def percent(value: float | Fraction | None) -> str:
    return "undefined" if value is None else f"{decimal(value * 100, 2)}%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
