"""Turns finished calls into rows, writes them and has them scored. It loads neither learner, so hooks stay quick."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from navin.calls.call import Call
from navin.generated.lifecycle.storage import ROTATE_ROWS_MB
from navin.runtime.guard import never_raises
from navin.storage import disk
from navin.storage.layout import APPEND_LOCK, ROWS, SALT, world_file
from navin.storage.system import Location

if TYPE_CHECKING:
    from navin.calls.features import Context, Describer, Fields


class Summary(NamedTuple):
    """All that a finished call needs to know of the flags and the gate."""

    enabled: bool = False
    logs: bool = False
    speaks_after_calls: bool = False
    warned: Sequence[str] = ()  # the hashes of subjects and traits


class Learners(Protocol):
    """What a recorder asks of a project. A hook answers without loading the learners where it can."""

    def summary(self) -> Summary: ...
    def score(self, rows: Sequence["Fields"]) -> None: ...


class Recorder:
    """Writes a row for each finished call, and passes on for scoring those that were warned of."""

    def __init__(self, folder: Location, learners: Learners) -> None:
        self._folder = folder
        self._learners = learners
        self._describers: dict[bytes, Describer] = {}

    def describer(self) -> "Describer":
        """The salt changes if someone deletes the world model's folder while an agent runs."""
        from navin.calls.features import Describer  # a hook that only speaks needs none

        salt = salt_of(self._folder)
        if salt not in self._describers:
            self._describers = {salt: Describer(salt)}
        return self._describers[salt]

    def record(self, calls: Iterable[Call], context: "Context | None" = None) -> None:
        """Without `context`, the context of each call's session is kept in this process."""
        summary = self._learners.summary()
        if not summary.enabled:
            return
        describe = never_raises()(self.describer().answered)  # one strange call must not cost the others
        rows = [row for call in calls if (row := describe(call, context))]
        if rows and summary.logs:
            append_rows(self._folder, rows)
        if any(mark in row["needs"] or mark in row["traits"] for row in rows for mark in summary.warned):
            self._learners.score(rows)
        self._note_missing_programs(
            [row for row in rows if summary.logs or row.get("blames") in summary.warned]
        )

    @never_raises()
    def _note_missing_programs(self, rows: Sequence["Fields"]) -> None:
        failures = {}
        for row in rows:
            is_missing_program = row["cls"] == "not_found" and row.get("kind") == "program"
            if is_missing_program and row["name"] and "trait" not in row:
                failures[row["blames"]] = row["name"], row["ts"]
        if failures:
            from navin.learners.world import absence  # most hooks need none of what it imports

            absence.note(self._folder, failures)


def salt_of(folder: Location) -> bytes:
    return disk.read(world_file(folder, SALT)).strip()


def append_rows(folder: Location, rows: Sequence["Fields"]) -> None:
    """Writes rows as plain JSON, since a hook cannot afford to import the typed ones."""
    sparse = ({name: value for name, value in row.items() if value or name == "ms"} for row in rows)
    lines = b"".join(map(disk.json_line, sparse))
    disk.append(world_file(folder, ROWS), lines, ROTATE_ROWS_MB * 2**20, world_file(folder, APPEND_LOCK))
