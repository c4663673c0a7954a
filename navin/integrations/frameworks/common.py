"""What every framework's adapter does in the same way."""

from os import PathLike

from navin.generated.lifecycle.storage import TURN_WAIT_SECONDS
from navin.integrations.api.project import Project
from navin.integrations.api.session import Session

Place = Project | str | PathLike[str]


def opened(place: Place) -> Project:
    return place if isinstance(place, Project) else Project(place)


def live_names(project: Project) -> set[str]:
    return {tool.name for tool in project.tools()}


def finish(project: Project, session: Session, output: object) -> None:
    """A run's rows are on disk when it returns, since its process may be frozen next."""
    session.end_turn(output if isinstance(output, str) else "")
    project.flush(TURN_WAIT_SECONDS)
