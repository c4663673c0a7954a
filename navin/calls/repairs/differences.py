"""How a call differs from a failed call of the same command or tool."""

from collections.abc import Iterator
from typing import Any

from navin.calls.repairs.attempts import Attempt, Shape
from navin.calls.repairs.likeness import same_file, same_purpose
from navin.calls.subjects import Subject
from navin.generated.causes import CAUSES
from navin.generated.world import likeness as spec

Change = dict[str, Any]  # the fields of a `Repair`

DROPPABLE = ("option", "field", "argument", "wrapper", "variable")


def stand_in(attempt: Attempt, proven: tuple[Subject, ...]) -> Subject | None:
    """The path or skill that worked in place of a missing one."""
    if CAUSES[attempt.cause].cls != "not_found" or attempt.kind not in ("path", "skill") or attempt.trait:
        return None
    is_same = same_file if attempt.kind == "path" else same_purpose
    for subject in proven:
        name = subject.name if subject.kind == attempt.kind else None
        if name and name != attempt.name and is_same(attempt.name, name):
            return subject
    return None


def of_traits(attempt: Attempt, new: Shape) -> list[Change]:
    """The traits that the new call added, dropped or replaced. There are none if it does another job."""
    old = attempt.shape
    if not _has_same_operands(attempt, new) or (attempt.edited and not attempt.trait):
        return []
    ignored = [["earlier", old.name]]
    if old.words != new.words:
        ignored.append(["quoting", ""])
    added = {
        mark: trait for mark, trait in new.traits.items() if mark not in old.traits and trait not in ignored
    }
    dropped = {
        mark: trait for mark, trait in old.traits.items() if mark not in new.traits and trait[0] in DROPPABLE
    }
    if attempt.trait in dropped:  # the program said what was wrong, so other differences are by the way
        dropped = {attempt.trait: dropped[attempt.trait]}
        added = {mark: trait for mark, trait in added.items() if trait[0] == dropped[attempt.trait][0]}
    if added or dropped:
        return list(_paired(added, dropped)) if len(added) + len(dropped) <= spec.MAX_CHANGES else []
    if len(attempt.between) != 1:  # of several commands in between, any may have mended it
        return []
    detail, name = attempt.between[0]
    return [] if name == old.name else [{"how": "earlier", "new": name, "after": detail}]


def _has_same_operands(attempt: Attempt, new: Shape) -> bool:
    old = attempt.shape
    old_words = {*old.operands, *old.values}
    new_words = {*new.operands, *new.values}
    if attempt.trait and attempt.trait not in new.traits:  # the option that it lacks may have had a value
        return new_words.issuperset(old.operands)
    if not old.program:
        return 2 * len(old_words & new_words) >= len(old_words)
    is_same = new_words.issuperset(old.operands) and old_words.issuperset(new.operands)
    return is_same and (not old_words or not old_words.isdisjoint(new_words))


def _paired(added: dict[str, list[str]], dropped: dict[str, list[str]]) -> Iterator[Change]:
    """One trait that takes the place of another of its kind is one change."""
    for kind in dict.fromkeys(kind for kind, _ in (*added.values(), *dropped.values())):
        news = [{"new": name, "adds": mark} for mark, (other, name) in added.items() if other == kind]
        olds = [{"old": name, "drops": mark} for mark, (other, name) in dropped.items() if other == kind]
        if kind != "variable" and len(news) == len(olds) == 1:
            yield {"how": "replace", **olds[0], **news[0]}
        elif kind == "quoting":
            yield {"how": "quoting", "adds": news[0]["adds"]}
        else:
            yield from ({"how": "add" if kind in ("option", "field") else kind, **new} for new in news)
            yield from ({"how": "drop", **old} for old in olds)
