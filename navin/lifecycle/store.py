"""One learner's folder under `.navin/`."""

import secrets
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Generic

import msgspec

from navin.calls.call import now
from navin.errors import Refusal
from navin.generated.lifecycle.records import Event, Imported, LiveOutcome, Result, State
from navin.generated.lifecycle.storage import ROTATE_IDS_MB, ROTATE_LOG_MB, ROTATE_ROWS_MB
from navin.generated.lifecycle.terms import Actor
from navin.lifecycle.disk import HOME, locked, read
from navin.lifecycle.files import T, read_record, refuse_links, write_atomic
from navin.lifecycle.log import Log

_REPAIR = "delete it, then train again"
_GITIGNORE = """\
# Flags, specs, cases and beliefs are shared. Journals, checkpoints and approvals stay on this machine.
/world/
/policy/*
!/policy/cases.jsonl
!/policy/cases/
*.tmp
"""


class Store(Generic[T]):
    def __init__(self, project: Path, name: str, row_type: type[T]) -> None:
        self.home = project / HOME
        self.folder = self.home / name
        self.checkpoints = self.folder / "checkpoints"
        self.state_file = self.folder / "active.json"
        appending = self.folder / "append.lock"
        self.rows = Log(self.folder / "trajectories.jsonl", row_type, ROTATE_ROWS_MB, appending)
        self.imported = Log(self.folder / "imported.jsonl", Imported, ROTATE_IDS_MB, appending)
        self.events = Log(self.folder / "journal.jsonl", Event, ROTATE_LOG_MB, appending)
        self.scoreboard = Log(self.folder / "scoreboard.jsonl", Result, ROTATE_LOG_MB, appending)
        self.ab = Log(self.folder / "ab.jsonl", Result, ROTATE_LOG_MB, appending)
        self.live = Log(self.folder / "live.jsonl", LiveOutcome, ROTATE_LOG_MB, appending)

    def prepare(self) -> bytes:
        """Creates what writing needs, and returns the salt."""
        refuse_links(self.home, self.folder, self.checkpoints)
        salt = self.folder / "salt"
        if not salt.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            # Taking the locks also creates them, so that a later failed run adds no file.
            with self.lock("train"), self.lock("state"), self.lock("append"):
                if not (self.home / ".gitignore").exists():
                    write_atomic(self.home / ".gitignore", _GITIGNORE.encode())
                if not salt.exists():
                    write_atomic(salt, secrets.token_hex(16).encode())
        return read(salt).strip()

    def lock(self, name: str, wait: bool = True) -> AbstractContextManager[int | None]:
        """Locks are taken in the order train, state, append. Without the folder there is nothing to guard."""
        refuse_links(self.home, self.folder, self.checkpoints)
        return locked(self.folder / f"{name}.lock", wait) if self.folder.is_dir() else nullcontext()

    def refuse_newer(self) -> None:
        for log in (self.rows, self.imported, self.events, self.scoreboard, self.ab, self.live):
            log.refuse_newer()

    def state(self) -> State:
        try:
            state = read_record(self.state_file, State, _REPAIR)
        except (FileNotFoundError, NotADirectoryError):
            return State()
        if (state.exam and not self.scoreboard.is_sound(state.exam)) or (
            state.ab and not self.ab.is_sound(state.ab)
        ):
            raise Refusal("damaged", f"{self.state_file} is damaged (its scores are incomplete); {_REPAIR}")
        return state

    def commit(self, state: State) -> None:
        write_atomic(self.state_file, msgspec.json.format(msgspec.json.encode(state)) + b"\n")

    def note(
        self,
        event: str,
        actor: Actor,
        reason: str,
        checkpoint: int | None = None,
        through: str | None = None,
        overrides: dict[str, str] | None = None,
    ) -> None:
        self.events.append(
            [
                Event(
                    ts=now(),
                    event=event,
                    actor=actor,
                    reason=reason,
                    checkpoint=checkpoint,
                    through=through,
                    overrides=overrides,
                )
            ]
        )
