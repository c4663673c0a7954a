"""Takes back what `navin fix` did in this checkout. A line that was edited since is the person's, and stays."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.findings.ids import chosen_id
from navin.fixes.changes import Changes
from navin.fixes.workspace import Workspace
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import NOTES


class Undoing(NamedTuple):
    """The plan to take back some fixes."""

    workspace: Workspace
    fixes: list[Fix]
    leaves_earlier_runs: bool = False

    @classmethod
    def of(cls, workspace: Workspace, ids: Sequence[str]) -> "Undoing":
        """Takes all the fixes of the findings that are named, or else the last run."""
        fixes = undoable(workspace)
        if not (ids and fixes):
            last = last_run(fixes)
            return cls(workspace, last, len(last) < len(fixes))
        known = list(dict.fromkeys(fix.id for fix in fixes))
        hint = f"navin has changed something for {', '.join(known)}"
        named = {chosen_id(known, typed, hint) for typed in ids}
        return cls(workspace, [fix for fix in fixes if fix.id in named])

    def apply(self, dry_run: bool = False) -> Changes:
        changes = Changes(self.workspace, self.workspace.places(dry_run=dry_run))
        for fix in reversed(self.fixes):
            try:
                changes.take_back(fix)
            except (Refusal, OSError) as error:
                changes.leave(fix.id, "refused", str(Refusal.of(error)))
        if changes.left and self.leaves_earlier_runs:
            changes.notes.append(NOTES["earlier"])
        return changes


def undoable(workspace: Workspace) -> list[Fix]:
    return [fix for fix in workspace.ledger().read() if fix.run and _counts_in(workspace.worktree, fix)]


def last_run(fixes: list[Fix]) -> list[Fix]:
    return [fix for fix in fixes if fix.run == fixes[-1].run]


def _counts_in(worktree: str, fix: Fix) -> bool:
    """What was done in a worktree that is gone may have been merged into this one."""
    is_gone = bool(fix.worktree) and not Path(fix.worktree).is_dir()
    return fix.worktree == worktree or is_gone or fix.action == "dismiss"
