"""navin finds the mistakes that a tool-using agent repeats, fixes them, and advises only once it has proved itself."""

from __future__ import annotations

TYPE_CHECKING = False  # importing `typing` is slow, and until `main` runs, Ctrl-C gives a traceback
if TYPE_CHECKING:
    from os import PathLike

    from navin.integrations.api.project import Project

__all__ = ["__version__", "open"]
__version__ = "0.2.0"


def open(project_dir: str | PathLike[str] = ".") -> Project:
    """A project, for an agent's loop. Leaving its `with` block flushes the background writer."""
    from navin.integrations.api.project import Project  # so that importing a part of navin stays cheap

    return Project(project_dir)
