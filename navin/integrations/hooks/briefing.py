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
from navin.integrations.hosts.events import Event
from navin.runtime.telling import Lines
from navin.storage import disk, repository
from navin.storage.layout import ROWS, SALT, world_file

Position = Sequence[int]  # a log's inode and size

_SESSION = re.compile(rb'"session": ?"([^"]*)"')


class Advice(NamedTuple):
    """The world model's part of a briefing, with all that could make it untrue."""

    held: Sequence[str]  # the subjects of all warnings
    lines: Lines
    spare: Sequence[str]  # the subjects of the warnings that found no room
    listener: str  # whom the lines are for, since hosts and checkouts differ in their instructions
    is_live: bool
    runs_trial: bool
    has_news: bool  # a notice for the person
    files: Sequence[str]  # what it rests on, beside the gates' files and the call log
    programs: Sequence[str]
    seen: str  # the state of those files and programs
    rows: Position  # where the call log ended
    marks: Sequence[str]  # a new row with one of these may change it
    sessions: int  # more new sessions than this may retire a warning


class Steer(NamedTuple):
    """The policy's part of a briefing."""

    checkpoint: str  # the file of the adapter that serves
    window: str  # the kill switch's
    confidence_threshold: float
    known_intents: Sequence[str]  # those with enough passed runs for a suggestion
    openers: Sequence[str]  # the intents that begin a task
    cut_params: dict[str, Any]  # the parameters of the kill switch's rule
    useless: Sequence[str]  # the actions that are never suggested
    reads_radar: bool


class Briefing(NamedTuple):
    """What both learners would say, and the state of the files from which that was worked out."""

    expires: float
    files: Sequence[str]  # those that the gates are worked out from
    seen: str  # the state of those files
    hints: bool  # the flag `skip_hint`
    advice: Advice
    steer: Steer | None

    def keep(self, files: HookFiles) -> None:
        with files.memory("briefing") as stored:
            stored |= {"briefing": self, "seal": _seal(files.project, self)}

    def gates_hold(self, project: str) -> bool:
        return state_of(project, self.files) == self.seen

    def advice_holds(self, project: str, event: Event) -> bool:
        advice = self.advice
        if advice.listener and advice.listener != listener_key(event):
            return False
        if state_of(project, advice.files, advice.programs) != advice.seen:
            return False
        added = _added_to(world_file(project, ROWS), advice.rows) if advice.marks else b""
        if added is None or any(mark.encode() in added for mark in advice.marks):
            return False
        return len(set(_SESSION.findall(added))) <= advice.sessions


def current(files: HookFiles) -> Briefing | None:
    """The stored briefing, unless it is damaged, foreign or out of date."""
    with (
        suppress(OSError, ValueError, TypeError, LookupError, RecursionError),
        files.memory("briefing") as stored,
    ):
        if stored.get("seal") == _seal(files.project, stored.get("briefing")):
            *first, advice, steer = stored["briefing"]
            found = Briefing._make([*first, Advice(*advice), steer and Steer(*steer)])
            if time.time() < found.expires and found.gates_hold(files.project):
                return found
    return None


def listener_key(event: Event) -> str:
    checkout = repository.checkout_of(event.cwd) if event.cwd else None
    return disk.digest_text(f"{event.host.name} {checkout and checkout.top}")


def _seal(project: str, briefing: Any) -> str:
    """A hash that nobody can make for another machine, so that a briefing that came with a clone says nothing.

    An upgrade replaces this file, and so ends a briefing that was worked out by older rules.
    """
    return disk.digest_text(state_of(project, [__file__, world_file(project, SALT)]) + json.dumps(briefing))


def state_of(project: str, files: Iterable[str], programs: Sequence[str] = ()) -> str:
    """A hash that changes when one of the files does, or when one of the programs comes or goes."""
    paths = [os.path.join(project, os.path.expanduser(name)) for name in files]
    for folder in os.get_exec_path() if programs else ():
        paths += [folder, *(os.path.join(folder, name) for name in programs)]
    return disk.digest_text(repr(list(map(disk.signature, paths))))


def end_of(log: str) -> Position:
    return (disk.signature(log) or (0, 0))[:2]


def _added_to(log: str, position: Position) -> bytes | None:
    """The bytes that a log gained after a position. None if it was replaced, or has grown by too much."""
    old_inode, old_size = position
    inode, size = end_of(log)
    is_new_log = not old_inode and not os.path.exists(disk.older(log))
    if inode != old_inode and not is_new_log:
        return None
    if not 0 <= size - old_size <= MAX_BRIEFED_KB * 1024:
        return None
    if size == old_size:
        return b""
    with disk.open_regular(log) as file:
        file.seek(old_size)
        return file.read()
