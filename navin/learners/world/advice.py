"""The lines that an agent gets: fixed templates and validated names, never a tool's output."""

import os
from collections.abc import Iterable
from pathlib import Path

from navin.calls.names import is_readable
from navin.generated.calls.classes import USELESS
from navin.generated.world.limits import MAX_CHARS, MAX_LINES, RECENT_MENTIONS
from navin.generated.world.messages import PHRASES
from navin.generated.world.records import Row
from navin.learners.world.beliefs import Belief
from navin.learners.world.votes import DOUBT, WORKED, sightings
from navin.storage.store import Store


def lines(warnings: Iterable[Belief], after: str = "") -> dict[Belief, str]:
    """As many of the ranked warnings as fit, after a line that is said anyway."""
    chosen: dict[Belief, str] = {}
    before = after.splitlines()
    for belief in warnings:
        line = PHRASES["advice"].format(belief=belief.text)
        if len("\n".join([*before, *chosen.values(), line])) <= MAX_CHARS:
            chosen[belief] = line
        if len(before) + len(chosen) == MAX_LINES:
            break
    return chosen


def withdrawal(names: list[str]) -> str:
    """One line. If the names do not fit, it takes back all that was said."""
    line = PHRASES["withdrawn"].format(names=", ".join(f"`{name}`" for name in names))
    fits = len(line) <= MAX_CHARS and all(map(is_readable, names))  # they come from a hook's file
    return "" if not names else line if fits else PHRASES["all withdrawn"]


def has_appeared(belief: Belief, project: Path) -> bool:
    return belief.kind == "path" and belief.cls == "not_found" and os.path.exists(project / belief.name)


def is_contradicted(belief: Belief, store: Store[Row]) -> bool:
    """Whether the last call that settled the matter went against the belief.

    The call log holds what the head has not learned: newer rows, and held-out ones. The live log
    covers a project that keeps no call log.
    """
    seen = [
        (row.ts, sightings(row).get(belief.subject))
        for row in store.rows.tail(RECENT_MENTIONS, belief.subject)
    ]
    live = store.live.tail(RECENT_MENTIONS, belief.subject)
    seen += [
        (item.ts, WORKED if item.refuted else item.observed) for item in live if item.refuted or item.right
    ]
    settled = sorted(((ts, saw) for ts, saw in seen if saw not in (None, DOUBT)), key=lambda pair: pair[0])
    return any(ts >= belief.last_failed and saw not in (belief.cls, *USELESS) for ts, saw in settled[-1:])
