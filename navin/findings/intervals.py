"""Intervals for how much rarer a mistake is with a line. They hold however often a person looks.

A value is ruled out once betting against it has multiplied a stake by 1 / error rate. If the value is true the bets are
fair, and by Ville's inequality they ever win that much with at most the error rate's chance.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from navin.generated.results.effects import Rate
from navin.generated.world.intervals import ERROR_RATE, FIRST_GUESS, STAKES
from navin.generated.world.limits import WITHHELD_ONE_IN

Interval = tuple[float, float]
Bets = Mapping[tuple[float, float], int]  # how often each value came, with the lowest that could have come

_PLACES = 4
_HALVINGS = 16


class Share(NamedTuple):
    """Some sessions, and how many of them made a mistake."""

    sessions: int = 0
    mistakes: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> "Share":
        counts = Counter(outcomes)
        return cls(counts.total(), counts[True])

    @property
    def rate(self) -> float | None:
        return self.mistakes / self.sessions if self.sessions else None

    def report(self) -> Rate:
        return {"sessions": self.sessions, "mistakes": self.mistakes, "share": self.rate}

    def opposite(self) -> "Share":
        return Share(self.sessions, self.sessions - self.mistakes)


def of_trial(conversations: Iterable[tuple[bool, bool]]) -> Interval:
    """Takes for each conversation, in the order of the draws, whether it was withheld and made the mistake.

    Dividing an outcome by its draw's chance gives a value whose mean is the effect. Taking away the share so far keeps
    that mean, and lessens the noise.
    """
    weights = {True: float(WITHHELD_ONE_IN), False: WITHHELD_ONE_IN / (1 - WITHHELD_ONE_IN)}
    gains: Counter[tuple[float, float]] = Counter()
    harms: Counter[tuple[float, float]] = Counter()
    mistakes = 0
    for seen, (withheld, made) in enumerate(conversations):
        guess = round((mistakes + FIRST_GUESS) / (seen + 1), 2)
        possible = [weight * (outcome - guess) for weight in weights.values() for outcome in (0, 1)]
        value = weights[withheld] * (made - guess)
        gains[value, min(possible)] += 1
        harms[-value, -max(possible)] += 1
        mistakes += made
    return _rounded(_least_mean(gains, -1, ERROR_RATE), -_least_mean(harms, -1, ERROR_RATE))


def of_fix(before: Share, since: Share) -> Interval:
    """The sessions before are all known at once, so they get an exact interval. Each part has half the error rate."""
    return _rounded(_least_drop(before, since), -_least_drop(before.opposite(), since.opposite()))


def _least_drop(before: Share, since: Share) -> float:
    least_before = _lowest(lambda rate: _chance_of_as_many(before, rate) <= ERROR_RATE / 2, 0)
    clean = {(1.0, 0.0): since.sessions - since.mistakes, (0.0, 0.0): since.mistakes}
    return least_before - (1 - _least_mean(clean, 0, ERROR_RATE / 2))


def _chance_of_as_many(share: Share, rate: float) -> float:
    total = share.sessions

    def log_chance(count: int) -> float:
        ways = math.lgamma(total + 1) - math.lgamma(count + 1) - math.lgamma(total - count + 1)
        return ways + count * math.log(rate) + (total - count) * math.log1p(-rate)

    return sum(math.exp(log_chance(count)) for count in range(share.mistakes, total + 1))


def _least_mean(bets: Bets, bottom: float, error_rate: float) -> float:
    def log_wealth(stake: float, mean: float) -> float:
        return sum(
            count * math.log1p(stake * (value - mean) / (mean - floor))
            for (value, floor), count in bets.items()
        )

    def is_ruled_out(mean: float) -> bool:
        enough = len(STAKES) / error_rate
        return (
            sum(math.exp(min(log_wealth(stake, mean), math.log(enough) + 1)) for stake in STAKES.values())
            >= enough
        )

    return _lowest(is_ruled_out, bottom)


def _lowest(is_ruled_out: Callable[[float], bool], low: float) -> float:
    """The lowest value between `low` and 1 that is not ruled out, by bisection."""
    high = 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if is_ruled_out(middle) else (low, middle)
    return low


def _rounded(low: float, high: float) -> Interval:
    return round(low, _PLACES) + 0.0, round(high, _PLACES) + 0.0  # the sum turns -0.0 into 0.0
