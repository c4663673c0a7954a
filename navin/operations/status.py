"""Where a learner stands, and what to do next."""

from typing import Any

from msgspec import to_builtins

from navin.lifecycle import flags as flag_files
from navin.lifecycle import gate, kill_switch, staleness
from navin.lifecycle.gate import Standing
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report
from navin.policy.learner import Policy


def overview(policy: Policy) -> Report:
    def quickly(learner: AnyLearner, standing: Standing[Any]) -> Report:
        return _report(learner, standing, staleness.quickly(learner, standing))

    absent, radar = {"installed": False}, policy.radar
    learners = {
        "world": quickly(radar.world, radar.watch.standing()),
        "policy": quickly(policy, gate.assess(policy)) | {"installed": True},
    }
    return {"ok": True, **learners, "skills": absent, "memory": absent}


def learner(learner: AnyLearner) -> Report:
    standing = gate.assess(learner)
    return _report(learner, standing, gate.staleness(learner, standing))


def _report(learner: AnyLearner, standing: Standing[Any], stale: list[str]) -> Report:
    state, rows = standing.state, len(learner.store.rows)
    recent = kill_switch.window(learner, state)
    return {
        **summary(learner, standing, rows, stale),
        **learner.facts(standing.flags),
        "frozen": to_builtins(state.frozen),
        "previous": state.history[-1] if state.history else None,
        "stale": stale,
        "faults": list(map(str, standing.faults)),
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
    if standing.switched_on and not standing.state.approved and not standing.faults:
        command = learner.command(f"set {learner.switch} on")
        notes.append(
            f"`{learner.switch}` is on in the flag file only (edited or cloned), so nobody is advised until `{command}`"
        )
    if standing.switched_on and standing.checkpoint:
        notes += learner.caveats(bytes(standing.checkpoint.head))
    for cut in learner.store.events.tail(1, f'"{learner.switch}_cut"') if not standing.state.approved else ():
        notes.append(
            f"checkpoint {cut.checkpoint} was cut at {cut.ts[:16].replace('T', ' ')} UTC: {cut.reason}"
        )
    for failure in learner.store.events.tail(1):
        if failure.event.endswith("_failed"):
            notes.append(f"{failure.event.replace('_', ' ')}: {failure.reason}")
    return notes


def _next_command(learner: AnyLearner, standing: Standing[Any], rows: int, stale: list[str]) -> str | None:
    if standing.reading.fault or standing.faults or standing.suspension or standing.is_live:
        return None
    state = standing.state
    steps = [
        ("on", not standing.flags.enabled),
        (learner.first_step, rows == 0 and standing.checkpoint is None),
        ("freeze --yes", bool(stale) and not standing.is_open),
        (f"set {learner.switch} on", standing.is_open),
        ("train", not state.trained_through or (state.active is None and state.last_cut is not None)),
        ("run", standing.needs_exam),
    ]
    return next((learner.command(words) for words, applies in steps if applies), None)
