"""One change that `navin fix` offers."""

from collections.abc import Sequence
from typing import NamedTuple

from navin.findings.finding import Finding
from navin.fixes.mending import Mend
from navin.fixes.places import Place
from navin.generated.fixes.records import PastSession
from navin.generated.fixes.settings import Action, Removal


class Proposal(NamedTuple):
    """A line to add, mend or remove for one finding, and the files in which to do that."""

    id: str
    action: Action
    places: list[Place]
    text: str  # the line that says the fix, or the one to remove; empty if navin knows none
    finding: Finding | None = None
    note: str = ""
    is_routine: bool = False  # `--yes` takes it without its being named
    is_edited: bool = False  # a person typed the line
    could_be_personal: bool = False  # it changes a shared file for one machine's sake
    before: Sequence[PastSession] = ()  # the sessions so far, for `navin effect`
    mend: Mend | None = None
    removal: Removal | None = None

    @property
    def is_idle(self) -> bool:
        return self.removal == "idle"
