"""What is due after a turn, and the detached child that does it."""

import math
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from navin.errors import Refusal
from navin.generated.lifecycle.storage import DETACHED_GRACE_SECONDS
from navin.lifecycle import training
from navin.lifecycle.gate import Standing
from navin.lifecycle.learner import AnyLearner
from navin.lifecycle.watch import Watch


class _PastDeadline(BaseException):
    """Not an Exception, so that no handler on the way carries on after it."""


def why_no_training(learner: AnyLearner, standing: Standing[Any]) -> list[str]:
    """Nothing, when an automatic training is due."""
    flags = standing.flags
    if not (flags.enabled and flags.train):
        return ["the `train` flag is off" if flags.enabled else "the learner is off"]
    if standing.suspension:
        return standing.suspension.reasons
    failures = [event.through or "" for event in learner.store.events.tail(1, '"through"')]
    due = learner.judge_due(flags, {standing.state.trained_through, *failures})
    return [] if due.verdict == "due" else due.reasons


def start_module(
    words: list[str], stdin: int = subprocess.DEVNULL, **options: Any
) -> subprocess.Popen[bytes]:
    """In a session of its own. `-m` imports from where this navin lies, and never from the project."""
    return subprocess.Popen(
        [sys.executable, "-m", *words],
        cwd=Path(__file__).parents[2],
        start_new_session=True,
        stdin=stdin,
        **options,
    )


def start_if_due(watch: Watch[Any]) -> None:
    learner = watch.learner
    # The child inherits the lock and holds it until it ends, so a project has at most one.
    with suppress(BlockingIOError), learner.store.lock("runner", wait=False) as lock:
        standing = watch.standing()  # under the lock, or the run that has just ended would seem due still
        just_failed = any(event.event == "exam_failed" for event in learner.store.events.tail(1))
        if why_no_training(learner, standing) and (just_failed or not standing.needs_exam):
            return
        deadline = math.ceil(learner.max_seconds + DETACHED_GRACE_SECONDS)
        child = start_module(
            [
                "navin",
                "agi",
                learner.name,
                "run",
                "--project",
                str(learner.project),
                "--deadline",
                str(deadline),
            ],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[] if lock is None else [lock],
        )
        threading.Thread(target=child.wait, name="navin-reaper", daemon=True).start()


@contextmanager
def ending_within(seconds: int | None, learner: AnyLearner) -> Iterator[None]:
    """Nobody watches a detached run, so it ends by itself, even while it waits for a lock."""
    if seconds is None:
        yield
        return

    def give_up(*_: object) -> None:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)  # in case the journal is stuck too
        signal.alarm(DETACHED_GRACE_SECONDS)
        raise _PastDeadline

    handler = signal.signal(signal.SIGALRM, give_up)
    signal.alarm(seconds)
    try:
        yield
    except _PastDeadline:
        refusal = Refusal("over_budget", f"the run passed its deadline of {seconds} s")
        training.note_failure(learner, "auto", refusal)
        raise refusal from None
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, handler)
