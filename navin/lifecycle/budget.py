"""Measures a training against its budget."""

import resource
import sys
import time

from navin.errors import Refusal
from navin.lifecycle.learner import AnyLearner


def _peak_mb() -> float:
    unit = 1 if sys.platform == "darwin" else 1024  # getrusage counts bytes on macOS, KiB elsewhere
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


class Meter:
    def __init__(self, learner: AnyLearner) -> None:
        self.learner = learner
        self.rows = 0
        self._started, self._peak = time.monotonic(), _peak_mb()

    def check(self) -> None:
        decision = self.learner.judge_budget(
            time.monotonic() - self._started, _peak_mb() - self._peak, self.rows
        )
        if decision.verdict == "over":
            raise Refusal("over_budget", *decision.reasons)
