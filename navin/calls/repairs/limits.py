"""Whether the whole of a repaired call keeps within the safeguards. One risky difference withholds all the others."""

from navin.calls.repairs import safety
from navin.calls.repairs.attempts import Attempt, Shape
from navin.calls.repairs.differences import DROPPABLE, Change
from navin.calls.steps import Step
from navin.generated.causes import CAUSES
from navin.generated.world.safeguards import GUARDING_LETTERS, RISKY_LETTERS


def is_safe(attempt: Attempt, new: Shape, step: Step | None, changes: list[Change]) -> bool:
    old = attempt.shape
    is_named = all(change.get(side) != "" for change in changes for side in ("old", "new"))
    if CAUSES[attempt.cause].safeguard or not is_named:
        return False
    added = _only_in(new, old, DROPPABLE)
    dropped = _only_in(old, new, DROPPABLE)
    earlier = _only_in(new, old, ("earlier",))
    commands = [*earlier, *(change["new"] for change in changes if change["how"] in ("earlier", "wrapper"))]
    # Another command's letters mean other things, and a reader's can do no harm.
    letters_matter = old.command == new.command and not (step and step.is_plain)
    is_wrapped = [*new.words][-len(old.words) - 1 :] == [
        old.program,
        *old.words,
    ]  # and so it checks as before
    return not (
        set(new.risks) - set(old.risks)
        or (set(old.guards) - set(new.guards) and not is_wrapped)
        or safety.risks(added)
        or any(not name or safety.command_risks(name) for name in commands)
        or safety.guards(added) != safety.guards(dropped)
        or (letters_matter and (set(added) & RISKY_LETTERS or set(dropped) & GUARDING_LETTERS))
    )


def _only_in(shape: Shape, other: Shape, kinds: tuple[str, ...]) -> list[str]:
    return [
        name
        for kind, name in shape.traits.values()
        if kind in kinds and [kind, name] not in other.traits.values()
    ]
