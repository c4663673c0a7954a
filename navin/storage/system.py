"""Every lock, child process, deadline and resource limit. No other module makes a call that only POSIX has.

A hook loads this module after each tool call, so the slow imports wait for the functions that need them.
"""

from __future__ import annotations

import fcntl
import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from subprocess import CompletedProcess, Popen

Location = str | os.PathLike[str]

SHELL = ("/bin/sh", "-c")


class OutOfTime(BaseException):
    """Not an Exception, so that no handler on the way takes it for an ordinary failure and carries on."""


def open_without_waiting(path: Location) -> int:
    """For reading. Opening a named pipe would otherwise wait for a writer."""
    return os.open(path, os.O_RDONLY | os.O_NONBLOCK)


def open_or_create(path: Location, flags: int) -> int:
    """It never follows a symbolic link."""
    return os.open(path, flags | os.O_CREAT | os.O_NOFOLLOW, 0o666)


def sync_folder(folder: Location) -> None:
    """Keeps renames in their order through a power cut, on the file systems that allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def locked(path: Location, wait: bool = True, shared: bool = False) -> Iterator[int]:
    """Without `wait`, raises BlockingIOError when another process has the lock."""
    descriptor = open_or_create(path, os.O_RDWR)
    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
        yield descriptor
    finally:
        os.close(descriptor)


def after_fork(action: Callable[[], None]) -> None:
    os.register_at_fork(after_in_child=action)


@contextmanager
def deadline(seconds: float | None) -> Iterator[None]:
    """Raises OutOfTime in the main thread, even while that waits for a lock."""
    if seconds is None:
        yield
        return
    before = signal.signal(signal.SIGALRM, _out_of_time)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@contextmanager
def resource_limits(seconds: int, grace_seconds: int, address_space: int) -> Iterator[None]:
    """Past its processor time the process gets OutOfTime, and is killed after the grace. It dumps no core."""
    import resource

    def limit(kind: int, soft: int, hard: int | None = None) -> None:
        _, inherited = resource.getrlimit(kind)
        if inherited != resource.RLIM_INFINITY:
            soft, hard = min(soft, inherited), hard and min(hard, inherited)
        resource.setrlimit(kind, (soft, inherited if hard is None else hard))

    before = resource.getrlimit(resource.RLIMIT_AS)
    signal.signal(signal.SIGXCPU, _out_of_time)
    limit(resource.RLIMIT_CORE, 0, 0)
    limit(resource.RLIMIT_CPU, seconds, seconds + grace_seconds)
    with suppress(ValueError):  # macOS refuses this one, which leaves the sampled resident memory
        limit(resource.RLIMIT_AS, address_space)
    try:
        yield
    finally:
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_AS, before)


def _out_of_time(*_: object) -> None:
    raise OutOfTime


def run(
    command: Sequence[str], given: bytes = b"", timeout: float | None = None, **options: Any
) -> CompletedProcess[bytes]:
    """Raises TimeoutError when the time is up. Whatever ends the wait also ends the child and its children."""
    from subprocess import PIPE, CompletedProcess, Popen, TimeoutExpired

    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True, **options) as child:
        try:
            output, errors = child.communicate(given, timeout)
        except TimeoutExpired:
            raise TimeoutError from None
        finally:
            if child.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(child.pid, signal.SIGKILL)
    return CompletedProcess(command, child.returncode, output, errors)


def run_module(
    words: Sequence[str], given: bytes = b"", timeout: float | None = None, **variables: str
) -> CompletedProcess[bytes]:
    return run([sys.executable, "-P", "-m", *words], given, timeout, env=_python_environment(variables))


def start_module(words: Sequence[str], lock: int | None) -> Popen[bytes]:
    """The child outlives this process, and holds the lock until it ends."""
    from subprocess import DEVNULL, Popen

    return Popen(
        [sys.executable, "-P", "-m", *words],
        stdin=DEVNULL,
        stdout=DEVNULL,
        stderr=DEVNULL,
        env=_python_environment({}),
        pass_fds=[] if lock is None else [lock],
        start_new_session=True,
    )


def _python_environment(variables: Mapping[str, str]) -> dict[str, str]:
    """The standard library comes first, so that nothing shadows it, and then this very navin."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not (sys.flags.ignore_environment and name.startswith("PYTHON"))
    }
    library = os.path.dirname(os.__file__)
    standard = [folder for folder in sys.path if folder.startswith(library) and "-packages" not in folder]
    own = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    folders = filter(None, [*standard, own, inherited.get("PYTHONPATH")])
    return {**inherited, **variables, "PYTHONPATH": os.pathsep.join(folders)}


def how_it_ended(child: CompletedProcess[bytes]) -> str:
    """It names only the kind of exception, since the message may quote a case or a call."""
    if child.returncode < 0:
        return f"was killed by signal {-child.returncode} ({signal.strsignal(-child.returncode)})"
    exception = child.stderr.decode(errors="replace").strip().rpartition("\n")[2].partition(":")[0]
    return f"ended with status {child.returncode}" + (f" ({exception})" if exception.isidentifier() else "")
