"""What is due after a turn, and the detached child that does it."""

import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from navin.lifecycle import gate
from navin.lifecycle.learner import AnyLearner, CommonFlags
from navin.rulebook.evidence import Decision


def training_due(learner: AnyLearner, flags: CommonFlags) -> Decision[str]:
    """Reads only the end of the journal, back to the last attempt."""
    store = learner.store
    marks = {store.state().trained_through, *(event.through for event in store.events.tail(1, '"through"'))}
    latest = store.rows.tail(max(flags.min_rows, flags.train_every))
    new_rows = next((age for age, row in enumerate(reversed(latest)) if row.id in marks), len(latest))
    return learner.judge_due(flags, len(latest), new_rows, by_hand=False)


def start_if_due(learner: AnyLearner) -> None:
    standing = gate.assess(learner)
    flags = standing.flags
    if standing.needs_exam or (
        flags.enabled and flags.train and training_due(learner, flags).verdict == "due"
    ):
        _start(learner)


def _start(learner: AnyLearner) -> None:
    # The child inherits the lock and holds it until it ends, so a project has at most one.
    with suppress(BlockingIOError), learner.store.lock("runner", wait=False) as lock:
        child = subprocess.Popen(
            [sys.executable, "-m", "navin", "agi", learner.name, "run", "--project", str(learner.project)],
            cwd=Path(__file__).parents[2],  # `-m` imports from here, and never from the project
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            pass_fds=[] if lock is None else [lock],
        )
        threading.Thread(target=child.wait, name="navin-reaper", daemon=True).start()
