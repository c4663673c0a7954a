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
            changes = [fix for fix in fixes if fix.action != "decline"]
            last = last_run(changes)
            return cls(workspace, last, len(last) < len(changes))
        known = [fix.id for fix in fixes]
        named = {chosen_id(known, typed, "navin has no change for `{id}` to take back") for typed in ids}
        return cls(workspace, [fix for fix in fixes if fix.id in named])

    def apply(self, dry_run: bool = False) -> Changes:
        changes = Changes(self.workspace, self.workspace.places(dry_run=dry_run))
        remaining = [fix for fix in undoable(self.workspace) if fix not in self.fixes]
        stuck: list[list[str]] = []  # the hosts whose scripts must stay, since a key may still point to them
        for fix in reversed(self.fixes):
            if fix.action == "set" and fix.hosts in stuck:
                continue
            try:
                changes.take_back(fix, remaining)
            except (Refusal, OSError) as error:
                stuck.append(fix.hosts)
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
    return fix.worktree == worktree or is_gone or fix.action in ("dismiss", "decline")
