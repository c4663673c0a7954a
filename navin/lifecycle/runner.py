"""What is due after a turn, and the detached child that does it."""

import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from navin.lifecycle.gate import Standing
from navin.lifecycle.learner import AnyLearner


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


def start_if_due(learner: AnyLearner, standing: Standing[Any]) -> None:
    just_failed = any(event.event == "exam_failed" for event in learner.store.events.tail(1))
    if (standing.needs_exam and not just_failed) or not why_no_training(learner, standing):
        _start(learner)


def start_module(words: list[str], **options: Any) -> subprocess.Popen[bytes]:
    """In a session of its own. `-m` imports from where this navin lies, and never from the project."""
    return subprocess.Popen(
        [sys.executable, "-m", *words],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.DEVNULL,
        start_new_session=True,
        **options,
    )


def _start(learner: AnyLearner) -> None:
    # The child inherits the lock and holds it until it ends, so a project has at most one.
    with suppress(BlockingIOError), learner.store.lock("runner", wait=False) as lock:
        child = start_module(
            ["navin", "agi", learner.name, "run", "--project", str(learner.project)],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[] if lock is None else [lock],
        )
        threading.Thread(target=child.wait, name="navin-reaper", daemon=True).start()
