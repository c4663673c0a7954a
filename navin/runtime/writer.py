"""A background thread that takes work off the agent's. It starts on demand and ends when idle."""

import atexit
import threading
import weakref
from collections import deque
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from navin.generated.lifecycle.storage import BATCH_ROWS, CLOSE_WAIT_SECONDS, QUEUE_CALLS
from navin.runtime.guard import never_raises
from navin.storage.system import native

T = TypeVar("T")

_IDLE_SECONDS = 5
_writers: "weakref.WeakSet[Writer[Any]]" = weakref.WeakSet()


class Writer(Generic[T]):
    """A bounded queue, with a thread that hands its items to a function in batches."""

    def __init__(self, handle: Callable[[list[T], int], None]) -> None:
        """`handle` gets a batch, and how many items were dropped before it."""
        self._handle = never_raises()(handle)
        self.reset()
        _writers.add(self)

    def reset(self) -> None:
        self._changed = threading.Condition()
        self._queue: deque[T] = deque()
        self._thread: threading.Thread | None = None
        self._submitted = self._handled = self._dropped = 0
        self._closing = False

    def submit(self, item: T) -> None:
        """Never waits for the disk: a full queue drops and counts."""
        with self._changed:
            if len(self._queue) >= QUEUE_CALLS:
                self._dropped += 1
                return
            self._queue.append(item)
            self._submitted += 1
            if self._thread is None:
                thread = threading.Thread(target=self._work, name="navin-writer", daemon=True)
                thread.start()
                self._thread = thread
                self._closing = False
            elif len(self._queue) == 1:
                self._changed.notify_all()

    def flush(self, seconds: float) -> bool:
        with self._changed:
            wanted = self._submitted
            return self._changed.wait_for(lambda: self._handled >= wanted, seconds)

    def close(self) -> None:
        with self._changed:
            thread = self._thread
            self._closing = True
            self._changed.notify_all()
        if thread:
            thread.join(CLOSE_WAIT_SECONDS)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closing, _IDLE_SECONDS)
                if not self._queue:
                    self._thread = None
                    return
                batch = [self._queue.popleft() for _ in range(min(len(self._queue), BATCH_ROWS))]
                dropped = self._dropped
                self._dropped = 0
            self._handle(batch, dropped)
            with self._changed:
                self._handled += len(batch)
                self._changed.notify_all()


def _each(action: Callable[[Writer[Any]], None]) -> None:
    for writer in list(_writers):
        action(writer)


atexit.register(_each, Writer.close)
native.after_fork(lambda: _each(Writer.reset))  # the thread and its queue stay with the parent
