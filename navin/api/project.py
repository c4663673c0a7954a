"""A project, as an agent's loop holds it."""

import os
import weakref
from pathlib import Path
from typing import Self

from navin.api import tools
from navin.api.guard import never_raises
from navin.api.session import Session
from navin.api.world_link import WorldLink
from navin.generated.lifecycle.storage import CLOSE_WAIT_SECONDS


class Project:
    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(os.path.abspath(os.path.expanduser(folder)))
        self._link = WorldLink(self.folder)
        self._sessions: weakref.WeakValueDictionary[str, Session] = weakref.WeakValueDictionary()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def session(self, id: str, *, keeps_context: bool = False) -> Session:
        """A conversation. With `keeps_context`, a line of advice is given once and not in every turn."""
        return self._sessions.setdefault(str(id), Session(self._link, str(id), keeps_context))

    @never_raises(list)
    def tools(self) -> list[tools.Tool]:
        """The tools that are live now. Each checks its gate again when it is called."""
        self._link.refresh()
        return [tools.world_predict(self._link.predict)] if self._link.live() else []

    def flush(self) -> None:
        """Waits until every call observed so far is on disk."""
        self._link.writer.flush(CLOSE_WAIT_SECONDS)

    def close(self) -> None:
        self._link.writer.close()
