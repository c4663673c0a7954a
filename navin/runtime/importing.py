"""Adds the rows of old logs to a learner's own, each row once. The caller holds the import lock."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from operator import attrgetter, itemgetter
from typing import Any

from navin.generated.lifecycle.records import Imported
from navin.generated.lifecycle.storage import BATCH_ROWS
from navin.generated.policy.records import Row
from navin.learners.policy.learner import Policy
from navin.learners.world.features import Fields
from navin.learners.world.learner import World
from navin.runtime.recording import append_rows
from navin.storage.store import Store


def add_calls(world: World, rows: Iterable[Fields]) -> int:
    return _add_new(world.store, rows, itemgetter("id"), partial(append_rows, world.project))


def add_steps(policy: Policy, rows: Iterable[Row]) -> int:
    return _add_new(policy.store, rows, attrgetter("id"), policy.store.rows.append)


def _add_new(
    store: Store[Any],
    rows: Iterable[Any],
    id_of: Callable[[Any], str],
    write: Callable[[Sequence[Any]], None],
) -> int:
    """Returns how many were not there yet."""
    store.refuse_newer()
    known, added = {row.id for row in store.rows}, 0
    if store.rows.older.exists():  # rows may have rotated out, and must not come back
        known.update(id_ for batch in store.imported for id_ in batch.ids)
    fresh = (row for row in rows if id_of(row) not in known)
    while batch := list(islice(fresh, BATCH_ROWS)):
        write(batch)
        store.imported.append([Imported(ids=list(map(id_of, batch)))])
        added += len(batch)
    return added
