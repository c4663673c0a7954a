"""The arithmetic alone, on seeded coin tosses."""

import random

import pytest

from navin.findings import effects, intervals
from navin.findings.intervals import Share
from navin.generated.world.effect import DEFAULTS


def conversations(seed, count, withheld_rate, advised_rate):
    rng = random.Random(seed)
    draws = [rng.random() < 0.2 for _ in range(count)]
    return [(withheld, rng.random() < (withheld_rate if withheld else advised_rate)) for withheld in draws]


def test_no_evidence_leaves_everything_open():
    assert intervals.of_trial([]) == intervals.of_fix(Share(), Share()) == (-1, 1)


def test_the_sessions_before_get_the_exact_binomial_bound():
    low, _ = intervals.of_fix(Share(20, 20), Share(10**6, 0))
    assert low == pytest.approx(0.025 ** (1 / 20), abs=1e-3)


def test_no_effect_needs_an_interval_within_ten_points():
    few, many = (
        effects.of_conversations(conversations(0, count, 0.3, 0.3), DEFAULTS) for count in (200, 4000)
    )
    assert (few.decision.verdict, many.decision.verdict) == ("too_early", "no_effect")
    assert max(map(abs, many.interval)) <= 0.1 < max(map(abs, few.interval))


@pytest.mark.slow
@pytest.mark.parametrize("rates", [(0.5, 0.5), (0.6, 0.2), (0.1, 0.3)])
def test_the_truth_rarely_leaves_a_trials_interval_however_often_one_looks(rates):
    truth, below, above = rates[0] - rates[1], 0, 0
    for seed in range(100):
        seen = conversations(seed, 100, *rates)
        lows, highs = zip(*(intervals.of_trial(seen[:end]) for end in range(4, 101, 4)), strict=True)
        below, above = below + (truth < max(lows)), above + (truth > min(highs))
    assert max(below, above) <= 7


@pytest.mark.slow
def test_a_trial_finds_advice_that_is_always_heeded_within_80_conversations():
    verdicts = [
        effects.of_conversations(conversations(seed, 80, 0.5, 0), DEFAULTS).decision.verdict
        for seed in range(300)
    ]
    assert verdicts.count("helped") >= 270
