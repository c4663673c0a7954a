"""Processes that share a command's work. They end with it, however it ends."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:  # they take long to import, and most commands need no worker
    from concurrent.futures import Future, ProcessPoolExecutor

T = TypeVar("T")


def usable_cores() -> int:
    if allowed_cores := getattr(os, "sched_getaffinity", None):
        return len(allowed_cores(0))
    return os.cpu_count() or 1


class Workers:
    """A pool of processes that starts on first use, and leaves the work to this process if it cannot."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._pool: ProcessPoolExecutor | None = None
        self._others: set[Any] = set()  # children that are no workers

    def start(self, work: Callable[..., T], *given: Any) -> Callable[[], T] | None:
        """Returns a function that waits for the result, or None if this process has to do the work itself."""
        if self.count < 2:
            return None
        from concurrent.futures import BrokenExecutor

        try:
            future = self._submit(work, *given)
        except (OSError, NotImplementedError, ImportError, RuntimeError):  # as in some sandboxes
            self.close()
            return None

        def result() -> T:
            with suppress(BrokenExecutor):  # a worker was killed
                return future.result()
            return work(*given)

        return result

    def _submit(self, work: Callable[..., T], *given: Any) -> Future[T]:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        if self._pool is None:
            # Forking saves each worker its imports, but is safe only on Linux and without other threads.
            way = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
            if way == "spawn":
                os.environ["PYTHONSAFEPATH"] = "1"  # or a new Python would import from the working folder
            self._others = set(multiprocessing.active_children())
            self._pool = ProcessPoolExecutor(
                self.count, multiprocessing.get_context(way), _serve_parent, gc.get_threshold()[:1]
            )
        return self._pool.submit(work, *given)

    def close(self) -> None:
        """What the workers are still doing is lost."""
        pool = self._pool
        self._pool = None
        self.count = 1
        if pool:
            import multiprocessing

            for child in set(multiprocessing.active_children()) - self._others:
                child.kill()
            pool.shutdown(cancel_futures=True)


def _serve_parent(objects_per_collection: int) -> None:
    """Ctrl-C is for the parent to answer. A worker that outlived it would keep its locks."""
    import multiprocessing

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(objects_per_collection)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
