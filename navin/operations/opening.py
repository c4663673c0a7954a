"""From the folder that a command names to its project or one of its learners."""

from pathlib import Path

from navin.errors import Refusal
from navin.learners.policy.learner import Policy
from navin.learners.world.learner import World
from navin.runtime.project import Project
from navin.storage import repository


def project(folder: Path | None) -> Project:
    """Without a folder, the one that the working folder belongs to."""
    if folder is None:
        found = repository.find(Path.cwd())
        return Project(found.project, checkout=found.checkout)
    if not (opened := Project(folder)).folder.is_dir():
        raise Refusal("usage", f"{opened.folder} is not a folder")
    return opened


def world(folder: Path | None) -> World:
    return project(folder).world


def policy(folder: Path | None) -> Policy:
    return project(folder).policy
