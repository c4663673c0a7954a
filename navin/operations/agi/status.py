"""Where a learner stands, and what to do next."""

from typing import Any

from msgspec import to_builtins

from navin.learners.world.learner import World
from navin.lifecycle import gate, kill_switch, staleness
from navin.lifecycle.cache import AssessmentCache
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.lifecycle.switches import awaits_approval, tracked_files_warning
from navin.operations import Report
from navin.operations.agi import next_step, pauses, rewards
from navin.operations.hosts.connections import Connections
from navin.runtime.project import Project
from navin.storage import flags as flag_files


def overview(project: Project) -> Report:
    def quickly(cache: AssessmentCache[Any]) -> Report:
        assessment = cache.assessment()
        return _report(cache.learner, assessment, staleness.quickly(cache.learner, assessment))

    world, policy = quickly(project.running_world), quickly(project.running_policy) | {"installed": True}
    absent = {name: {"installed": False} for name in ("skills", "memory")}
    return {"ok": True, "world": world, "policy": policy, **absent}


def learner(learner: AnyLearner) -> Report:
    assessment = gate.assess(learner)
    return _report(learner, assessment, gate.staleness(learner, assessment))


def _report(learner: AnyLearner, assessment: Assessment[Any], stale: list[str]) -> Report:
    state, rows = assessment.state, len(learner.store.rows)
    return {
        **summary(learner, assessment, rows, stale),
        **learner.facts(assessment.flags),
        "frozen": to_builtins(state.frozen),
        "previous": state.history[-1] if state.history else None,
        "stale": stale,
        "faults": list(map(str, assessment.faults)),
        "live_window": kill_switch.tally(learner, state),
    }


def summary(learner: AnyLearner, assessment: Assessment[Any], rows: int, stale: list[str]) -> Report:
    return {
        "ok": True,
        "learner": learner.name,
        "project": str(learner.project),
        "switch": learner.switch,
        "enabled": assessment.flags.enabled,
        learner.switch: assessment.switched_on,
        "live": assessment.is_live,
        "paused": assessment.is_paused,
        "reaches": _reached_hosts(learner) if assessment.is_live else None,
        "flags": flag_files.plain(assessment.flags),
        "rows": rows,
        "active": assessment.state.active,
        "verdict": "tampered" if assessment.is_tampered else assessment.exam and assessment.exam.verdict,
        "exam": to_builtins(assessment.exam),
        "ab": to_builtins(assessment.ab),
        **({} if isinstance(learner, World) else {"reward": rewards.kept(learner, assessment)}),
        "gate": {
            "open": assessment.is_open,
            "reasons": assessment.gate.reasons,
            "evidence": assessment.gate.evidence(),
        },
        "notes": _notes(learner, assessment),
        **next_step.of(learner, assessment, rows, stale),
    }


def afterwards(learner: AnyLearner, **report: Any) -> Report:
    """An operation's own report, over where it leaves the learner."""
    assessment = gate.assess(learner)
    return summary(learner, assessment, len(learner.store.rows), staleness.kept(learner, assessment)) | report


def _reached_hosts(learner: AnyLearner) -> list[str]:
    return Connections(World(learner.project), learner.project, tries=False).working()


def _notes(learner: AnyLearner, assessment: Assessment[Any]) -> list[str]:
    _, fault, warnings = assessment.reading
    notes = [f"it is off, because its flag file cannot be read: {fault}"] if fault else list(warnings)
    notes += tracked_files_warning(learner)
    if awaits_approval(learner, assessment) and not assessment.faults:
        command = learner.command(f"set {learner.switch} on")
        notes.append(
            f"`{learner.switch}` is on in the flag file, but has no effect until you approve it on this machine with `{command}`"
        )
    if assessment.flags.enabled and assessment.checkpoint:
        notes += learner.caveats(bytes(assessment.checkpoint.head))
    notes += pauses.caused_by(learner)
    if not assessment.state.approved:
        for cut in learner.store.events.tail(1, f'"{learner.switch}_cut"'):
            minute = cut.ts[:16].replace("T", " ")
            notes.append(f"checkpoint {cut.checkpoint} was cut at {minute} UTC, because {cut.reason}")
    for failure in learner.store.events.tail(1):
        if failure.event.endswith("_failed"):
            notes.append(f"{failure.event.replace('_', ' ')}: {failure.reason}")
    return notes
