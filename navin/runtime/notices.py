"""What a connected host tells the person, each thing once: a gate has opened, advice was cut or paused, an exam is stale."""

from collections.abc import Iterator
from typing import Any

from navin.generated.hooks.notices import NOTICES
from navin.lifecycle import kill_switch, staleness
from navin.lifecycle.cache import AssessmentCache
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import AnyLearner
from navin.runtime.memory import Memory
from navin.runtime.project import Project
from navin.storage.disk import digest_text

REFUSED = "approval_refused"  # an event of the journal


def unheard(project: Project, memory: Memory) -> list[str]:
    """The notices that the person has not had yet. `memory` then counts them as heard."""
    notices: list[str] = []
    for cache in (project.running_world, project.running_policy):
        if cache.flags.enabled:
            notices += _new_notices(cache, memory.setdefault(cache.learner.name, {}))
    return notices


def _new_notices(cache: AssessmentCache[Any], told: Memory) -> Iterator[str]:
    learner = cache.learner
    assessment = cache.assessment()
    state = assessment.state
    names = {"learner": learner.title, "switch": learner.switch}

    def is_news(topic: str, occasion: object) -> bool:
        before = told.get(topic)
        told[topic] = occasion
        return bool(before != occasion)

    if state.cut_digests and is_news("cut", len(state.cut_digests)) and not state.approved:
        reason = "; ".join(kill_switch.why_cut(learner)) or NOTICES["cut for"]
        yield NOTICES["cut"].format(**names, reason=reason, command=learner.command("status"))
    if learner.store.tracked_by_git():
        if is_news("tracked", True):
            yield NOTICES["tracked"].format(**names, command=learner.command("status"))
    elif assessment.is_live:
        told["open"] = state.withdrawals
    elif told.get("open") != state.withdrawals and _could_speak(learner, assessment):
        told["open"] = state.withdrawals
        yield NOTICES["open"].format(**names, command=learner.command(f"set {learner.switch} on"))
    if is_news("paused", assessment.is_paused) and assessment.is_paused:
        yield NOTICES["paused"].format(**names, command=learner.command("status"))
    if state.frozen and staleness.kept(learner, assessment) and not learner.store.tracked_by_git():
        # Someone who came too late for one notice gets another.
        refusals = [event.ts for event in learner.store.events.tail(1, f'"{REFUSED}"')]
        if is_news("stale", digest_text(repr((state.frozen.version, state.withdrawals, refusals)))):
            yield NOTICES[learner.renewing_step].format(
                **names, command=learner.command(learner.renewing_step)
            )


def _could_speak(learner: AnyLearner, assessment: Assessment[Any]) -> bool:
    checkpoint = assessment.checkpoint if assessment.is_open else None
    return checkpoint is not None and learner.has_something_to_say(checkpoint, assessment.flags)
