"""The lines that an agent gets: fixed templates and validated names, never a tool's output."""

from collections.abc import Iterable, Sequence

from navin.calls.names import is_readable
from navin.findings.beliefs import Belief
from navin.findings.wording import sentences
from navin.generated.world.limits import MAX_CHARS, MAX_LINES, MAX_NAMES
from navin.generated.world.messages import PHRASES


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


def without_room(warnings: Sequence[Belief], after: str = "") -> list[Belief]:
    shown = {belief.subject for beliefs in lines(warnings, after).values() for belief in beliefs}
    return [belief for belief in warnings if belief.subject not in shown]


def later_lines(warnings: Sequence[Belief]) -> dict[str, list[Belief]]:
    """The lines that find no room at a prompt, and wait until their call fails."""
    return {line: beliefs for spare in without_room(warnings) for line, beliefs in lines([spare]).items()}


def withdrawal(names: list[str]) -> str:
    """The line that takes back some advice. If the names do not fit, it takes back all that was said."""
    if not names:
        return ""
    line = PHRASES["withdrawn"].format(names=", ".join(f"`{name}`" for name in names))
    fits = len(line) <= MAX_CHARS and all(map(is_readable, names))  # they come from a hook's file
    return line if fits else PHRASES["all withdrawn"]
