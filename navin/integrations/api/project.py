"""A project, as an agent's loop holds it."""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple, Self

from navin.generated.lifecycle.storage import CLOSE_WAIT_SECONDS, REMEMBERED_SESSIONS
from navin.integrations.api.session import Session, in_turn
from navin.integrations.hooks.files import HookFiles
from navin.runtime import project as runtime
from navin.runtime.guard import never_raises
from navin.runtime.memory import Memory
from navin.runtime.tool_holders import ToolHolder
from navin.runtime.tools import Tool, policy_next, world_predict


class _Offer(NamedTuple):
    """A learner's tool, the test of whether it is live, and the mark that an agent holds it."""

    tool: Tool
    live: Callable[[], object]
    holder: ToolHolder


class Project:
    """What `navin.open()` returns. It gives an agent its conversations and navin's read-only tools."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        project = runtime.Project(folder, in_background=True)
        self._project = project
        self.folder = project.folder
        self._offers = [
            _Offer(world_predict(project, self._in_turn), project.advisor, ToolHolder(project.world)),
            _Offer(policy_next(project), project.guide, ToolHolder(project.policy)),
        ]
        self._sessions: OrderedDict[str, Session] = OrderedDict()
        self._sessions_lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def session(self, id: str, *, keeps_context: bool = False) -> Session:
        """A conversation. With `keeps_context`, a line of advice is given once and not in every turn."""
        with self._sessions_lock:
            session = self._sessions.pop(str(id), None) or Session(self._project, str(id), keeps_context)
            self._sessions[session.id] = session
            if len(self._sessions) > REMEMBERED_SESSIONS:
                self._sessions.popitem(last=False)
        return session

    def tools(self, *, live_only: bool = True) -> list[Tool]:
        """The tools that are live now, or both. Each checks its gate again when it is called."""
        if not live_only:
            return [offer.tool for offer in self._offers]
        live = self.live_tools()
        for offer in self._offers:
            offer.holder.set(offer.tool in live)
        return live

    def live_tools(self) -> list[Tool]:
        """The tools that are live now. Unlike `tools`, it does not make the panel count them as held by an agent."""
        self._project.refresh()
        return [offer.tool for offer in self._offers if never_raises()(offer.live)()]

    def flush(self, seconds: float = CLOSE_WAIT_SECONDS) -> None:
        """Waits until every call observed so far is on disk."""
        self._project.writer.flush(seconds)

    def close(self) -> None:
        self._project.writer.close()
        for offer in self._offers:
            offer.holder.set(False)

    def _in_turn(self) -> list[Memory]:
        """The conversations that may be calling a tool: this process's own, or else those of a connected host."""
        with self._sessions_lock:
            sessions = list(self._sessions.values())
        return in_turn(sessions) if sessions else HookFiles(str(self.folder)).recall_in_turn()
