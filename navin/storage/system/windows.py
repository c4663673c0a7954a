"""Windows. A file's sharing mode is its lock: like `flock`, that passes to a child, and ends with its last holder."""

import _thread
import ctypes
import errno
import msvcrt
import os
import signal
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ctypes import c_int64, c_size_t, c_uint32, c_void_p, c_wchar_p
from typing import Any, TypeVar

from navin.generated.lifecycle.storage import BUSY_FILE_SECONDS, RETRY_MILLISECONDS
from navin.storage.system.common import Location, out_of_time

assert sys.platform == "win32"

T = TypeVar("T")

_READ, _WRITE = 0x80000000, 0x40000000
_SHARE_READ, _SHARE_WRITE, _SHARE_DELETE = 1, 2, 4
_SHARE_ALL = _SHARE_READ | _SHARE_WRITE | _SHARE_DELETE
_OPEN_EXISTING, _OPEN_ALWAYS = 3, 4
_NO_HANDLE = c_void_p(-1).value
_SHARING_VIOLATION = 32
_NEW_GROUP = 0x200
_NO_WINDOW = 0x8000000
_LEAVE_JOB = 0x1000000
_MAY_CANCEL = 1  # THREAD_TERMINATE, the right that CancelSynchronousIo asks for
_EXTENDED_LIMITS = 9
_LIMIT_TIME = 0x2
_LIMIT_MEMORY = 0x100
_TICKS_PER_SECOND = 10**7

PROGRAM_SUFFIX = ".exe"
OWN_GROUP: dict[str, Any] = {"creationflags": _NEW_GROUP | _NO_WINDOW}
# A host's job object may end its hooks' children with it, and may forbid leaving.
DETACHED = [{"creationflags": _NEW_GROUP | _NO_WINDOW | _LEAVE_JOB}, OWN_GROUP]

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.argtypes = c_wchar_p, c_uint32, c_uint32, c_void_p, c_uint32, c_uint32, c_void_p
_kernel.CreateFileW.restype = _kernel.CreateJobObjectW.restype = _kernel.OpenThread.restype = c_void_p


def open_to_read(path: Location) -> int:
    """Unlike Python's own `open`, it lets others rename and delete the file."""
    if os.path.isdir(path):  # Windows would say that access is denied
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), os.fspath(path))
    return _patiently(lambda: _open(path, _READ, _SHARE_ALL, _OPEN_EXISTING))


def open_to_append(path: Location) -> int:
    return _patiently(lambda: _open(path, _READ | _WRITE, _SHARE_ALL, _OPEN_ALWAYS, os.O_APPEND))


def lock(path: Location, wait: bool, shared: bool) -> int:
    """No holder lets another write, and only the exclusive one asks to. Plain readers are never kept out."""
    while True:
        try:
            return _open(path, _READ if shared else _READ | _WRITE, _SHARE_READ | _SHARE_DELETE, _OPEN_ALWAYS)
        except PermissionError as error:
            if error.winerror != _SHARING_VIOLATION:
                raise
            if not wait:
                raise BlockingIOError(errno.EAGAIN, error.strerror, error.filename) from None
        time.sleep(RETRY_MILLISECONDS / 1000)


def _open(path: Location, access: int, sharing: int, disposition: int, flags: int = 0) -> int:
    name = os.fspath(path)
    if disposition == _OPEN_ALWAYS and os.path.islink(name):
        raise OSError(errno.EINVAL, "it is a symbolic link", name)
    handle = _kernel.CreateFileW(name, access, sharing, None, disposition, stat.FILE_ATTRIBUTE_NORMAL, None)
    _check(handle != _NO_HANDLE, name)
    return msvcrt.open_osfhandle(handle, flags | os.O_NOINHERIT)


def _check(succeeded: object, name: str | None = None) -> None:
    if not succeeded:
        code = ctypes.get_last_error()
        raise OSError(None, ctypes.FormatError(code), name, code)


