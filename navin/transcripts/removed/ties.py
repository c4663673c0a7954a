"""Decides whether the sessions of a folder that is gone were a project's. A wrong tie is worse than a miss."""

import os
from collections import Counter
from collections.abc import Mapping
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from navin.generated.calls import removed_folders as spec
from navin.transcripts.removed.clues import Clues, folders_above, joined
from navin.transcripts.removed.known import KnownProject


class Verdict(IntEnum):
    """What the clues say of one project, from the worst to the best."""

    FOREIGN = 0  # they speak against it
    DISPUTED = 1  # they speak for it and against it, as for a fork
    SILENT = 2
    POSSIBLE = 3
    FITTING = 4  # its files, together with its name or one of its branches
    CERTAIN = 5  # its address, or a commit that was made in it

    @property
    def objects(self) -> bool:
        return self <= Verdict.DISPUTED

    @property
    def is_unsure(self) -> bool:
        return self in (Verdict.DISPUTED, Verdict.POSSIBLE)

    @property
    def ties(self) -> bool:
        return self >= Verdict.FITTING


class Tie(NamedTuple):
    """How well a log fits a project, and the top of the worktree in which it began."""

    verdict: Verdict
    top: str


class RemovedFolder:
    """A folder that is gone, with the clues of each log that began there."""

    def __init__(self, path: str, logs: Mapping[Path, Clues]) -> None:
        self.path = path
        self.logs = logs
        self.clues = joined(list(logs.values()))
        self.tops = [path, *(top for top in folders_above(path)[1:] if not os.path.isdir(top))]


def deserves_a_look(project: KnownProject, folder: str, glance: Clues) -> bool:
    """Whether a folder's logs are worth reading, going by the start of the largest."""
    return bool(
        project.resembles(folder)
        or glance.addresses & project.addresses
        or glance.commits & project.commits
        or glance.branches & project.branches
        or any(files & project.files for files in glance.files)
    )


def judge(project: KnownProject, folders: list[RemovedFolder]) -> dict[Path, Tie]:
    """How well each log fits the project, by its own clues and by where it lay."""
    judged = {folder: _judge_logs(project, folder) for folder in folders}
    found = {log: tie for ties in judged.values() for log, tie in ties.items()}
    tops = {tie.top for tie in found.values() if tie.verdict.ties}
    neighbours = Counter(filter(None, map(project.namesake, tops)))
    for folder, ties in judged.items():
        # A short session says little, but it may lie in a worktree that is tied, or among several.
        around = [top for top in folder.tops if top in tops]
        if around or neighbours[project.namesake(folder.path)] >= spec.MIN_NEIGHBOURS:
            is_disputed = any(tie.verdict.objects for tie in ties.values())
            least = Verdict.DISPUTED if is_disputed else Verdict.FITTING
            for log, tie in ties.items():
                found[log] = Tie(max(tie.verdict, least), around[-1] if around else tie.top)
    return found


def top_of(project: KnownProject, folder: RemovedFolder) -> str:
    return folder.tops[_level(project, folder)]


def _level(project: KnownProject, folder: RemovedFolder) -> int:
    """How far below the top of its worktree a folder lay. From there, most of its files are the project's."""
    shared = [len(files & project.files) for files in folder.clues.files[: len(folder.tops)]]
    return shared.index(max(shared)) if shared else 0


def _judge_logs(project: KnownProject, folder: RemovedFolder) -> dict[Path, Tie]:
    """The logs of a folder share their clues, unless those differ: it may have held two projects in turn."""
    level = _level(project, folder)
    top = folder.tops[level]
    together = _judge(project, folder.clues, top, level)
    alone = {log: _judge(project, clues, top, level) for log, clues in folder.logs.items()}
    is_mixed = any(verdict.objects for verdict in alone.values())

    def verdict(own: Verdict) -> Verdict:
        if is_mixed and together.ties:
            return own if own.ties else Verdict.DISPUTED
        return own if own.objects or own is Verdict.CERTAIN else together

    return {log: Tie(verdict(own), top) for log, own in alone.items()}


def _judge(project: KnownProject, clues: Clues, top: str, level: int) -> Verdict:
    if clues.commits & project.commits:
        return Verdict.CERTAIN
    files = clues.files[level] if clues.files and project.files else set()
    shared = len(files & project.files)
    is_ours = bool(clues.addresses & project.addresses)
    if len(files) >= spec.MIN_FILES and shared < spec.FOREIGN_SHARE * len(files):
        return Verdict.DISPUTED if is_ours else Verdict.FOREIGN
    if is_ours:
        return Verdict.CERTAIN

    has_most = shared >= max(1, spec.FITTING_SHARE * len(files))
    fits = has_most and shared >= spec.MIN_FILES
    has_name = bool(project.namesake(top))
    has_branch = bool(clues.branches & project.branches)
    if clues.addresses and clues.addresses.isdisjoint(project.remotes):
        has_owner = project.owner in clues.owners
        if fits and has_name and has_owner:  # the repository was renamed
            return Verdict.FITTING
        return Verdict.DISPUTED if has_most and (has_name or has_owner) else Verdict.FOREIGN
    if fits and (has_name or has_branch):
        return Verdict.FITTING
    if fits or has_name or (shared and (has_branch or project.resembles(top))):
        return Verdict.POSSIBLE
    return Verdict.SILENT
