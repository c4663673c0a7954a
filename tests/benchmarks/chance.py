"""`python -m tests.benchmarks.chance`: how soon the kill switch cuts a head whose precision never changes."""

import random
import statistics
from collections import deque
from functools import cache

from navin.runtime.project import Project

LIVES, LONGEST = 1000, 5000


def lifetimes(learner, precision):
    rng, verdict = random.Random(0), cache(lambda *counts: learner.judge_cut(*counts).verdict)
    for _ in range(LIVES):
        recent, outcomes = deque(maxlen=learner.live_window), 0
        while outcomes < LONGEST and verdict(len(recent), sum(recent)) != "cut":
            recent.append(rng.random() < precision)
            outcomes += 1
        yield outcomes


if __name__ == "__main__":
    for own in Project(".").learners.values():
        learner = own.with_params(own.default_params)
        needed = float(learner.params.ab.min_precision)
        for precision in (needed, needed + 0.05):
            median = statistics.median(lifetimes(learner, precision))
            print(
                f"{learner.name} at {precision:.0%}: half last {median:,.0f} outcomes, of {LONGEST:,} tried"
            )