def replace(source: Location, target: Location) -> None:
    """Windows refuses while anybody has the target open."""
    _patiently(lambda: os.replace(source, target))


def _patiently(action: Callable[[], T]) -> T:
    """Another navin, a virus scanner or an indexer holds a file only for a moment."""
    until = time.monotonic() + BUSY_FILE_SECONDS
    while time.monotonic() < until:
        with suppress(PermissionError):
            return action()
        time.sleep(RETRY_MILLISECONDS / 1000)
    try:
        return action()
    except PermissionError as error:
        cause = "it is read-only, or another program keeps it open"
        raise PermissionError(errno.EACCES, cause, error.filename2 or error.filename) from None


def sync_file(descriptor: int) -> None:
    os.fsync(descriptor)


def sync_folder(folder: Location) -> None:
    """NTFS keeps renames in their order by itself."""


def mark_as_local(path: Location) -> None:
    """Hides the file. Of the files that git checks out, it hides only those whose names start with a dot."""
    _check(_kernel.SetFileAttributesW(os.fspath(path), stat.FILE_ATTRIBUTE_HIDDEN), os.fspath(path))


def is_marked_as_local(path: Location) -> bool:
    return bool(os.lstat(path).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN)


def input_is_console() -> bool:
    """`NUL` calls itself a terminal too."""
    return bool(_kernel.GetConsoleMode(c_void_p(msvcrt.get_osfhandle(0)), ctypes.byref(c_uint32())))


def after_fork(action: Callable[[], None]) -> None:
    """Windows has no fork."""


def end_with_children(process: int) -> None:
    import psutil

    with suppress(psutil.Error):
        parent = psutil.Process(process)
        for one in (*parent.children(recursive=True), parent):
            with suppress(psutil.Error):
                one.kill()


@contextmanager
def alarm(seconds: float) -> Iterator[None]:
    """There is no timer signal, so a thread imitates one, and cancels any read that the main thread waits in."""
    main = _thread.get_native_id()
    running = _thread.allocate_lock()  # held until the work ends
    deciding = _thread.allocate_lock()  # whoever takes it first settles whether the alarm rings

    def ring() -> None:
        if not running.acquire(timeout=seconds) and deciding.acquire(blocking=False):
            _thread.interrupt_main(signal.SIGTERM)
            thread = c_void_p(_kernel.OpenThread(_MAY_CANCEL, False, main))
            _kernel.CancelSynchronousIo(thread)
            _kernel.CloseHandle(thread)
            deciding.release()

    before = signal.signal(signal.SIGTERM, out_of_time)
    running.acquire()
    _thread.start_new_thread(ring, ())
    try:
        yield
    finally:
        try:
            deciding.acquire()
        finally:
            running.release()
            signal.signal(signal.SIGTERM, before)


class _BasicLimits(ctypes.Structure):
    """This is Windows' JOBOBJECT_BASIC_LIMIT_INFORMATION."""

    _fields_ = (
        ("process_time", c_int64),
        ("job_time", c_int64),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
    )


class _Limits(ctypes.Structure):
    """This is Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_int64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peaks", c_size_t * 2),
    )


@contextmanager
def resource_limits(seconds: int, grace_seconds: int, memory: int) -> Iterator[None]:
    """A job object refuses more committed memory, and ends the process after its processor time and the grace."""
    job = c_void_p(_kernel.CreateJobObjectW(None, None))

    def limit(flags: int) -> Any:
        basic = _BasicLimits(process_time=(seconds + grace_seconds) * _TICKS_PER_SECOND, flags=flags)
        limits = _Limits(basic=basic, process_memory=memory)
        return _kernel.SetInformationJobObject(
            job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )

    _check(job and limit(_LIMIT_TIME | _LIMIT_MEMORY))
    # A sandbox may refuse a job within its own, which leaves the deadline and the sampled resident memory.
    _kernel.AssignProcessToJobObject(job, c_void_p(-1))
    try:
        yield
    finally:
        limit(_LIMIT_TIME)
        _kernel.CloseHandle(job)
