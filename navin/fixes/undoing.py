"""Takes back what `navin fix` did in this checkout. A line that was edited since is the person's, and stays."""

from collections.abc import Sequence
from pathlib import Path

from navin.errors import Refusal
from navin.fixes.changes import Changes, Review
from navin.fixes.places import Places
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import NOTES
from navin.history.project import chosen_id
from navin.runtime.project import Project
from navin.storage.ledger import Ledger


def run(
    project: Project,
    ledger: Ledger,
    ids: Sequence[str],
    everywhere: bool,
    dry_run: bool,
    review: Review | None,
    only_latest: bool = False,
) -> Changes:
    """With `only_latest`, the findings that are named lose only their latest change."""

    def undone(dry_run: bool) -> Changes:
        places = Places(Path.home() if everywhere else project.checkout, (), dry_run, everywhere)
        changes = Changes(project, places, ledger)
        known = undoable(ledger, changes.editor.worktree)
        chosen = _chosen(known, ids)
        for fix in reversed(_chosen(chosen, []) if only_latest else chosen):
            try:
                changes.take_back(fix)
            except (Refusal, OSError) as error:
                changes.leave(fix.id, "refused", str(Refusal.of(error)))
        if changes.left and not ids and len(known) > len(chosen):
            changes.notes.append(NOTES["earlier"])
        return changes

    if review and (preview := undone(True)).made:
        dismissed = ", ".join(change["id"] for change in preview.made if not change["file"])
        offer = {
            "action": "undo",
            "changes": preview.files(),
            "note": dismissed and f"These will be offered again: {dismissed}",
            "question": "Take this back?",
            "answers": ["yes", "no"],
        }
        if review(offer)[0] != "yes":
            raise Refusal("confirmation_needed", "nothing was changed")
    return undone(dry_run)


def undoable(ledger: Ledger, worktree: str) -> list[Fix]:
    return [fix for fix in ledger.read() if _counts_in(worktree, fix)]


def _counts_in(worktree: str, fix: Fix) -> bool:
    """What was done in a worktree that is gone may have been merged into this one."""
    is_gone = bool(fix.worktree) and not Path(fix.worktree).is_dir()
    return fix.worktree == worktree or is_gone or fix.action == "dismiss"


def _chosen(fixes: list[Fix], ids: Sequence[str]) -> list[Fix]:
    if not (ids and fixes):
        return [fix for fix in fixes if fix.run == fixes[-1].run]
    known = list(dict.fromkeys(fix.id for fix in fixes))
    named = {chosen_id(known, id_, f"navin has changed something for {', '.join(known)}") for id_ in ids}
    return [fix for fix in fixes if fix.id in named]
