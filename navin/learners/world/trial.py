"""The trial's draws. Each conversation gets one, which is recorded before its first call."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from navin.errors import Refusal
from navin.findings.beliefs import Belief
from navin.generated.calls.tools import INSTRUCTION_FILES
from navin.generated.findings import MAX_INSTRUCTION_KB
from navin.generated.lifecycle.storage import ROTATE_LOG_MB
from navin.generated.world.limits import WITHHELD_ONE_IN
from navin.generated.world.records import Draw, Row
from navin.learners.world import advice
from navin.storage import disk
from navin.storage.clock import now
from navin.storage.layout import APPEND_LOCK
from navin.storage.ledger import Ledger
from navin.storage.log import Log
from navin.storage.store import Store


def toss() -> bool:
    return secrets.randbelow(WITHHELD_ONE_IN) == 0


class Trial:
    """Decides at random which conversations get no advice, so that `navin effect` can compare them."""

    def __init__(self, store: Store[Row], project: Path) -> None:
        self._store, self._project = store, project
        self.draws = Log(store.folder / "trial.jsonl", Draw, ROTATE_LOG_MB, store.folder / APPEND_LOCK)

    def withholds(self, session: str, warnings: Sequence[Belief]) -> bool:
        """A conversation that has made a call, or that has nothing to be told, takes no part."""
        with suppress(OSError, Refusal), self._store.lock("trial"):  # without a record, nothing is withheld
            if recorded := self.draws.tail(1, f'"{session}"'):
                return recorded[0].withheld
            written = self.written_by_fix(warnings)
            lines = {
                beliefs[0].mistake.id: [belief.subject for belief in beliefs]
                for beliefs in advice.lines(warnings).values()
                if beliefs[0] not in written
            }
            if lines and not self._store.rows.tail(1, f'"{session}"'):
                self.draws.append([draw := Draw(ts=now(), session=session, withheld=toss(), lines=lines)])
                return draw.withheld
        return False

    def written_by_fix(self, warnings: Sequence[Belief]) -> list[Belief]:
        """Every conversation reads those lines in its instructions, so they cannot be tried."""
        if not warnings:
            return []
        paths = {self._project / name for name in INSTRUCTION_FILES if "*" not in name}
        mended: set[str] = set()
        for folder in (self._project, Path.home()):
            with suppress(OSError, Refusal):
                fixes = Ledger(folder).read()
                paths |= {Path(fix.worktree or folder, fix.file) for fix in fixes if fix.action == "add"}
                mended |= {fix.id for fix in fixes if fix.action == "mend"}
        text = b"".join(map(_start_of, paths)).lower()
        return [
            belief
            for belief in warnings
            if any(
                id_ in mended or f"navin:{id_} ".encode() in text
                for id_ in (belief.mistake.id, *belief.mistake.former_ids())
            )
        ]


def _start_of(path: Path) -> bytes:
    with suppress(OSError), disk.open_regular(path) as file:
        return file.read(MAX_INSTRUCTION_KB * 1024)
    return b""
