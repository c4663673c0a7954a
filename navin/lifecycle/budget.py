"""Measures a training against its budget."""

import time

from navin.errors import Refusal
from navin.lifecycle.learner import AnyLearner


class Meter:
    """Watches one training. It samples resident memory, since the system's peak figure is inherited from the agent."""

    def __init__(self, learner: AnyLearner) -> None:
        import psutil  # slow to load, and only a training needs it

        self.learner = learner
        self.rows = 0
        self._process = psutil.Process()
        self._started, self._resident = time.monotonic(), self._process.memory_info().rss

    def check(self) -> None:
        growth_mb = (self._process.memory_info().rss - self._resident) / 2**20
        decision = self.learner.judge_budget(time.monotonic() - self._started, growth_mb, self.rows)
        if decision.verdict == "over":
            raise Refusal("over_budget", *decision.reasons)
