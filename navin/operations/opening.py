"""From the folder that a command names to its project or one of its learners."""

from pathlib import Path

from navin.errors import Refusal
from navin.learners.policy.learner import Policy
from navin.learners.world.learner import World
from navin.runtime.project import Project


def project(folder: Path) -> Project:
    if not (opened := Project(folder)).folder.is_dir():
        raise Refusal("usage", f"{opened.folder} is not a folder")
    return opened


def world(folder: Path) -> World:
    return project(folder).world


def policy(folder: Path) -> Policy:
    return project(folder).policy
