"""Intervals over cases. The steps of one case resemble each other, so the case is the unit of evidence."""

import math
from collections.abc import Sequence

from navin.generated.mixer.settings import SCORE_PLACES
from navin.generated.policy.records import Estimate
from navin.generated.policy.statistics import T_VALUES


def of_ratio(cases: Sequence[tuple[float, float]], least: float = 0, most: float = math.inf) -> Estimate:
    """The ratio of all tops to all bottoms, given a pair for each case.

    Its error is found by leaving out each in turn.

    >>> of_ratio([(4, 10), (5, 10), (6, 10)])
    Estimate(value=0.5, low=0.251566, high=0.748434)
    """
    cases = [(top, bottom) for top, bottom in cases if bottom]
    tops = math.fsum(top for top, _ in cases)
    bottoms = math.fsum(bottom for _, bottom in cases)
    value = tops / bottoms
    count = len(cases)
    widths = [t for name, t in T_VALUES.items() if int(name.removeprefix("from_")) <= count]
    if not widths:
        return Estimate(value=round(value, SCORE_PLACES))
    without = [(tops - top) / (bottoms - bottom) for top, bottom in cases]
    mean = math.fsum(without) / count
    reach = min(widths) * math.sqrt((count - 1) / count * math.fsum((one - mean) ** 2 for one in without))

    def bounded(figure: float) -> float:
        return round(min(max(figure, least), most), SCORE_PLACES)

    return Estimate(value=bounded(value), low=bounded(value - reach), high=bounded(value + reach))
