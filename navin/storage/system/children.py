"""Child processes that are waited for, and those that outlive their parent."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from navin.storage.system import native

if TYPE_CHECKING:  # most commands start no child
    from subprocess import CompletedProcess, Popen


def run(
    command: Sequence[str], given: bytes = b"", timeout: float | None = None, **options: Any
) -> CompletedProcess[bytes]:
    """Raises TimeoutError when the time is up. Whatever ends the wait also ends the child and its children."""
    from subprocess import PIPE, CompletedProcess, Popen, TimeoutExpired

    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, **native.OWN_GROUP, **options) as child:
        try:
            output, errors = child.communicate(given, timeout)
        except TimeoutExpired:
            raise TimeoutError from None
        finally:
            if child.poll() is None:
                native.end_with_children(child.pid)
    return CompletedProcess(command, child.returncode, output, errors)


def run_module(
    words: Sequence[str], given: bytes = b"", timeout: float | None = None, **variables: str
) -> CompletedProcess[bytes]:
    return run([sys.executable, "-P", "-m", *words], given, timeout, env=_python_environment(variables))


def start_module(words: Sequence[str], lock: int | None) -> Popen[bytes]:
    """The child outlives this process. It has the lock as its input, and so holds it until it ends."""
    from subprocess import DEVNULL, Popen

    def start(way: Mapping[str, Any]) -> Popen[bytes]:
        command = [sys.executable, "-P", "-m", *words]
        given = DEVNULL if lock is None else lock
        return Popen(command, stdin=given, stdout=DEVNULL, stderr=DEVNULL, env=_python_environment({}), **way)

    for way in native.DETACHED[:-1]:
        with suppress(PermissionError):
            return start(way)
    return start(native.DETACHED[-1])


def program(name: str) -> str:
    """A program's path, from the PATH alone. Windows would look in the working folder first, which may be anybody's
    clone.
    """
    import shutil

    folders = filter(os.path.isabs, os.get_exec_path())
    found = (shutil.which(os.path.join(folder, name + native.PROGRAM_SUFFIX)) for folder in folders)
    return next(filter(None, found), "")


def _python_environment(variables: Mapping[str, str]) -> dict[str, str]:
    """The standard library comes first, so that nothing shadows it, and then this very navin."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not (sys.flags.ignore_environment and name.startswith("PYTHON"))
    }
    library = os.path.dirname(os.__file__)
    standard = [folder for folder in sys.path if folder.startswith(library) and "-packages" not in folder]
    own = os.path.dirname(os.path.dirname(os.path.abspath(str(sys.modules["navin"].__file__))))
    folders = filter(None, [*standard, own, inherited.get("PYTHONPATH")])
    return {**inherited, **variables, "PYTHONPATH": os.pathsep.join(folders)}


def how_it_ended(child: CompletedProcess[bytes]) -> str:
    """Says how a child failed. Only the kind of exception is named, since its message may quote a case or a call."""
    if child.returncode < 0:
        return f"was killed by signal {-child.returncode} ({signal.strsignal(-child.returncode)})"
    exception = child.stderr.decode(errors="replace").strip().rpartition("\n")[2].partition(":")[0]
    ending = f"ended with status {child.returncode}"
    return f"{ending} ({exception})" if exception.isidentifier() else ending
