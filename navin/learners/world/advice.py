"""The lines that an agent gets: fixed templates and validated names, never a tool's output."""

import os
from collections.abc import Iterable
from pathlib import Path

from navin.calls.names import is_readable
from navin.generated.calls.classes import USELESS
from navin.generated.causes import DEFAULTS
from navin.generated.world.limits import MAX_CHARS, MAX_LINES, MAX_NAMES, RECENT_MENTIONS
from navin.generated.world.messages import PHRASES
from navin.generated.world.records import Row
from navin.learners.world.beliefs import Belief
from navin.learners.world.forms import DOUBT, WORKED
from navin.learners.world.wording import Mistake, sentences
from navin.storage.store import Store


def lines(warnings: Iterable[Belief], after: str = "") -> dict[str, list[Belief]]:
    """As many of the ranked warnings as fit, after a line that is said anyway. Those of one finding share a line."""
    findings: dict[str, list[Belief]] = {}
    for belief in warnings:
        findings.setdefault(belief.mistake.id, []).append(belief)
    chosen: dict[str, list[Belief]] = {}
    before = after.splitlines()
    for beliefs in sorted(findings.values(), key=lambda beliefs: -sum(belief.calls for belief in beliefs)):
        beliefs = beliefs[:MAX_NAMES]
        text, fix = sentences([belief.mistake for belief in beliefs], beliefs[0].repairs)
        line = PHRASES["advice"].format(text=text, fix=fix or "").rstrip()
        if len("\n".join([*before, *chosen, line])) <= MAX_CHARS:
            chosen[line] = beliefs
        if len(before) + len(chosen) == MAX_LINES:
            break
    return chosen


def withdrawal(names: list[str]) -> str:
    """One line. If the names do not fit, it takes back all that was said."""
    line = PHRASES["withdrawn"].format(names=", ".join(f"`{name}`" for name in names))
    fits = len(line) <= MAX_CHARS and all(map(is_readable, names))  # they come from a hook's file
    return "" if not names else line if fits else PHRASES["all withdrawn"]


def has_appeared(mistake: Mistake, project: Path) -> bool:
    is_missing = mistake.kind == "path" and mistake.cause.id in (
        DEFAULTS["not_found path"].id,
        DEFAULTS["not_found program"].id,
    )
    return is_missing and os.path.exists(project / os.path.expanduser(mistake.name))


def is_contradicted(belief: Belief, store: Store[Row]) -> bool:
    """Whether the last call that settled the matter went against the belief.

    The call log holds what the head has not learned: newer rows, and held-out ones. The live log
    covers a project that keeps no call log.
    """
    seen = [(row.ts, belief.form.seen_in(row)) for row in store.rows.tail(RECENT_MENTIONS, belief.form.mark)]
    live = store.live.tail(RECENT_MENTIONS, f'"{belief.subject}"')
    seen += [
        (item.ts, WORKED if item.refuted else item.observed) for item in live if item.refuted or item.right
    ]
    settled = sorted(((ts, saw) for ts, saw in seen if saw not in (None, DOUBT)), key=lambda pair: pair[0])
    return any(ts >= belief.last_failed and saw not in (belief.cls, *USELESS) for ts, saw in settled[-1:])
