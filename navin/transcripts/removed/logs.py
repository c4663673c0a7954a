"""The logs of all the folders that are gone. Of other projects' logs, it reads as little as it can."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from navin.generated.calls.removed_folders import GLANCED_LOGS, MIN_FILES
from navin.storage import repository
from navin.transcripts.logs.format import bytes_in
from navin.transcripts.removed import ties
from navin.transcripts.removed.clues import ClueReader, Clues, folders_above, joined
from navin.transcripts.removed.known import KnownProject
from navin.transcripts.removed.ties import RemovedFolder, Tie, Verdict

if TYPE_CHECKING:  # it would load the hooks and the installers
    from navin.integrations.hosts.contract import Discovery


class FoundLog(NamedTuple):
    """A transcript in a host's usual place."""

    path: Path
    folder: str  # where its session began
    host: "Discovery"


class Placed(NamedTuple):
    """The logs that are one project's, and those that may be."""

    tied: dict[Path, Tie]
    unsure: dict[Path, Tie]
    unsure_sessions: int  # those of which no log is tied


def project_of(folder: str) -> repository.Found:
    """A path of another system must not be taken for one below the working folder."""
    return repository.find(folder) if os.path.isabs(folder) else repository.Found(folder, folder)


class RemovedLogs:
    """Says which of some logs, whose folders are gone, belong to a project."""

    def __init__(self, logs: list[FoundLog]) -> None:
        self._reader = ClueReader(log.path for log in logs)
        self._by_repository: dict[str, dict[str, list[FoundLog]]] = {}  # and within it, by folder
        for log in logs:
            name = self._reader.repository(log.path, log.host)
            self._by_repository.setdefault(name, {}).setdefault(log.folder, []).append(log)
        self._unnamed = self._by_repository.pop("", {})
        self._glances = {
            folder: self._glance(logs)
            for folder, logs in self._unnamed.items()
            if not os.path.isdir(project_of(folder).project)  # otherwise it lay in a living project
        }

    def of(self, project: str) -> Placed:
        known = KnownProject(project, self._reader.hash)
        near = {path for path, glance in self._glances.items() if ties.deserves_a_look(known, path, glance)}
        folders = [
            self._read(self._unnamed[path])
            for path in self._glances
            if not near.isdisjoint(folders_above(path))
        ]
        judged = ties.judge(known, folders)
        sessions = {log: clues.sessions for folder in folders for log, clues in folder.logs.items()}
        tied = {log: tie for log, tie in judged.items() if tie.verdict.ties}
        unsure = {log: tie for log, tie in judged.items() if tie.verdict.is_unsure and sessions[log]}
        unread = {name for log in unsure for name in sessions[log]}
        unread -= {name for log in tied for name in sessions[log]}
        for address in known.addresses:
            for folder in map(self._read, self._by_repository.get(address, {}).values()):
                tied |= dict.fromkeys(folder.logs, Tie(Verdict.CERTAIN, ties.top_of(known, folder)))
        return Placed(tied, unsure, len(unread))

    def places(self, projects: list[str]) -> dict[Path, tuple[str, str]]:
        """The project that each log fits best, with the top of its worktree."""
        best: dict[Path, tuple[str, Tie]] = {}
        for project in projects:
            for log, tie in self.of(project).tied.items():
                if log not in best or tie.verdict > best[log][1].verdict:
                    best[log] = project, tie
        return {log: (project, tie.top) for log, (project, tie) in best.items()}

    def _glance(self, logs: list[FoundLog]) -> Clues:
        seen: list[Clues] = []
        for log in sorted(logs, key=lambda log: bytes_in(log.path), reverse=True)[:GLANCED_LOGS]:
            seen.append(self._reader.clues(log.path, log.host, log.folder, is_glance=True))
            if any(len(files) >= MIN_FILES for files in seen[-1].files[:1]):
                break
        return joined(seen)

    def _read(self, logs: list[FoundLog]) -> RemovedFolder:
        clues = {log.path: self._reader.clues(log.path, log.host, log.folder) for log in logs}
        return RemovedFolder(logs[0].folder, clues)
