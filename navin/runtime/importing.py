"""Adds the rows of old logs to a learner's own, each row once. The caller holds the import lock."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from navin.errors import Refusal
from navin.findings.stopping import Timeline
from navin.generated.lifecycle.records import Imported
from navin.generated.lifecycle.storage import BATCH_ROWS
from navin.generated.policy.records import Row
from navin.generated.results.learners import Added
from navin.generated.world.records import Row as CallRow
from navin.learners.policy.learner import Policy
from navin.learners.world import recency
from navin.learners.world.learner import World
from navin.lifecycle import frozen
from navin.storage.store import Store


class Addition(NamedTuple):
    """The numbers of rows that an import brought and pushed out."""

    added: int  # rows that were not there yet
    kept: int  # the added rows that the log still holds
    rotated_out: int  # old rows and new

    def report(self, offered: int) -> Added:
        known = offered - self.added
        return {"added": self.added, "kept": self.kept, "rotated_out": self.rotated_out, "known": known}


def add_calls(world: World, rows: Iterable[CallRow]) -> tuple[Addition, int]:
    """Adds the new calls.

    The second result counts the stored calls that are now read differently, and were rewritten.
    """
    store = world.store
    store.refuse_newer()
    meanings = {}
    timeline = Timeline()
    for row in store.rows:
        meanings[row.id] = _meaning(row)
        timeline.add(row.session, row.ts)
    changed: dict[str, bytes] = {}  # encoded, to take a fifth of the memory

    def compared(row: CallRow) -> CallRow:
        if row.id in meanings and meanings[row.id] != _meaning(row):
            changed[row.id] = msgspec.json.encode(row)
        return row

    def write(batch: Sequence[CallRow]) -> None:
        store.rows.append(batch)
        for row in batch:
            timeline.add(row.session, row.ts)

    added = _add_new(store, meanings, map(compared, rows), write)
    recency.keep(timeline, store)
    renewed = _renew(world, changed) if changed else 0
    return added, renewed


def _meaning(row: CallRow) -> int:
    """A hash of a row, without the fields on which a hook and a transcript may differ."""
    return hash(msgspec.json.encode(replace(row, ts="", ms=None, episode=None, heldout=False)))


def _renew(world: World, changed: dict[str, bytes]) -> int:
    """A row stays on its side of the split, and a frozen one stays as it was examined."""
    renewed: set[str] = set()
    with world.store.lock("train"):  # so that nothing is frozen meanwhile
        is_frozen = _frozen_test(world)

        def new_row(old: CallRow) -> CallRow | None:
            if old.id not in changed or is_frozen(old):
                return None
            renewed.add(old.id)
            new = msgspec.json.decode(changed[old.id], type=CallRow)
            return replace(
                new, ts=old.ts, heldout=old.heldout, episode=old.episode or new.episode, ms=new.ms or old.ms
            )

        world.store.rows.rewrite(new_row)
    return len(renewed)


def _frozen_test(world: World) -> Callable[[CallRow], bool]:
    try:
        header = world.store.state().frozen
        ids = {row.id for row in frozen.load(world, header)} if header else set()
    except Refusal:  # a damaged set may yet be restored, so any held-out row may be in it
        return attrgetter("heldout")
    return lambda row: row.id in ids


def add_steps(policy: Policy, rows: Iterable[Row]) -> Addition:
    store = policy.store
    store.refuse_newer()
    return _add_new(store, (row.id for row in store.rows), rows, store.rows.append)


def with_other_reward(policy: Policy, rows: Iterable[Row]) -> list[Row]:
    """The rows that the step log already holds, but with the opposite reward."""
    stored = {row.id: row.reward for row in policy.store.rows}
    return [row for row in rows if stored.get(row.id, row.reward) != row.reward]


def correct_rewards(policy: Policy, rows: Iterable[Row]) -> None:
    """A run stays on its side of the split, and the frozen set stays as it was examined."""
    rewards = {row.id: row.reward for row in rows}
    with policy.store.lock("train"):  # so that no training reads half of them
        policy.store.rows.rewrite(
            lambda old: replace(old, reward=rewards[old.id]) if old.id in rewards else None
        )


def _add_new(
    store: Store[Any],
    logged: Iterable[str],
    rows: Iterable[Any],
    write: Callable[[Sequence[Any]], None],
) -> Addition:
    known = set(logged)
    before = len(store.rows)
    added = 0
    if store.rows.older.exists():  # rows may have rotated out, and must not come back
        known.update(id_ for batch in store.imported for id_ in batch.ids)
    fresh = (row for row in rows if row.id not in known)
    while batch := list(islice(fresh, BATCH_ROWS)):
        write(batch)
        store.imported.append([Imported(ids=[row.id for row in batch])])
        added += len(batch)
    after = len(store.rows)
    return Addition(added, min(added, after), max(0, before + added - after))
