"""One change that `navin fix` offers."""

from collections.abc import Sequence
from typing import NamedTuple

from navin.findings.finding import Finding
from navin.fixes.mending import Mend
from navin.fixes.places import Place
from navin.fixes.settings.ways import Setting
from navin.generated.fixes.records import PastSessions
from navin.generated.fixes.settings import Action, Left, Removal


class Reason(NamedTuple):
    """Why nothing is done about a finding."""

    why: Left
    detail: str = ""


class Proposal(NamedTuple):
    """A setting to write, or a line to add, mend or remove, for one finding, and the files in which to do that."""

    id: str
    action: Action
    places: list[Place]
    text: str  # the line to write or to remove, or what a setting does; empty if navin knows none
    finding: Finding | None = None
    note: str = ""
    is_routine: bool = False  # `--yes` takes it without its being named
    is_edited: bool = False  # a person typed the line
    could_be_personal: bool = False  # it changes a shared file for one machine's sake
    before: Sequence[PastSessions] = ()  # the sessions so far, for `navin effect`
    mend: Mend | None = None
    removal: Removal | None = None
    setting: Setting | None = None

    @property
    def is_idle(self) -> bool:
        return self.removal == "idle"


def without_a_file(proposal: Proposal) -> Reason:
    """Why a line with no place is left. Only a mistake that holds in every project is offered by `fix --global`."""
    if not proposal.text:
        return Reason("no_fix")
    if proposal.finding and proposal.finding.holds_in_every_project:
        return Reason("no_file", proposal.note)
    return Reason("by_hand", proposal.text)
