"""Which of navin's settings are in force, and which have broken. The ledger only says where to look."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from navin.errors import Refusal
from navin.fixes.files import Files
from navin.fixes.settings.objections import hidden_by
from navin.fixes.settings.parts import Part
from navin.fixes.settings.ways import Setting, is_navins
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import FAULTS
from navin.generated.host_list import HOSTS


class Written(NamedTuple):
    """A setting that navin wrote for a finding, and what is wrong with it now."""

    id: str
    setting: Setting
    run: str
    fault: str = ""
    can_be_renewed: bool = False


def holds(files: Files, part: Part) -> bool:
    with suppress(Refusal):  # a host does not read settings that do not parse
        return part.is_in(files.text(part.path))
    return False


def is_in_force(files: Files, setting: Setting) -> bool:
    return all(holds(files, part) for part in setting.parts)


def part_of(fix: Fix, files: Files) -> Part:
    return Part(files.checkout / fix.file, fix.line)


def written(settings: Sequence[Setting], files: Files, done: Sequence[Fix]) -> Iterator[Written]:
    """One that the person has taken out is left out."""
    for setting in settings:
        own = [fix for fix in done if _belongs(fix, setting, files)]
        if not own:
            continue
        found = Written(own[-1].id, setting, own[-1].run)
        last_part = setting.parts[-1]
        names = {"host": HOSTS[setting.host].title, "file": files.name(last_part.path)}
        if is_in_force(files, setting):
            hidden = hidden_by(setting, last_part) if own[-1].created else None
            yield found._replace(
                fault=FAULTS["hides"].format(other=files.name(hidden), **names) if hidden else ""
            )
        elif fault := _fault(setting, files):
            yield found._replace(fault=FAULTS[fault].format(**names), can_be_renewed=True)


def heir_of(fix: Fix, settings: Sequence[Setting], files: Files, remaining: Sequence[Fix]) -> Fix | None:
    """A fix of another setting that needs the same part, as two need one start-up script."""
    sharing = [setting for setting in settings if [setting.host] == fix.hosts and setting.writes(fix.line)]
    others = (other for other in remaining if other.setting != fix.setting and other.worktree == fix.worktree)
    return next((other for other in others if any(_belongs(other, own, files) for own in sharing)), None)


def _belongs(fix: Fix, setting: Setting, files: Files) -> bool:
    if (fix.setting, fix.hosts) != (setting.remedy.id, [setting.host]):
        return False
    return setting.writes(fix.line) and fix.file in [files.name(part.path) for part in setting.parts]


def _fault(setting: Setting, files: Files) -> str:
    """A key of navin's that points to another place, or to a script that is gone."""
    key = setting.parts[-1]
    with suppress(Refusal):
        if key.is_key and is_navins(key.variable, value := key.value_in(files.text(key.path))):
            return "incomplete" if value == key.value else "moved"
    return ""
