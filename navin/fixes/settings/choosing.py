"""Chooses the setting that ends a finding in one host."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from navin.errors import Refusal
from navin.findings.finding import Finding
from navin.fixes.files import Files
from navin.fixes.settings.objections import objection
from navin.fixes.settings.ways import Setting
from navin.spec_support.remedies import Remedy
from navin.storage.system import IS_WINDOWS


class Choice(NamedTuple):
    """The best way that is safe, and why the best of all is not."""

    setting: Setting | None
    why_not: str


def fitting(settings: Sequence[Setting], finding: Finding, message: Callable[[], str]) -> list[Setting]:
    """The settings that would end a finding. Its `message` is read from a transcript, so only if that decides."""
    return [
        setting
        for setting in settings
        if _ends(setting.remedy, finding)
        and not (IS_WINDOWS and setting.way.needs_posix)
        and all(re.search(said, message()) for said in (setting.remedy.said, setting.way.said) if said)
    ]


def best_of(settings: Sequence[Setting], files: Files) -> Choice:
    """A file that is broken is for the person to mend, and no reason to write into their home folder."""
    first = ""
    for setting in settings:
        try:
            why = objection(setting, files)
        except (Refusal, OSError) as error:
            return Choice(None, first or Refusal.of(error).reasons[0])
        if not why:
            return Choice(setting, first)
        first = first or why
    return Choice(None, first)


def _ends(remedy: Remedy, finding: Finding) -> bool:
    first = finding.mistakes[0]
    if finding.shape or not remedy.is_about(first.cause.id, first.name):
        return False
    # If what works is another program, such as that of a virtual environment, the setting would start the wrong one.
    return not remedy.stands_for or all(
        repair.new == remedy.stands_for for repair in (*finding.repairs, *finding.fix)
    )
