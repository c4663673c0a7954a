"""A remedy's ways as they would be written on this machine, for one project."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from navin.fixes.settings.parts import Part
from navin.generated.host_list import HOSTS
from navin.generated.remedies import REMEDIES
from navin.integrations.hosts.registry import user_folder
from navin.spec_support.remedies import Remedy, Way

_PROJECT = "{project}"


class Setting(NamedTuple):
    """One way of one remedy, with the folder that stands for the project."""

    remedy: Remedy
    way: Way
    folder: Path

    @property
    def host(self) -> str:
        return self.way.host

    @property
    def side_effects(self) -> list[str]:
        return [*self.remedy.side_effects, *self.way.side_effects]

    @property
    def is_global(self) -> bool:
        return all(name.startswith("{") for name, _ in self.way.writes)

    @property
    def parts(self) -> list[Part]:
        return [
            Part(self.path(name), line.replace(_PROJECT, str(self.folder))) for name, line in self.way.writes
        ]

    def path(self, name: str) -> Path:
        """A person's own file may be a link to anywhere, so it goes by its real path."""
        if not name.startswith("{"):
            return self.folder / name
        home = Path.home()
        zsh = own_value("ZDOTDIR") or home
        return Path(os.path.realpath(name.format(home=home, user=user_folder(HOSTS[self.host]), zsh=zsh)))

    def writes(self, line: str) -> bool:
        """Whether it has such a part, here or in a project at any other place."""
        return any(_fits(own, line) for _, own in self.way.writes)


def settings_in(project: Path, checkout: Path) -> Iterator[Setting]:
    for remedy in REMEDIES.values():
        for way in remedy.ways:
            yield Setting(remedy, way, project if HOSTS[way.host].shares_hooks_with_worktrees else checkout)


def own_value(variable: str) -> str:
    """What the person has in their environment. An agent that runs navin may have one of navin's values there."""
    value = os.environ.get(variable, "")
    return "" if is_navins(variable, value) else value


def is_navins(variable: str, value: object) -> bool:
    """Whether some remedy gives a variable that value, in any project."""
    lines = (line for remedy in REMEDIES.values() for way in remedy.ways for _, line in way.writes)
    return any(_fits(re.sub(r"\A(?:\w+\.)*", "", line), f"{variable}={value}") for line in lines)


def _fits(template: str, line: str) -> bool:
    return bool(re.fullmatch(re.escape(template).replace(re.escape(_PROJECT), ".+"), line))
