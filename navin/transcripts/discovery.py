"""Finds transcripts in the hosts' usual places, and works out which project each belongs to."""

import os
import re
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

_URL = re.compile(r"(?:\w[\w+]*://)?(?:[^/@]*@)?(?P<host>[^/:]*)(?::\d+(?=/))?[:/]*(?P<path>.*?)(?:\.git)?/*")

Logs = dict[Path, str]  # each with the checkout that it comes from


class _Log(NamedTuple):
    """A transcript in a host's usual place, with what it says of its project."""

    path: Path
    folder: str  # where its session began
    repository: str  # for a folder that is gone, what the log calls its repository


def usual_places() -> list[Path]:
    return [host.home() for host in HOST_LOGS]


def own_transcripts(project: Path) -> tuple[Logs, Logs]:
    """The project's transcripts, and those that were passed over although they may be the project's.

    A transcript is the project's if it began there or in one of its worktrees, also one that is gone.
    One that was passed over comes with its folder, if it names one.
    """
    folders = repository.checkouts(project)
    names = _names(str(project))
    real = cache(_real)
    own: Logs = {}
    passed_over: Logs = {}
    for log in sorted(_logs(folders)):
        checkout = innermost(folders, log.folder)
        if not checkout and log.folder:
            checkout = innermost(folders, real(log.folder))
        if not checkout and log.repository in names:
            checkout = log.folder
        if checkout:
            own[log.path] = checkout
        elif not (log.repository or os.path.isdir(log.folder)):
            passed_over[log.path] = log.folder
    return own, passed_over


def _real(folder: str) -> str:
    """A session may have begun in a link to the project."""
    return os.path.realpath(folder) if os.path.isabs(folder) and os.path.isdir(folder) else folder


def name_passed_over(logs: Logs) -> list[Skipped]:
    """Finding a reason opens the log again, so only those that are named get one."""
    return [
        skip_entry(log, None, _why_passed_over(log, folder))
        for log, folder in islice(logs.items(), MAX_NAMED)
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
    find = cache(repository.find)
    living = sorted({find(log.folder).project for log in logs if os.path.isdir(log.folder)})
    by_checkout = {folder: project for project in living for folder in repository.checkouts(project)[1:]}
    by_name = {name: project for project in reversed(living) for name in _names(project)}
    projects: dict[str, Logs] = {}
    for log in logs:
        project, checkout = find(log.folder) if log.folder else ("", "")
        if project and not os.path.isdir(project):
            checkout = innermost(list(by_checkout), log.folder) or checkout
            project = by_checkout.get(checkout) or by_name.get(log.repository) or project
        projects.setdefault(project, {})[log.path] = checkout
    return projects


def _logs(near: Sequence[str] | None) -> Iterator[_Log]:
    for host in HOST_LOGS:
        for path, folder in host.find(near, _started_in):
            name = ""
            if folder and not os.path.isdir(folder):
                with suppress(OSError, ValueError):
                    name = host.repository(path)
            yield _Log(path, folder, _plain(name))


def _started_in(file: Path) -> str:
    with suppress(OSError):
        found = recognise(file) if file.is_file() else None
        if found and found.cwd:
            return found.cwd
    return ""


def _names(project: str) -> set[str]:
    """What a log may call the repository whose first checkout this is: its folder, or the address of its origin."""
    checkout = repository.checkout_of(project)
    if not checkout or checkout.main != os.path.realpath(project):
        return set()
    return {
        _plain(name) for name in (project, checkout.main, checkout.setting('remote "origin"', "url")) if name
    }


def _plain(address: str) -> str:
    """One spelling for the ways to reach a repository.

    >>> {_plain(url) for url in ("git@example.com:a/b.git", "https://example.com/a/b/", "ssh://git@example.com:22/a/b")}
    {'example.com/a/b'}
    """
    found = _URL.fullmatch(address)
    return f"{found['host']}/{found['path']}".lower() if address and found else ""
