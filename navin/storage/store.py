"""One learner's folder under `.navin/`."""

import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, Generic

import msgspec

from navin.errors import Refusal
from navin.generated.lifecycle.records import Event, Imported, LiveOutcome, Result, State
from navin.generated.lifecycle.storage import ROTATE_IDS_MB, ROTATE_LOG_MB, ROTATE_ROWS_MB
from navin.generated.lifecycle.terms import Actor
from navin.storage import git, layout
from navin.storage.clock import now
from navin.storage.disk import read, write_atomic
from navin.storage.files import T, read_record, refuse_links
from navin.storage.log import Log
from navin.storage.system import locked

_REPAIR = "delete it, then train again"
_GITIGNORE = """\
# Flags, specs, cases and beliefs are shared. Logs, checkpoints and approvals stay on this machine.
/world/
/policy/*
!/policy/cases.jsonl
!/policy/cases/
*.tmp
"""


class Store(Generic[T]):
    """The logs, the state and the locks of one learner."""

    def __init__(self, project: Path, name: str, row_type: type[T]) -> None:
        self._project = project
        self._name = name
        self.home = project / layout.HOME
        self.folder = self.home / name
        self.checkpoints = self.folder / layout.CHECKPOINTS
        self.state_file = self.folder / layout.STATE
        appending = self.folder / layout.APPEND_LOCK
        self.rows = Log(self.folder / layout.ROWS, row_type, ROTATE_ROWS_MB, appending)
        self.imported = Log(self.folder / layout.IMPORTED, Imported, ROTATE_IDS_MB, appending)
        self.events = Log(self.folder / layout.EVENTS, Event, ROTATE_LOG_MB, appending)
        self.scoreboard = Log(self.folder / "scoreboard.jsonl", Result, ROTATE_LOG_MB, appending)
        self.ab = Log(self.folder / "ab.jsonl", Result, ROTATE_LOG_MB, appending)
        self.live = Log(self.folder / layout.LIVE, LiveOutcome, ROTATE_LOG_MB, appending)

    def prepare(self) -> bytes:
        """Creates what writing needs, and returns the salt."""
        refuse_links(self.home, self.folder, self.checkpoints)
        salt = self.folder / layout.SALT
        if not salt.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            # Taking the locks also creates them, so that a later failed run adds no file.
            with self.lock("train"), self.lock("state"), self.lock("append"):
                if not (self.home / ".gitignore").exists():
                    write_atomic(self.home / ".gitignore", _GITIGNORE.encode())
                if not salt.exists():
                    write_atomic(salt, os.urandom(16).hex().encode())
        layout.keep_private(self._project)
        return read(salt).strip()

    def lock(self, name: str, wait: bool = True, shared: bool = False) -> AbstractContextManager[int | None]:
        """Locks are taken in the order train, state, append. Without the folder there is nothing to guard."""
        refuse_links(self.home, self.folder, self.checkpoints)
        layout.keep_private(self._project)
        return locked(self.folder / f"{name}.lock", wait, shared) if self.folder.is_dir() else nullcontext()

    def tracked_by_git(self) -> list[str]:
        """The files of this folder that are meant for this machine only, and that git tracks all the same."""
        return git.tracked_private_files(self._project, self._name) if self.folder.is_dir() else []

    def approval_is_tracked(self) -> bool:
        """Whether git tracks the approval or what it approves. A file that can come with a clone may hold anything."""
        names = {name.partition("/")[0] for name in self.tracked_by_git()}
        return not names.isdisjoint([layout.STATE, layout.CHECKPOINTS]) or self.rows_are_tracked()

    def rows_are_tracked(self) -> bool:
        return not {self.rows.path.name, self.rows.older.name}.isdisjoint(self.tracked_by_git())

    def refuse_newer(self) -> None:
        for log in (self.rows, self.imported, self.events, self.scoreboard, self.ab, self.live):
            log.refuse_newer()

    def state(self) -> State:
        try:
            state = read_record(self.state_file, State, _REPAIR)
        except (FileNotFoundError, NotADirectoryError):
            return State()
        has_bad_exam = state.exam and not self.scoreboard.is_sound(state.exam)
        has_bad_ab = state.ab and not self.ab.is_sound(state.ab)
        if has_bad_exam or has_bad_ab:
            raise Refusal.with_repair(
                "damaged", f"{self.state_file} is damaged (its scores are incomplete)", _REPAIR
            )
        # An approval that can travel with a clone says nothing about the person at this machine.
        state.approved = state.approved and not self.approval_is_tracked()
        return state

    def commit(self, state: State) -> None:
        write_atomic(self.state_file, msgspec.json.format(msgspec.json.encode(state)) + b"\n")

    def note(
        self, event: str, actor: Actor, reason: str, checkpoint: int | None = None, **details: Any
    ) -> None:
        """Adds an event to the journal."""
        layout.keep_private(self._project)
        line = Event(ts=now(), event=event, actor=actor, reason=reason, checkpoint=checkpoint, **details)
        self.events.append([line])
