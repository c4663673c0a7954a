"""What a connected host tells the person, each thing once: a gate has opened, advice was cut, an exam is stale."""

from collections.abc import Iterator
from typing import Any

from navin.generated.hooks.limits import STALE_CHECK_KB
from navin.generated.hooks.notices import NOTICES
from navin.lifecycle import gate, kill_switch
from navin.lifecycle.cache import AssessmentCache
from navin.runtime.memory import Memory
from navin.runtime.project import Project
from navin.storage.disk import signature


def unheard(project: Project, memory: Memory) -> list[str]:
    running = [cache for cache in (project.running_world, project.running_policy) if cache.flags.enabled]
    return [notice for cache in running for notice in _of(cache, memory.setdefault(cache.learner.name, {}))]


def _of(cache: AssessmentCache[Any], told: Memory) -> Iterator[str]:
    learner, assessment = cache.learner, cache.assessment()
    state, names = assessment.state, {"learner": learner.title, "switch": learner.switch}

    def is_news(topic: str, occasion: object) -> bool:
        before, told[topic] = told.get(topic), occasion
        return bool(before != occasion)

    if state.cut_digests and is_news("cut", len(state.cut_digests)) and not state.approved:
        reason = "; ".join(kill_switch.why_cut(learner)) or NOTICES["cut for"]
        yield NOTICES["cut"].format(**names, reason=reason, command=learner.command("status"))
    if learner.store.tracked_by_git():
        if is_news("tracked", True):
            yield NOTICES["tracked"].format(**names, command=learner.command("status"))
    elif assessment.is_open and is_news("open", state.withdrawals) and not assessment.is_live:
        yield NOTICES["open"].format(**names, command=learner.command(f"set {learner.switch} on"))
    # Looking for a stale exam reads thousands of rows, so it waits until the log has grown or a training has run.
    growth = (signature(learner.store.rows.path) or (0, 0))[1] // (STALE_CHECK_KB * 1024)
    is_untold = state.frozen and told.get("stale") != state.frozen.version
    if state.frozen and is_untold and is_news("looked", f"{growth}/{state.trained_through}"):
        for reason in gate.staleness(learner, assessment)[:1]:
            told["stale"] = state.frozen.version
            yield NOTICES["stale"].format(**names, reason=reason, command=learner.command("freeze --yes"))
