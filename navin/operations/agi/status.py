"""Where a learner stands, and what to do next."""

from contextlib import suppress
from typing import Any

from navin import decisions
from navin.errors import Refusal
from navin.generated.hooks.notices import NOTICES
from navin.generated.lifecycle.records import Event
from navin.generated.results.learners import LearnerState, LearnerStatus, Overview, SwitchState
from navin.learners.world.learner import World
from navin.lifecycle import gate, kill_switch, staleness
from navin.lifecycle.cache import AssessmentCache
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.lifecycle.switches import awaits_approval, tracked_files_warning
from navin.operations.agi import next_step, pauses, rewards
from navin.operations.hosts.connections import Connections
from navin.runtime import tool_holders
from navin.runtime.project import Project
from navin.storage import flags as flag_files


def overview(project: Project) -> Overview:
    return {
        "ok": True,
        "world": _quickly(project.running_world),
        "policy": {**_quickly(project.running_policy), "installed": True},
        "skills": {"installed": False},
        "memory": {"installed": False},
    }


def learner(learner: AnyLearner) -> LearnerStatus:
    assessment = gate.assess(learner)
    return _status(learner, assessment, gate.staleness(learner, assessment))


def _quickly(cache: AssessmentCache[Any]) -> LearnerStatus:
    assessment = cache.assessment()
    return _status(cache.learner, assessment, staleness.quickly(cache.learner, assessment))


def _status(learner: AnyLearner, assessment: Assessment[Any], stale: list[str]) -> LearnerStatus:
    state = assessment.state
    return {
        **summary(learner, assessment, stale),
        **learner.facts(assessment.flags),
        "frozen": state.frozen,
        "previous": state.history[-1] if state.history else None,
        "stale": stale,
        "faults": list(map(str, assessment.faults)),
        "live_window": kill_switch.tally(learner, state),
    }


def summary(learner: AnyLearner, assessment: Assessment[Any], stale: list[str]) -> LearnerState:
    rows = len(learner.store.rows)
    verdict = assessment.exam.verdict if assessment.exam else None
    return {
        "ok": True,
        "learner": learner.name,
        "project": str(learner.project),
        "switch": learner.switch,
        "enabled": assessment.flags.enabled,
        **_switch_state(learner, assessment),
        "live": assessment.is_live,
        "paused": assessment.is_paused,
        "reaches": _reached_hosts(learner) if assessment.is_live else None,
        "tool_is_held": assessment.is_live and tool_holders.is_held(learner),
        "has_advice": _has_advice(learner, assessment) if assessment.is_live else None,
        "flags": flag_files.plain(assessment.flags),
        "rows": rows,
        "active": assessment.state.active,
        "verdict": "tampered" if assessment.is_tampered else verdict,
        "exam": assessment.exam,
        "ab": assessment.ab,
        "gate": {
            "open": assessment.is_open,
            "reasons": assessment.gate.reasons,
            "evidence": decisions.evidence(assessment.gate),
        },
        "notes": _notes(learner, assessment),
        **next_step.of(learner, assessment, rows, stale),
    }


def _switch_state(learner: AnyLearner, assessment: Assessment[Any]) -> SwitchState:
    if isinstance(learner, World):
        return {"advise": assessment.switched_on}
    return {"steer": assessment.switched_on, "reward": rewards.kept(learner, assessment)}


def afterwards(learner: AnyLearner) -> LearnerState:
    """Where an operation has left a learner."""
    assessment = gate.assess(learner)
    return summary(learner, assessment, staleness.kept(learner, assessment))


def _reached_hosts(learner: AnyLearner) -> list[str]:
    return Connections(World(learner.project), learner.project, tries=False).working()


def _has_advice(learner: AnyLearner, assessment: Assessment[Any]) -> bool:
    with suppress(Refusal):  # a learner that cannot read its files says nothing
        if assessment.checkpoint:
            return learner.has_something_to_say(assessment.checkpoint, assessment.flags)
    return False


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
    if cut := kill_switch.standing_cut(learner, assessment.state):
        # The journal's own reason also says which checkpoint was active then.
        reason = "; ".join(kill_switch.why_cut(learner)) or NOTICES["cut for"]
        notes.append(f"checkpoint {cut.checkpoint} was cut at {_minute(cut)}, because {reason}")
    for failure in learner.store.events.tail(1):
        if failure.event.endswith("_failed"):
            notes.append(f"{failure.event.replace('_', ' ')}: {failure.reason} (at {_minute(failure)})")
    return notes


def _minute(event: Event) -> str:
    return f"{event.ts[:16].replace('T', ' ')} UTC"
