"""Adds past calls to the call log."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from navin.calls.call import Call
from navin.errors import Refusal
from navin.generated.calls.classes import USELESS
from navin.integrations.reading.reader import Progress, Reader, quiet
from navin.learners.world.features import Describer, Fields
from navin.learners.world.learner import World
from navin.lifecycle import staleness
from navin.operations import Report
from navin.operations.next_step import NOTHING_TO_IMPORT
from navin.operations.status import afterwards
from navin.runtime.importing import add_calls


class CallRows:
    """The rows of some transcripts, with a count of all that gave none."""

    def __init__(self, reader: Reader, salt: bytes) -> None:
        self.reader, self._describer = reader, Describer(salt)
        self.calls = self.useless = self.unanswered = 0
        self._sessions: set[str] = set()

    def __iter__(self) -> Iterator[tuple[Call, Fields]]:
        for call in self.reader.calls():
            row = self._describer.answered(call)
            if row is None:
                self.unanswered += 1
                continue
            self.calls += 1
            self.useless += row["cls"] in USELESS
            self._sessions.add(row["session"])
            yield call, row

    def report(self) -> Report:
        counts = {"calls": self.calls, "useless": self.useless, "sessions": len(self._sessions)}
        return counts | {"unanswered": self.unanswered} | self.reader.report()


def run(world: World, paths: Sequence[Path] | None, progress: Progress = quiet) -> Report:
    world.enabled_flags()
    store = world.store
    found = CallRows(Reader(world.project, paths, progress), store.prepare())
    try:
        with store.lock("import"):
            addition, renewed = add_calls(world, (row for _, row in found))
    except Refusal as refusal:
        if refusal.code == "no_calls" and not paths:  # so that `status` stops proposing it
            store.note(NOTHING_TO_IMPORT, "human", "this project has no transcripts yet")
        raise
    added = addition.added
    if added or renewed:
        store.note("imported", "human", f"{added} calls" + f", and {renewed} renewed" * bool(renewed))
        staleness.look_and_keep(world)
    report = afterwards(
        world, **addition._asdict(), known=found.calls - added, renewed=renewed, **found.report()
    )
    return report | {"next": world.command("train")} if added or renewed else report
