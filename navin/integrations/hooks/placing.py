"""Which project a hook works for."""

import os
from contextlib import suppress

from navin.calls.subjects import innermost
from navin.integrations.hosts.events import Event
from navin.storage import consent, disk, repository
from navin.storage.layout import HOOK_ENTRY, world_file


def project_of(event: Event, target: str) -> str | None:
    """`target` is the folder that the hook's command names, or an option if it names none."""
    start = os.environ.get(event.host.project_variable) or event.cwd
    if not target.startswith("--"):
        is_in_a_copy = start and _is_in_a_copy(start, target, event.host.hook_file)
        if not is_in_a_copy:
            return target
    project = repository.find(start or os.getcwd()).project
    return project if _has_consent(project) else None


def _is_in_a_copy(start: str, project: str, hook_file: str) -> bool:
    """A copy of a project has the original's hooks, which still name the original."""
    if innermost([project], start) or innermost(repository.checkouts(project), os.path.realpath(start)):
        return False
    with suppress(OSError):
        return HOOK_ENTRY.encode() in disk.read(os.path.join(repository.find(start).project, hook_file))
    return False


def _has_consent(project: str) -> bool:
    answer = consent.recorded(project)
    if answer is not None:
        return answer
    if not os.path.isdir(world_file(project)):
        return False
    from navin.runtime.project import Project  # and with it both learners

    answer = Project(project).world.has_consent()
    if answer:
        consent.record(project, answer)
    return answer
