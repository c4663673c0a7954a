"""What a person is told before a change pauses live advice or suggestions, or starts doubtful ones."""

from contextlib import suppress

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.terms import PAUSES
from navin.learners.world.learner import World
from navin.lifecycle import checkpoints, exams, frozen, gate
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi import rewards
from navin.operations.agi.what_if import evaluate_now
from navin.runtime.project import Project
from navin.storage.flags import normal_name


def before_freeze(learner: AnyLearner) -> list[str]:
    if not (live := _live(learner)):
        return []
    if not isinstance(learner, World):  # its new set comes from cases that only a child process may run
        return _said("unless", live)
    with suppress(Refusal):  # the freeze itself will be refused
        assessment, rows = gate.assess(learner), frozen.select(learner, list(learner.store.rows))
        then = exams.evaluate_active(
            learner, assessment.state, frozen.header_of(rows), rows, assessment.flags
        )
        if then and not gate.passes(then):
            paused = [own for own in live if own.name == learner.name or then.exam.verdict != "up"]
            return _said("freeze", paused, reason="; ".join(gate.decide(then.exam, then.ab).reasons))
    return []


def before_rollback(learner: AnyLearner) -> list[str]:
    return _said("retest", _live(learner))


def before_force(learner: AnyLearner, number: int | None) -> list[str]:
    if not (live := _live(learner)):
        return []
    then = evaluate_now(learner, number or max(checkpoints.numbers(learner)))
    return _said("force", live) if then and not gate.passes(then) else []


def before_set(learner: AnyLearner, flag: str, value: str) -> list[str]:
    with suppress(ValueError):  # the command itself will be refused
        name, flags = normal_name(flag), learner.flags.read().flags
        parsed = learner.flags.parse(name, value)
        if name == "enabled" and not parsed:
            return before_off(learner)
        if name == learner.switch and parsed:
            return rewards.before_steering(learner)
        if learner.thresholds(replace(flags, **{name: parsed})) != learner.thresholds(flags):
            return _said("retest", _live(learner))
    return []


def before_off(learner: AnyLearner) -> list[str]:
    return _said("off", [own for own in _live(learner) if own.name != learner.name])


def caused_by(learner: AnyLearner) -> list[str]:
    """A note for the world model's results if it has not passed its exam, and so pauses the policy."""
    policy = Project(learner.project).policy
    if isinstance(learner, World) and policy.flags.read().flags.steer:
        assessment = gate.assess(policy)
        if assessment.is_paused and assessment.suspension:
            return [PAUSES["radar"].format(reason=assessment.suspension)]
    return []


def _live(learner: AnyLearner) -> list[AnyLearner]:
    """The live ones among a learner and the one that depends on it."""
    affected = Project(learner.project).learners.values() if isinstance(learner, World) else [learner]
    return [own for own in affected if gate.assess(own).is_live]


def _said(text: str, paused: list[AnyLearner], **words: str) -> list[str]:
    what = " and ".join(own.gives for own in paused)
    return [PAUSES[text].format(what=what, **words)] if paused else []
