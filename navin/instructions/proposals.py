"""One change that `navin fix` offers."""

from typing import NamedTuple

from navin.generated.fixes.settings import Action, Removal
from navin.instructions.mending import Mend
from navin.instructions.places import Place
from navin.learners.world.findings import Finding
from navin.learners.world.intervals import Share


class Proposal(NamedTuple):
    id: str
    action: Action
    places: list[Place]
    text: str  # the line that says the fix, or the one to remove; empty if navin knows none
    finding: Finding | None = None
    note: str = ""
    is_routine: bool = False  # `--yes` takes it without its being named
    is_edited: bool = False
    before: Share = Share()  # the sessions so far, for `navin effect`
    mend: Mend | None = None
    removal: Removal | None = None

    @property
    def is_idle(self) -> bool:
        return self.removal == "idle"
