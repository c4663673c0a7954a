"""Finds a project's own transcripts in the hosts' usual places."""

from contextlib import suppress
from pathlib import Path

from navin.integrations.reading.formats import HOST_LOGS, recognise


def usual_places() -> list[Path]:
    return [host.home() for host in HOST_LOGS]


def own_transcripts(project: Path) -> list[Path]:
    folders = {project, project.resolve()}

    def started_there(file: Path) -> bool:
        with suppress(OSError):
            found = recognise(file)
            return bool(found and found.cwd and any(map(Path(found.cwd).is_relative_to, folders)))
        return False

    return sorted({file for host in HOST_LOGS for file in host.find(folders, started_there)})
