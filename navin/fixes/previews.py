"""One change for one finding, worked out so that a person can see it before it is applied."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from navin.errors import Refusal
from navin.fixes import block
from navin.fixes.changes import Changes
from navin.fixes.edits import Edit
from navin.fixes.plan import Plan
from navin.fixes.proposals import Proposal, without_a_file
from navin.fixes.undoing import Undoing, last_run
from navin.fixes.workspace import Workspace
from navin.generated.fixes.settings import LEFT_ALONE
from navin.generated.results.fixes import Changed, FileChange, LeftAlone
from navin.history.base import History

_NOTHING_TO_OFFER = "navin has no change to offer for this finding"
_NOTHING_TO_UNDO = "there is nothing to undo"


class Preview(NamedTuple):
    """A change that is not made yet. `apply` makes exactly this one, or refuses."""

    proposal: Proposal | None  # an undoing has none
    files: list[FileChange]
    apply: Callable[[], Changed]


def of_fix(
    workspace: Workspace, history: History, id_: str, line: str | None = None, with_settings: bool = False
) -> Preview:
    """The first change to a line that `navin fix ID` would ask about. With a `line`, the addition of that line.

    `with_settings`, the first setting comes before those.
    """
    workspace.refuse_home("run this in a project")
    plan = Plan(history, workspace.planner(history), [id_], is_seen=True)
    changes = Changes(workspace, plan.planner.places)
    left = plan.left
    for proposal in _proposals(plan, line, with_settings):
        if not proposal.places:
            why, detail = without_a_file(proposal)
            left = [{"id": proposal.id, "why": why, "detail": detail}]
        elif proposal.text:
            try:
                edits = changes.edits(proposal)
            except (Refusal, OSError) as error:
                left = [{"id": proposal.id, "why": "refused", "detail": str(Refusal.of(error))}]
                continue
            if edits:
                return Preview(proposal, changes.shown(edits), partial(_make, changes, proposal, edits))
            left = [{"id": proposal.id, "why": "done", "detail": ""}]
    raise _nothing_written(left, _NOTHING_TO_OFFER)


def of_undo(workspace: Workspace, id_: str) -> Preview:
    """Takes back only the finding's latest change."""
    undoing = Undoing(workspace, last_run([fix for fix in Undoing.of(workspace, [id_]).fixes if fix.file]))
    rehearsed = _require_done(undoing.apply(dry_run=True))
    return Preview(None, rehearsed["files"], lambda: _require_done(undoing.apply()))


def _proposals(plan: Plan, line: str | None, with_settings: bool) -> Iterator[Proposal]:
    if line is None:
        for step in plan.steps:
            settings = plan.settings(step) if with_settings else []
            yield from map(plan.with_history, [*settings, *plan.lines(step)])
        return
    for finding in plan.findings:
        if problem := block.objection(line):
            raise Refusal("usage", problem)
        if not finding.needs_a_person:
            yield plan.own_line(finding, line)


def _make(changes: Changes, proposal: Proposal, edits: list[Edit]) -> Changed:
    try:
        changes.make(proposal, edits)
    except (Refusal, OSError) as error:
        changes.leave(proposal.id, "refused", str(Refusal.of(error)))
    return _require_done(changes, _NOTHING_TO_OFFER)


def _require_done(changes: Changes, otherwise: str = _NOTHING_TO_UNDO) -> Changed:
    if not changes.made or any(left["why"] == "refused" for left in changes.left):
        raise _nothing_written(changes.left, otherwise)
    return changes.report()


def _nothing_written(left: Sequence[LeftAlone], otherwise: str) -> Refusal:
    reasons = [
        LEFT_ALONE[own["why"]].format(detail=own["detail"]) for own in left if own["why"] in LEFT_ALONE
    ]
    return Refusal("nothing_written", *(reasons or [otherwise]))
