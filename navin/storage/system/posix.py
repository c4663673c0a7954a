"""Linux and macOS."""

import fcntl
import os
import signal
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from navin.storage.system.common import Location, out_of_time

assert sys.platform != "win32"

PROGRAM_SUFFIX = ""
OWN_GROUP: dict[str, Any] = {"start_new_session": True}
DETACHED = [OWN_GROUP]

_UNCLONABLE_MODE = 0o610  # git lets the owner run whatever the group may run


def open_to_read(path: Location) -> int:
    """Opening a named pipe does not wait for a writer."""
    return os.open(path, os.O_RDONLY | os.O_NONBLOCK)


def open_to_append(path: Location) -> int:
    return _open_or_create(path, os.O_RDWR | os.O_APPEND)


def _open_or_create(path: Location, flags: int) -> int:
    """Never follows a symbolic link."""
    return os.open(path, flags | os.O_CREAT | os.O_NOFOLLOW, 0o666)


def lock(path: Location, wait: bool, shared: bool) -> int:
    descriptor = _open_or_create(path, os.O_RDWR)
    operation = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    if not wait:
        operation |= fcntl.LOCK_NB
    try:
        fcntl.flock(descriptor, operation)
    except BaseException:
        os.close(descriptor)
        raise
    return descriptor


def replace(source: Location, target: Location) -> None:
    os.replace(source, target)


def sync_file(descriptor: int) -> None:
    """On macOS `fsync` leaves the data in the drive's cache. Some of its file systems refuse the full flush."""
    os.fsync(descriptor)
    if full_flush := getattr(fcntl, "F_FULLFSYNC", None):
        with suppress(OSError):
            fcntl.fcntl(descriptor, full_flush)


def sync_folder(folder: Location) -> None:
    """Keeps renames in their order through a power cut, on the file systems that allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def mark_as_local(path: Location) -> None:
    """Gives a file a mode that survives a move and a copy, but that git cannot give a file which it checks out."""
    os.chmod(path, _UNCLONABLE_MODE)


def is_marked_as_local(path: Location) -> bool:
    return os.lstat(path).st_mode & (stat.S_IXUSR | stat.S_IXGRP) == stat.S_IXGRP


def input_is_console() -> bool:
    """Whether an input that calls itself a terminal really is one. Here it always is."""
    return True


def after_fork(action: Callable[[], None]) -> None:
    os.register_at_fork(after_in_child=action)


def end_with_children(process: int) -> None:
    # macOS gives a PermissionError for a group that has just ended.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process, signal.SIGKILL)


@contextmanager
def alarm(seconds: float) -> Iterator[None]:
    before = signal.signal(signal.SIGALRM, out_of_time)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@contextmanager
def resource_limits(seconds: int, grace_seconds: int, memory: int) -> Iterator[None]:
    """Past its processor time the process gets OutOfTime, and is killed after the grace. It dumps no core."""
    import resource

    def limit(kind: int, soft: int, hard: int | None = None) -> None:
        _, inherited = resource.getrlimit(kind)
        if inherited != resource.RLIM_INFINITY:
            soft = min(soft, inherited)
            if hard:
                hard = min(hard, inherited)
        resource.setrlimit(kind, (soft, inherited if hard is None else hard))

    before = resource.getrlimit(resource.RLIMIT_AS)
    signal.signal(signal.SIGXCPU, out_of_time)
    limit(resource.RLIMIT_CORE, 0, 0)
    limit(resource.RLIMIT_CPU, seconds, seconds + grace_seconds)
    with suppress(ValueError, OSError):  # macOS may refuse this one, which leaves the sampled resident memory
        limit(resource.RLIMIT_AS, memory)
    try:
        yield
    finally:
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, before)
