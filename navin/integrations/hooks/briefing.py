"""What the learners would say, prepared by an earlier hook, so that an agent need not wait for them to load.

It holds only while nothing that it was worked out from has changed. Otherwise the learners answer, and make a new one.
"""

import json
import os
import re
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from navin.generated.hooks.limits import MAX_BRIEFED_KB
from navin.integrations.hooks.files import HookFiles
from navin.runtime.telling import Lines
from navin.storage import disk
from navin.storage.layout import ROWS, SALT, world_file

Position = Sequence[int]  # a log's inode and size

_SESSION = re.compile(rb'"session": ?"([^"]*)"')


class Advice(NamedTuple):
    held: Sequence[str]
    lines: Lines
    spare: Sequence[str]
    is_live: bool
    runs_trial: bool
    has_news: bool  # a notice for the person
    files: Sequence[str]  # what it rests on, beside the gates' files and the call log
    programs: Sequence[str]
    seen: str  # the state of those files and programs
    rows: Position
    marks: Sequence[str]  # a new row with one of these may change it
    sessions: int  # more new sessions than this may retire a warning


class Steer(NamedTuple):
    checkpoint: str  # its file
    window: str
    least_confidence: dict[str, float]  # by intent
    openers: Sequence[str]  # the intents that begin a task
    outcomes: Position
    safe_outcomes: int  # this many more cannot cause a cut
    useless: Sequence[str]  # the actions that are never suggested
    reads_radar: bool


class Briefing(NamedTuple):
    expires: float
    files: Sequence[str]  # those that the gates are worked out from
    seen: str
    hints: bool
    advice: Advice
    steer: Steer | None

    def keep(self, files: HookFiles) -> None:
        with files.memory("briefing") as stored:
            stored |= {"briefing": self, "seal": _seal(files.project, self)}

    def gates_hold(self, project: str) -> bool:
        return state_of(project, self.files) == self.seen

    def advice_holds(self, project: str) -> bool:
        advice = self.advice
        if state_of(project, advice.files, advice.programs) != advice.seen:
            return False
        added = added_to(world_file(project, ROWS), advice.rows) if advice.marks else b""
        return (
            added is not None
            and not any(mark.encode() in added for mark in advice.marks)
            and len(set(_SESSION.findall(added))) <= advice.sessions
        )


def current(files: HookFiles) -> Briefing | None:
    with (
        suppress(OSError, ValueError, TypeError, LookupError, RecursionError),
        files.memory("briefing") as stored,
    ):
        if stored.get("seal") == _seal(files.project, stored.get("briefing")):
            *first, advice, steer = stored["briefing"]
            found = Briefing._make([*first, Advice(*advice), steer and Steer(*steer)])
            return found if time.time() < found.expires and found.gates_hold(files.project) else None
    return None


def _seal(project: str, briefing: Any) -> str:
    """Nobody can make it for another machine, so a briefing that came with a clone says nothing.

    An upgrade replaces this file, and so ends a briefing that was worked out by older rules.
    """
    return disk.digest_text(state_of(project, [__file__, world_file(project, SALT)]) + json.dumps(briefing))


def state_of(project: str, files: Iterable[str], programs: Sequence[str] = ()) -> str:
    paths = [os.path.join(project, os.path.expanduser(name)) for name in files]
    for folder in os.get_exec_path() if programs else ():
        paths += [folder, *(os.path.join(folder, name) for name in programs)]
    return disk.digest_text(repr(list(map(disk.signature, paths))))


def end_of(log: str) -> Position:
    return (disk.signature(log) or (0, 0))[:2]


def added_to(log: str, position: Position) -> bytes | None:
    """None if the log was replaced, or has grown by too much."""
    (inode, size), (now_inode, now_size) = position, end_of(log)
    is_first = not inode and not os.path.exists(disk.older(log))
    if not (inode == now_inode or is_first) or not 0 <= now_size - size <= MAX_BRIEFED_KB * 1024:
        return None
    if now_size == size:
        return b""
    with disk.open_regular(log) as file:
        file.seek(size)
        return file.read()
