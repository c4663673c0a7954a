"""Whether a mistake has stopped. Findings, advice and the removal of lines all take their answer from here."""

import os
import shutil
from bisect import bisect
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from navin.findings.mistakes import Mistake
from navin.generated.causes import DEFAULTS
from navin.generated.world import standing
from navin.storage.clock import days_between


class Calls(Protocol):
    """A project's calls in time. A mistake's age is counted by them and not by the clock."""

    @property
    def newest(self) -> str: ...

    def sessions_since(self, ts: str) -> int: ...


class Timeline:
    """The newest call and the start of each session, from calls that come in any order."""

    def __init__(self) -> None:
        self.newest = ""
        self.starts: dict[str, str] = {}
        self._ordered: list[str] | None = None

    def add(self, session: str, ts: str) -> None:
        self.newest = max(self.newest, ts)
        if session not in self.starts or ts < self.starts[session]:
            self.starts[session] = ts
            self._ordered = None

    def sessions_since(self, ts: str) -> int:
        if self._ordered is None:
            self._ordered = sorted(self.starts.values())
        return len(self._ordered) - bisect(self._ordered, ts)


class Since(NamedTuple):
    """What has happened since a mistake was last made."""

    last_failed: str
    calls: Calls
    has_worked: bool = False  # a later call of the same form
    has_appeared: bool = False  # what was missing

    @property
    def is_mended(self) -> bool:
        """Whether there is proof that it has stopped. Silence is none, since a line may be what stops it."""
        return self.has_worked or self.has_appeared

    @property
    def idle_days(self) -> int:
        return days_between(self.last_failed, self.calls.newest)

    @property
    def idle_sessions(self) -> int:
        return self.calls.sessions_since(self.last_failed)

    def belief_stands(self, params: standing.Params, is_dismissed: bool = False) -> bool:
        days = self.idle_days
        decision = standing.judge(
            discarded=is_dismissed,
            contradicted=self.has_worked,
            appeared=self.has_appeared,
            idle_days=days,
            # Counting sessions may read many rows, so that waits until the days are enough.
            idle_sessions=self.idle_sessions if days >= params.retire_days else 0,
            params=params,
        )
        return decision.verdict == "stands"


def is_missing_path(mistake: Mistake) -> bool:
    causes = DEFAULTS["not_found path"].id, DEFAULTS["not_found program"].id
    return mistake.kind == "path" and mistake.cause.id in causes


def appearance(
    mistake: Mistake, project: Path, was_absent: bool = False
) -> Literal["file", "program"] | None:
    """How the thing that was missing is there now, if it is.

    Stubs and shims are on the PATH all along, so a program counts only if it `was_absent` from it at the failure.
    """
    if is_missing_path(mistake) and os.path.exists(project / os.path.expanduser(mistake.name)):
        return "file"
    if was_absent and shutil.which(mistake.name):
        return "program"
    return None
