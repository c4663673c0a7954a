"""The hard limits of the training process."""

import math
import resource
import signal
import time
from contextlib import suppress

import psutil

from navin.generated.policy import budget
from navin.generated.policy.limits import GRACE_SECONDS


class OutOfTime(BaseException):
    """Not an Exception, so that no handler on the way takes it for a tool's failure."""


def impose(params: budget.Params) -> None:
    for alarm in (signal.SIGALRM, signal.SIGXCPU):
        signal.signal(alarm, _out_of_time)
    signal.setitimer(signal.ITIMER_REAL, float(params.max_seconds))
    processor = math.ceil(time.process_time() + params.max_seconds)
    _limit(resource.RLIMIT_CORE, 0, 0)
    _limit(resource.RLIMIT_CPU, processor, processor + GRACE_SECONDS)
    with suppress(ValueError):  # macOS refuses this one, which leaves the sampled resident memory
        _limit(resource.RLIMIT_AS, psutil.Process().memory_info().vms + int(params.max_growth_mb * 2**20))


def lift() -> None:
    """A result that was earned within the budget is written whole."""
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGXCPU, signal.SIG_IGN)
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (hard, hard))


def _out_of_time(*_: object) -> None:
    raise OutOfTime


def _limit(kind: int, soft: int, hard: int | None = None) -> None:
    """Never above the ceiling that the process inherited."""
    _, inherited = resource.getrlimit(kind)
    if inherited != resource.RLIM_INFINITY:
        soft, hard = min(soft, inherited), hard and min(hard, inherited)
    resource.setrlimit(kind, (soft, inherited if hard is None else hard))
