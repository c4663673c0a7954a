"""`python -m tests.faults.victim PROJECT LEARNER OPERATION FOLDER`: the operation, stopped at each step in turn.

A step is any call into C that opens, writes, syncs, renames or removes, so no code of navin's marks one. Each try
runs in a process of its own on a copy of the project, which stays in FOLDER.
"""

import errno
import io
import logging
import os
import shutil
import signal
import sys
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

from navin.errors import Refusal
from navin.lifecycle import activations, exams, training
from navin.operations import opening
from navin.operations.policy import adapters, evals
from navin.operations.world import importing
from tests.support.learners import DRIVERS
from tests.support.project import Project

_CALLS = {os.open, os.write, os.fsync, os.replace, os.rename, os.unlink, os.mkdir, os.ftruncate}
if sys.platform != "win32":  # on Windows this module is only imported
    import resource

    _CALLS.add(os.pwrite)

_TORN_BYTES = 20
_UNHARMED = 0
_HARMED = 3


def kill(function):
    os.kill(os.getpid(), signal.SIGKILL)


def tear(function):
    """The system takes the start of the write, and then ends the process."""
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (function.__self__.tell() + _TORN_BYTES,) * 2)


def fill_disk(function):
    """This step fails, and so does every later write."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def is_write(function):
    return (
        isinstance(function.__self__, io.BufferedWriter | io.BufferedRandom) and function.__name__ == "write"
    )


def is_step(function):
    return function in _CALLS or is_write(function)


FAULTS = {kill: is_step, tear: is_write, fill_disk: is_step}


def rotate(driver, learner):
    """Makes the log rotate, with the same import that the test repeats afterwards."""
    learner.store.rows.rotate_bytes = learner.store.rows.path.stat().st_size
    log = driver.project.log_of(driver.lesson(1))
    if driver.name == "world":
        importing.run(learner, [log])
    else:
        evals.add(learner, [log])


# The policy's training and freeze run here as they do in its child.
OPERATIONS = {
    "train": lambda driver, learner: training.train(learner, "human"),
    "freeze": lambda driver, learner: exams.refreeze(learner),
    "rollback": lambda driver, learner: activations.rollback(learner),
    "cut": lambda driver, learner: driver.act(1, as_advised=False),
    "adopt": lambda driver, learner: adapters.adopt(learner, "better"),
    "rotate": rotate,
}


def unwatched(function):
    """Runs a function without the watch for steps.

    Arithmetic touches no file, and would take five times as long.
    """

    def run(*args):
        watch = sys.getprofile()
        sys.setprofile(None)
        result = function(*args)
        sys.setprofile(watch)
        return result

    return run


def operate(folder, name, operation):
    driver = next(driver for driver in DRIVERS if driver.name == name)(Project(folder))
    learner = getattr(opening, name)(folder)
    learner.fit = unwatched(learner.fit)
    learner.examine = unwatched(learner.examine)
    with suppress(OSError, Refusal):
        OPERATIONS[operation](driver, learner)


def attempt(folder, name, operation, fault, at):
    """Runs the operation in the child, with a fault at one step.

    The exit status says whether that step was reached.
    """
    steps = count(1)
    status = _UNHARMED

    def watch(frame, event, function):
        nonlocal status
        if event == "c_call" and FAULTS[fault](function) and next(steps) == at:
            status = _HARMED
            fault(function)

    threading.setprofile(watch)
    sys.setprofile(watch)
    operate(folder, name, operation)
    os._exit(status)


def main(project, name, operation, folder):
    logging.disable()
    sys.dont_write_bytecode = True
    operate(shutil.copytree(project, Path(folder, "unharmed", "project")), name, operation)
    for fault in FAULTS:
        for at in count(1):
            copy = shutil.copytree(project, Path(folder, f"{fault.__name__}-{at}", "project"))
            if (child := os.fork()) == 0:
                attempt(copy, name, operation, fault, at)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            assert status in (_UNHARMED, _HARMED, -signal.SIGKILL, -signal.SIGXFSZ), (copy, status)
            if status == _UNHARMED:
                shutil.rmtree(copy.parent)
                break


if __name__ == "__main__":
    main(*sys.argv[1:])
