"""Makes a briefing, by asking the learners for all that a later hook may have to say.

The state of each file is noted before the file is read, so that a change in between ends the briefing.
"""

import os
import time
from copy import deepcopy
from pathlib import Path

import msgspec

from navin.findings.beliefs import Belief
from navin.findings.stopping import is_missing_path
from navin.generated.hooks.limits import BRIEFING_MINUTES
from navin.generated.policy.intents import INTENT_TERMS
from navin.integrations.hooks.briefing import Advice, Briefing, Steer, end_of, listener_key, state_of
from navin.integrations.hosts.events import Event
from navin.integrations.hosts.instructions import imports_in, text_of
from navin.integrations.hosts.registry import part, user_folder
from navin.learners.world import recency
from navin.learners.world.listeners import Listener
from navin.learners.world.serving import Serving
from navin.lifecycle import checkpoints, staleness
from navin.runtime import notices
from navin.runtime.advising import prepared
from navin.runtime.memory import Memory
from navin.runtime.project import Project
from navin.storage import repository
from navin.storage.clock import timestamp
from navin.storage.layout import ABSENT
from navin.storage.ledger import Ledger


def listener_of(event: Event, project: Project) -> Listener:
    """The agent behind an event, with the instructions that it loads in the checkout where it works."""
    found = repository.find(event.cwd or project.folder)
    checkout = Path(found.checkout) if Path(found.project) == project.folder else project.folder
    loader = part(event.host, "instructions").HostLoader(checkout, event.host, user_folder(event.host))
    files = [*loader.shared(), *loader.personal(), loader.everywhere()]
    if loader.follows_imports:
        files += [other for path in files for other in imports_in(path, text_of(path))]
    return Listener(event.host.name, files)


def make(project: Project, told: Memory, event: Event) -> Briefing:
    """`told` holds the notices that the person has already heard."""
    paths = [*project.running_world.files(), *project.running_policy.files()]
    if checkout := repository.checkout_of(project.folder):
        paths.append(Path(checkout.git_folder, "index"))  # it says whether git tracks an approval
    files = [_relative(project, path) for path in paths]
    seen = state_of(str(project.folder), files)
    expires = time.time() + BRIEFING_MINUTES * 60
    project.refresh()
    hints = project.running_world.flags.skip_hint
    return Briefing(expires, files, seen, hints, _advice(project, told, expires, event), _steer(project))


def _relative(project: Project, path: Path) -> str:
    return str(path).removeprefix(f"{project.folder}{os.sep}")


def _possible_warnings(project: Project, advisor: Serving | None) -> list[Belief]:
    """The warnings behind an open gate.

    While advice is not switched on, the first that stands is news for the person.
    """
    if advisor:
        return list(advisor.warnings.values())
    assessment = project.running_world.assessment()
    if assessment.is_open and assessment.checkpoint:
        return list(Serving(project.world, assessment.checkpoint, assessment.flags).warnings.values())
    return []


def _advice(project: Project, told: Memory, expires: float, event: Event) -> Advice:
    store = project.world.store
    advisor = project.advisor()
    possible = _possible_warnings(project, advisor)
    paths = [store.live.path, store.folder / ABSENT, recency.path_of(store), Ledger(project.folder).path]
    for learner in project.learners.values():
        paths += [learner.store.events.path, staleness.path_of(learner)]
    listener = listener_of(event, project) if advisor and possible else Listener()
    paths += [*listener.files, Ledger(Path.home()).path]
    files = [_relative(project, path) for path in paths]
    files += [one.mistake.name for one in possible if is_missing_path(one.mistake)]
    programs = [one.mistake.name for one in possible if one.mistake.kind == "program"]
    seen = state_of(str(project.folder), files, programs)
    rows = end_of(str(store.rows.path))

    standing = project.world.standing()
    heard = deepcopy(told)
    warnings = standing.among(possible) if advisor else []
    spare = (standing.sessions_to_spare(belief, str(timestamp(expires))) for belief in warnings)
    return Advice(
        *prepared(warnings, listener.news_among(warnings, project.folder)),
        listener=listener_key(event) if warnings else "",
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
    live = project.running_policy.live()
    if not live:
        return None
    serving = live.serving
    suggester = serving.suggester
    return Steer(
        checkpoint=_relative(project, checkpoints.path_of(project.policy, serving.checkpoint.number)),
        window=live.window,
        confidence_threshold=float(project.running_policy.assessment().flags.confidence_threshold),
        known_intents=[intent for intent in INTENT_TERMS if suggester.is_sure(intent, 1.0)],
        openers=[intent for intent in INTENT_TERMS if serving.begins_task(intent)],
        cut_params=msgspec.to_builtins(project.policy.params.cut, enc_hook=str),
        useless=[action for action in suggester.actions if action in suggester.useless],
        reads_radar=serving.adapter.reads_radar,
    )
