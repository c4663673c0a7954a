"""Where a learner stands, and what to do next."""

from typing import Any

from msgspec import to_builtins

from navin.lifecycle import flags as flag_files
from navin.lifecycle import gate, kill_switch
from navin.lifecycle.gate import Standing
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report


def overview(world: AnyLearner) -> Report:
    absent = {"installed": False}
    return {"ok": True, "world": learner(world), "policy": absent, "skills": absent, "memory": absent}


def learner(learner: AnyLearner) -> Report:
    standing = gate.assess(learner)
    state, rows = standing.state, len(learner.store.rows)
    stale = gate.staleness(learner, standing)
    recent = kill_switch.window(learner, state)
    return {
        **summary(learner, standing, rows, stale),
        "frozen": to_builtins(state.frozen),
        "previous": state.history[-1] if state.history else None,
        "stale": stale,
        "live_window": {"outcomes": len(recent), "right": sum(recent)},
    }


def summary(learner: AnyLearner, standing: Standing[Any], rows: int, stale: list[str]) -> Report:
    return {
        "ok": True,
        "learner": learner.name,
        "project": str(learner.project),
        "switch": learner.switch,
        "enabled": standing.flags.enabled,
        learner.switch: standing.switched_on,
        "live": standing.is_live,
        "flags": flag_files.plain(standing.flags),
        "rows": rows,
        "active": standing.state.active,
        "verdict": "tampered" if standing.is_tampered else standing.exam and standing.exam.verdict,
        "exam": to_builtins(standing.exam),
        "ab": to_builtins(standing.ab),
        "gate": {
            "open": standing.is_open,
            "reasons": standing.gate.reasons,
            "evidence": standing.gate.evidence(),
        },
        "notes": _notes(learner, standing),
        "next": _next_command(learner, standing, rows, stale),
    }


def afterwards(learner: AnyLearner, **report: Any) -> Report:
    """An operation's own report, over where it leaves the learner."""
    return summary(learner, gate.assess(learner), len(learner.store.rows), []) | report


def _notes(learner: AnyLearner, standing: Standing[Any]) -> list[str]:
    _, fault, warnings = standing.reading
    notes = [f"off, because the flag file cannot be read: {fault}"] if fault else list(warnings)
    if standing.switched_on and not standing.state.approved:
        command = learner.command(f"set {learner.switch} on")
        notes.append(
            f"`{learner.switch}` is on in the flag file only (edited or cloned), so nobody is advised until `{command}`"
        )
    for cut in learner.store.events.tail(1, f'"{learner.switch}_cut"') if not standing.state.approved else ():
        notes.append(f"checkpoint {cut.checkpoint} was cut at {cut.ts}: {cut.reason}")
    for failure in learner.store.events.tail(1):
        if failure.event.endswith("_failed"):
            notes.append(f"{failure.event.replace('_', ' ')}: {failure.reason}")
    return notes


def _next_command(learner: AnyLearner, standing: Standing[Any], rows: int, stale: list[str]) -> str | None:
    if standing.reading.fault or standing.faults or standing.is_live:
        return None
    steps = {
        "on": not standing.flags.enabled,
        "import": rows == 0,
        f"set {learner.switch} on": standing.is_open,
        "freeze --yes": bool(stale),
        "run": standing.needs_exam,
        "train": not standing.state.trained_through,
    }
    return next((learner.command(words) for words, applies in steps.items() if applies), None)
