"""The page is made of parts, and fetches one again when its stamp changes."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from navin.errors import Refusal
from navin.panel.forms import Facts
from navin.runtime.project import Project
from navin.storage.disk import digest_text


class Parts(ABC):
    """The parts of the page that belong to one owner: the project or a learner."""

    parts: dict[str, Callable[[], Facts]]

    def __init__(self, project: Project, name: str) -> None:
        self._project, self.name = project, name
        self._job: tuple[str, float] | None = None
        self._slow, self._quick = threading.Lock(), threading.Lock()

    @abstractmethod
    def stamps(self) -> dict[str, str]:
        """By part, a text that changes when the part may have."""

    def state(self) -> Facts:
        """What a request may name as seen."""
        return {}

    @abstractmethod
    def notice_basis(self) -> object:
        """Everything that a notice may speak of, as it stands now."""

    def moment(self) -> str:
        """A text that changes when a notice on the page may no longer hold."""
        try:
            return digest_text(repr(self.notice_basis()))
        except (Refusal, OSError) as error:
            return digest_text(str(error))

    def opened(self) -> Project:
        """The project, opened anew for one action, since a learner keeps what it has read."""
        return Project(self._project.folder, checkout=str(self._project.checkout))

    def report(self) -> Facts:
        try:
            return {"parts": self.stamps(), "job": self._doing()}
        except OSError as error:
            return {"parts": dict.fromkeys(self.parts, str(error.errno)), "job": ""}

    @contextmanager
    def working(self, doing: str) -> Iterator[None]:
        """One slow action at a time, and beside it one quick one, so that a switch never waits for a training."""
        lock = self._slow if doing else self._quick
        if not lock.acquire(blocking=not doing):
            raise Refusal("busy", f"wait for this to end: {self._doing()}")
        try:
            if doing:
                self._job = doing, time.monotonic()
            yield
        finally:
            if doing:
                self._job = None
            lock.release()

    def _doing(self) -> str:
        job = self._job
        return f"{job[0]}, {int(time.monotonic() - job[1])} s" if job else ""
