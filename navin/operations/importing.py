"""Adds past calls to the journal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from navin.calls.call import Call
from navin.generated.calls.classes import USELESS
from navin.generated.lifecycle.records import Imported
from navin.generated.lifecycle.storage import BATCH_ROWS
from navin.generated.world.records import Row
from navin.lifecycle import staleness
from navin.lifecycle.store import Store
from navin.operations import Report
from navin.operations.status import afterwards
from navin.transcripts.reader import Progress, Reader, quiet
from navin.world.learner import World
from navin.world.rows import RowMaker


class Intake:
    """The rows of some transcripts, with a count of all that gave none."""

    def __init__(self, reader: Reader, salt: bytes) -> None:
        self.reader, self._maker = reader, RowMaker(salt)
        self.calls = self.useless = self.unanswered = 0
        self._sessions: set[str] = set()

    def __iter__(self) -> Iterator[tuple[Call, Row]]:
        for call in self.reader.calls():
            row = self._maker.row(call)
            if row is None:
                self.unanswered += 1
                continue
            self.calls += 1
            self.useless += row.cls in USELESS
            self._sessions.add(row.session)
            yield call, row

    def report(self) -> Report:
        counts = {"calls": self.calls, "useless": self.useless, "sessions": len(self._sessions)}
        return counts | {"unanswered": self.unanswered} | self.reader.report()


def add_new(store: Store[Any], rows: Iterable[Any]) -> int:
    """The caller holds the import lock. Returns how many were not there yet."""
    store.refuse_newer()
    known, added = {row.id for row in store.rows}, 0
    if store.rows.older.exists():  # rows may have rotated out, and must not come back
        known.update(id_ for batch in store.imported for id_ in batch.ids)
    fresh = (row for row in rows if row.id not in known)
    while batch := list(islice(fresh, BATCH_ROWS)):
        store.rows.append(batch)
        store.imported.append([Imported(ids=[row.id for row in batch])])
        added += len(batch)
    return added


def run(world: World, paths: Sequence[Path] | None, progress: Progress = quiet) -> Report:
    world.enabled_flags()
    store = world.store
    intake = Intake(Reader(world.project, paths, progress), store.prepare())
    with store.lock("import"):
        added = add_new(store, (row for _, row in intake))
    if added:
        store.note("imported", "human", f"{added} calls")
        staleness.look_and_keep(world)
    report = afterwards(world, added=added, known=intake.calls - added, **intake.report())
    return report | {"next": world.command("train")} if added else report
