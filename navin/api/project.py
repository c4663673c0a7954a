"""A project, as an agent's loop holds it."""

import os
import threading
from collections import OrderedDict
from pathlib import Path
from typing import Self

from navin.api.guard import never_raises
from navin.api.policy_link import PolicyLink
from navin.api.session import Session
from navin.api.tools import Tool, policy_next, world_predict
from navin.api.world_link import WorldLink
from navin.generated.lifecycle.storage import CLOSE_WAIT_SECONDS, REMEMBERED_SESSIONS
from navin.lifecycle.presence import Presence
from navin.policy.learner import Policy


class Project:
    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(os.path.abspath(os.path.expanduser(folder)))
        policy = Policy(self.folder)
        self._link, self._policy = WorldLink(policy.radar.world, policy.radar.watch), PolicyLink(policy)
        self._offers: list[tuple[WorldLink | PolicyLink, Tool, Presence]] = [
            (self._link, world_predict(self._link.predict), Presence(policy.radar.world)),
            (self._policy, policy_next(self._policy.next_action), Presence(policy)),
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
            session = self._sessions.pop(str(id), None) or Session(
                self._link, self._policy, str(id), keeps_context
            )
            self._sessions[session.id] = session
            if len(self._sessions) > REMEMBERED_SESSIONS:
                self._sessions.popitem(last=False)
        return session

    def tools(self, *, live_only: bool = True) -> list[Tool]:
        """The tools that are live now, or both. Each checks its gate again when it is called."""
        if not live_only:
            return [tool for _, tool, _ in self._offers]
        live = self.live_tools()
        for _, tool, presence in self._offers:
            presence.set(tool in live)
        return live

    def live_tools(self) -> list[Tool]:
        """A look that hands nothing to an agent, so the panel does not count it."""
        return [tool for link, tool, _ in self._offers if _is_live(link)]

    def flush(self, seconds: float = CLOSE_WAIT_SECONDS) -> None:
        """Waits until every call observed so far is on disk."""
        self._link.writer.flush(seconds)
        self._policy.writer.flush(seconds)

    def close(self) -> None:
        self._link.writer.close()
        self._policy.writer.close()
        for _, _, presence in self._offers:
            presence.set(False)


@never_raises(bool)
def _is_live(link: WorldLink | PolicyLink) -> bool:
    link.refresh()
    return link.live() is not None
