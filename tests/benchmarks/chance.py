"""`python -m tests.benchmarks.chance`: how soon each kill switch cuts a head whose precision never changes."""

import random
import statistics
from functools import cache

from msgspec.structs import replace

from navin.lifecycle.kill_switch import Watch
from navin.runtime.project import Project

LIVES, LONGEST = 1000, 5000
TESTS = {"rolling precision": 0, "sequential test, min_odds 100": 100}


def with_odds(learner, min_odds):
    params = learner.default_params
    return learner.with_params(params._replace(cut=replace(params.cut, min_odds=min_odds)))


def median_life(learner, precision, lives=LIVES):
    rng, lengths = random.Random(0), []
    learner.judge_cut = cache(learner.judge_cut)
    for _ in range(lives):
        decisions = Watch(learner).decisions(rng.random() < precision for _ in range(LONGEST))
        lengths.append(next((at for at, one in enumerate(decisions, 1) if one.verdict == "cut"), LONGEST))
    return statistics.median(lengths)


if __name__ == "__main__":
    print(f"Median outcomes until the cut, of {LONGEST:,} tried")
    for own in Project(".").learners.values():
        sound, line = (float(rule.min_precision) for rule in (own.default_params.ab, own.default_params.cut))
        for name, min_odds in TESTS.items():
            precisions = sound + 0.05, sound, line, line - 0.3
            lives = (f"{p:.0%}: {median_life(with_odds(own, min_odds), p):,.0f}" for p in precisions)
            print(f"{own.name}, {name}: {', '.join(lives)}")
