"""Finds transcripts in the hosts' usual places, and works out which project each belongs to."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from navin.calls.subjects import innermost
from navin.generated.calls.reading import MAX_NAMED
from navin.generated.results.reading import Skipped
from navin.storage import repository
from navin.transcripts.formats import HOST_LOGS, logs_in, recognise, why_foreign
from navin.transcripts.logs.format import file_of
from navin.transcripts.logs.gaps import skip_entry
from navin.transcripts.removed.logs import FoundLog, RemovedLogs, project_of


class Origin(NamedTuple):
    """Where the session of a log began. Both are empty if the log does not say."""

    checkout: str
    folder: str  # the checkout, or a folder in it
    is_unsure: bool = False  # the folder is gone, and may have been another project's


Logs = dict[Path, Origin]


class ProjectLogs(NamedTuple):
    """The logs in the hosts' usual places that concern one project."""

    own: Logs
    unsure: Logs  # they began in a folder that is gone, and may be the project's
    unsure_sessions: int  # those of which no log is among its own
    unplaced: Logs  # they name no folder


def usual_places() -> list[Path]:
    return [host.home() for host in HOST_LOGS]


def own_transcripts(project: Path) -> ProjectLogs:
    """A transcript is the project's if it began there or in one of its worktrees, also one that is gone."""
    folders = repository.checkouts(project)
    checkout_of = cache(lambda folder: innermost(folders, folder) or innermost(folders, _real(folder)))
    own: Logs = {}
    unplaced: Logs = {}
    gone: list[FoundLog] = []
    for log in sorted(_logs(folders), key=lambda log: log.path):
        if not log.folder:
            unplaced[log.path] = Origin("", "")
        elif checkout := checkout_of(log.folder):
            own[log.path] = Origin(checkout, log.folder)
        elif not os.path.isdir(log.folder):
            gone.append(log)
    if not gone:
        return ProjectLogs(own, {}, 0, unplaced)

    placed = RemovedLogs(gone).of(str(project))
    unsure: Logs = {}
    for log in gone:
        if log.path in placed.tied:
            own[log.path] = Origin(placed.tied[log.path].top, log.folder)
        elif log.path in placed.unsure:
            unsure[log.path] = Origin(placed.unsure[log.path].top, log.folder, is_unsure=True)
    return ProjectLogs(own, unsure, placed.unsure_sessions, unplaced)


def _real(folder: str) -> str:
    """A session may have begun in a link to the project."""
    return os.path.realpath(folder) if os.path.isabs(folder) and os.path.isdir(folder) else folder


def name_passed_over(logs: Logs) -> list[Skipped]:
    """Finding a reason opens the log again, so only those that are named get one."""
    return [
        skip_entry(log, None, _why_passed_over(log, origin.folder))
        for log, origin in islice(logs.items(), MAX_NAMED)
    ]


def _why_passed_over(log: Path, folder: str) -> str:
    if folder:
        return f"it began in {folder}, which is gone"
    try:
        if not file_of(log).is_file():
            return "not a regular file"
        return "it does not say in which folder it began" if logs_in(log) else why_foreign(log)
    except OSError as error:
        return str(error.strerror)


def all_transcripts() -> dict[str, Logs]:
    """The transcripts on this machine, by project. The empty name holds those whose folder is unknown."""
    logs = list(_logs(None))
    find = cache(project_of)
    living = sorted({find(log.folder).project for log in logs if os.path.isdir(log.folder)})
    by_checkout = {folder: project for project in living for folder in repository.checkouts(project)[1:]}
    remembered = cache(lambda folder: innermost(by_checkout, folder))
    places: dict[Path, tuple[str, str]] = {log.path: find(log.folder) for log in logs}
    gone = []
    for log in logs:
        if log.folder and not os.path.isdir(places[log.path][0]):
            if checkout := remembered(log.folder):
                places[log.path] = by_checkout[checkout], checkout
            else:
                gone.append(log)
    if gone and living:
        places |= RemovedLogs(gone).places(living)

    projects: dict[str, Logs] = {}
    for log in logs:
        project, checkout = places[log.path]
        projects.setdefault(project, {})[log.path] = Origin(checkout, log.folder)
    return projects


def _logs(near: Sequence[str] | None) -> Iterator[FoundLog]:
    started_in = cache(_started_in)
    for host in HOST_LOGS:
        yield from (FoundLog(path, folder, host) for path, folder in host.find(near, started_in))


def _started_in(file: Path) -> str:
    with suppress(OSError):
        found = recognise(file) if file.is_file() else None
        if found and found.cwd:
            return found.cwd
    return ""
