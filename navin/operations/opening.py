"""From a folder to its learners."""

import os
from pathlib import Path

from navin.errors import Refusal
from navin.policy.learner import Policy
from navin.world.learner import World


def world(project: Path) -> World:
    folder = Path(os.path.abspath(os.path.expanduser(project)))
    if not folder.is_dir():
        raise Refusal("usage", f"{folder} is not a folder")
    return World(folder)


def policy(project: Path) -> Policy:
    radar = world(project)
    return Policy(radar.project, world=radar)
