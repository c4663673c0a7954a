"""Asks the learners for all that a later hook may have to say. Each file is looked at before it is read."""

import os
import time
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from pathlib import Path

from navin.findings.stopping import is_missing_path
from navin.generated.hooks.limits import BRIEFING_MINUTES
from navin.generated.policy.intents import INTENT_TERMS
from navin.integrations.hooks.briefing import Advice, Briefing, Steer, end_of, state_of
from navin.learners.world import recency
from navin.learners.world.serving import Serving
from navin.lifecycle import checkpoints, kill_switch, staleness
from navin.runtime import notices
from navin.runtime.advising import prepared
from navin.runtime.memory import Memory
from navin.runtime.project import Project
from navin.storage import repository
from navin.storage.clock import timestamp
from navin.storage.layout import ABSENT
from navin.storage.ledger import Ledger


def make(project: Project, told: Memory) -> Briefing:
    """`told` is what the person has heard."""
    checkout = repository.checkout_of(project.folder)
    index = [Path(checkout.git_folder, "index")] if checkout else []  # it says whether git tracks an approval
    files = _names(project, [*project.running_world.files(), *project.running_policy.files(), *index])
    seen, expires = state_of(str(project.folder), files), time.time() + BRIEFING_MINUTES * 60
    project.refresh()
    hints = project.running_world.flags.skip_hint
    return Briefing(expires, files, seen, hints, _advice(project, told, expires), _steer(project))


def _names(project: Project, paths: Iterable[Path]) -> list[str]:
    return [str(path).removeprefix(f"{project.folder}{os.sep}") for path in paths]


def _advice(project: Project, told: Memory, expires: float) -> Advice:
    store, advisor = project.world.store, project.advisor()
    # Behind an open gate, the first warning that stands is news for the person.
    assessment = project.running_world.assessment()
    waiting = (
        Serving(project.world, assessment.checkpoint, assessment.flags)
        if assessment.is_open and assessment.checkpoint and not advisor
        else None
    )
    possible = list(serving.warnings.values()) if (serving := advisor or waiting) else []
    paths = [store.live.path, store.folder / ABSENT, recency.path_of(store), Ledger(project.folder).path]
    for learner in project.learners.values():
        paths += [learner.store.events.path, staleness.path_of(learner)]
    files = [*_names(project, paths), *(one.mistake.name for one in possible if is_missing_path(one.mistake))]
    programs = [one.mistake.name for one in possible if one.mistake.kind == "program"]
    seen, rows = state_of(str(project.folder), files, programs), end_of(str(store.rows.path))

    standing, heard = project.world.standing(), deepcopy(told)
    warnings = standing.among(possible) if advisor else []
    spare = (standing.sessions_to_spare(belief, str(timestamp(expires))) for belief in warnings)
    return Advice(
        *prepared(warnings),
        is_live=advisor is not None,
        runs_trial=advisor is not None and project.runs_trial,
        has_news=bool(notices.unheard(project, heard)) or heard != told,
        files=files,
        programs=programs,
        seen=seen,
        rows=rows,
        marks=[belief.form.mark for belief in possible],
        sessions=min(spare, default=project.world.params.standing.retire_sessions),
    )


def _steer(project: Project) -> Steer | None:
    policy = project.policy
    outcomes = end_of(str(policy.store.live.path))
    if not (live := project.running_policy.live()):
        return None
    serving, suggester = live.serving, live.serving.suggester
    return Steer(
        checkpoint=_names(project, [checkpoints.path_of(policy, serving.checkpoint.number)])[0],
        window=live.window,
        least_confidence={intent: _least(partial(suggester.is_sure, intent)) for intent in INTENT_TERMS},
        openers=[intent for intent in INTENT_TERMS if serving.begins_task(intent)],
        outcomes=outcomes,
        safe_outcomes=kill_switch.safe_outcomes(policy, live.window),
        useless=[action for action in suggester.actions if action in suggester.useless],
        reads_radar=serving.adapter.reads_radar,
    )


def _least(is_enough: Callable[[float], bool]) -> float:
    """The very float at which the rule's verdict turns, or more than any confidence.

    >>> _least(lambda confidence: confidence >= 0.7), _least(lambda confidence: False)
    (0.7, 2.0)
    """
    if is_enough(0.0) or not is_enough(1.0):
        return 0.0 if is_enough(0.0) else 2.0
    low, high = 0.0, 1.0
    while low < (middle := (low + high) / 2) < high:
        low, high = (low, middle) if is_enough(middle) else (middle, high)
    return high
