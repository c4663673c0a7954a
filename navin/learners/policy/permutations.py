"""Which of many patterns go with failing, by a permutation test that allows for how many are tried.

A set of runs is an integer with one bit for each run. Rewards are shuffled only among the units of one group. A unit is a
run, or a case whose runs all ended alike, which counts once however often it ran.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_TIE = 1e-9  # sums in another order may differ in their last digits


class Group(NamedTuple):
    """Units whose rewards may be shuffled among each other, divided by how they ended."""

    failed: list[int]
    passed: list[int]

    @property
    def has_both(self) -> bool:
        return bool(self.failed and self.passed)

    def add(self, unit: int, has_passed: bool) -> None:
        if has_passed:
            self.passed.append(unit)
        else:
            self.failed.append(unit)


class Standing(NamedTuple):
    """How strongly one pattern goes with an outcome, and how often chance did as well."""

    score: float  # in standard deviations; above zero, it goes with failing
    as_strong: int  # the shuffles in which some pattern scored as far from zero


def standings(
    patterns: Sequence[int], groups: Sequence[Group], shuffles: int, may_count: Callable[[int], bool]
) -> list[Standing]:
    """The standing of each pattern, or an empty list once chance has matched even the strongest too often."""
    test = _Test(patterns, groups)
    chance = random.Random(0)
    scores = list(test.scores(sum(unit for group in groups for unit in group.failed)))
    strongest = max(map(abs, scores), default=0)
    matched = 0
    peaks = []  # the strongest score in each shuffle
    for _ in range(shuffles):
        drawn = sum(sum(chance.sample([*failed, *passed], len(failed))) for failed, passed in groups)
        peak = max(map(abs, test.scores(drawn)), default=0) + _TIE
        peaks.append(peak)
        if peak >= strongest:
            matched += 1
            if not may_count(matched):
                return []
    return [Standing(score, sum(peak >= abs(score) for peak in peaks)) for score in scores]


class _Test:
    """Scores each pattern by how far the failed units that have it differ from what chance would give."""

    def __init__(self, patterns: Sequence[int], groups: Sequence[Group]) -> None:
        self._groups = groups
        self._units = [
            (number, unit) for number, group in enumerate(groups) for unit in (*group.failed, *group.passed)
        ]
        self._unit_of = {run: place for place, (_, unit) in enumerate(self._units) for run in _members(unit)}
        self._sizes = [unit.bit_count() for _, unit in self._units]
        self._by_size: dict[int, int] = defaultdict(int)
        for size, (_, unit) in zip(self._sizes, self._units, strict=True):
            self._by_size[size] |= unit
        self._patterns = [(pattern, *self._by_chance(pattern)) for pattern in patterns]

    def scores(self, failed: int) -> Iterator[float]:
        parts = [(failed & runs, size) for size, runs in self._by_size.items()]
        for pattern, mean, deviation in self._patterns:
            found = sum([(pattern & runs).bit_count() / size for runs, size in parts])
            yield (found - mean) / deviation if deviation > _TIE else 0.0

    def _by_chance(self, pattern: int) -> tuple[float, float]:
        """The mean and the deviation of how many failed units have it, under all shuffles."""
        shares: dict[int, list[float]] = defaultdict(list)  # by group, of the units that have it at all
        for place, runs in Counter(self._unit_of[run] for run in _members(pattern)).items():
            shares[self._units[place][0]].append(runs / self._sizes[place])
        mean = variance = 0.0
        for number, own in shares.items():
            failed, passed = map(len, self._groups[number])
            count = failed + passed
            average = sum(own) / count
            spread = sum((share - average) ** 2 for share in own) + (count - len(own)) * average**2
            mean += failed * average
            variance += failed * passed / (count * (count - 1)) * spread
        return mean, math.sqrt(variance)


def _members(runs: int) -> Iterator[int]:
    """
    >>> list(_members(0b1010))
    [3, 1]
    """
    while runs:
        yield (run := runs.bit_length() - 1)
        runs ^= 1 << run
