"""`navin fix`: goes through the findings, with a person or with `--yes`, and writes their fixes."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from navin.errors import Refusal
from navin.fixes import copies
from navin.fixes.changes import Changes
from navin.fixes.plan import Plan
from navin.fixes.rounds import FixOffer, Reviewed, Unattended
from navin.fixes.undoing import Undoing
from navin.fixes.workspace import Workspace
from navin.generated.results.fixes import Changed, FixRun
from navin.generated.results.reading import WithRemoved
from navin.history.base import History
from navin.operations.scan import history_of
from navin.questions import Review, require_yes
from navin.storage.repository import Found
from navin.transcripts.reader import Progress, quiet

# A run that was given the id of such a finding has failed.
_UNWRITTEN = (
    "no_fix",
    "no_file",
    "by_hand",
    "needs_a_person",
    "needs_settings",
    "prescribed",
    "contradicted",
)


def run(
    folders: Found,
    ids: Sequence[str] | None = None,
    dry_run: bool = False,
    undo: bool = False,
    with_settings: bool = False,
    everywhere: bool = False,
    paths: Sequence[Path] | None = None,
    with_removed: bool = False,
    progress: Progress = quiet,
    yes: bool = False,
    review: Review[FixOffer | Changed] | None = None,
    history: History | None = None,
) -> FixRun:
    """`review` is None without a terminal. A caller that has read the `history` already may pass it."""
    workspace = Workspace.of(folders, everywhere)
    if everywhere and not dry_run and (yes or not review):
        raise Refusal(
            "terminal_needed",
            "global instructions reach every project, so change them at a terminal, without --yes",
        )
    workspace.refuse_home("run this in a project, or add --global")

    # With nobody to ask, it shows what it would do.
    is_unconfirmed = not (dry_run or yes or review)
    dry_run = dry_run or is_unconfirmed
    if dry_run or yes:
        review = None

    named = list(ids or [])
    if undo:
        progress("", 0, 0)
        changes = _undo(workspace, named, dry_run, review)
    else:
        history = history or history_of(workspace, paths, progress, with_removed)
        progress("", 0, 0)
        _require_something(workspace, history)
        named, changes = _fix(workspace, history, named, dry_run, yes, with_settings, review)

    option: WithRemoved = {"with_removed": True} if with_removed else {}
    result: FixRun = {
        **changes.report(),
        "undo": undo,
        "reviewed": review is not None,
        "with_settings": with_settings,
        "paths": list(map(str, paths or [])),
        "ids": named,
        **option,
    }
    must_write = bool(named) and not (undo or review)
    if refusal := _refusal(changes, is_unconfirmed, must_write):
        return {**result, **refusal.report()}
    return result


def _require_something(workspace: Workspace, history: History) -> None:
    try:
        history.require_calls()
    except Refusal:
        # A fix can outlive the transcripts that led to it.
        presence = workspace.planner(history).presence
        if not (presence.all() or presence.settings()):
            raise


def _fix(
    workspace: Workspace,
    history: History,
    ids: list[str],
    dry_run: bool,
    yes: bool,
    with_settings: bool,
    review: Review[FixOffer] | None,
) -> tuple[list[str], Changes]:
    """Returns the whole ids of the findings that were named, and what was done."""
    ledger = workspace.ledger()
    # Without a person, it plans and writes in one turn, so that runs at the same time see each other's lines.
    with nullcontext() if dry_run or review else ledger.held():
        plan = Plan(history, workspace.planner(history, dry_run), ids, review is not None, with_settings)
        changes = Changes(workspace, plan.planner.places, ledger)
        if review:
            Reviewed(plan, changes, review).go()
        else:
            Unattended(plan, changes, only_routine=yes and not ids).go()
    if workspace.everywhere and not dry_run:
        added = {change["id"] for change in changes.made if change["action"] == "add"}
        for finding in (found for found in plan.findings if found.id in added):
            changes.notes += copies.remove(finding, history)
    return plan.named, changes


def _undo(workspace: Workspace, ids: list[str], dry_run: bool, review: Review[Changed] | None) -> Changes:
    undoing = Undoing.of(workspace, ids)
    if review:
        preview = undoing.apply(dry_run=True).report()
        if preview["changes"]:
            require_yes(review, preview, "Take this back?")
    return undoing.apply(dry_run)


def _refusal(changes: Changes, is_unconfirmed: bool, must_write: bool) -> Refusal | None:
    """Why a run has failed, if it has."""
    if is_unconfirmed and changes.made:
        return Refusal("confirmation_needed", "there is no terminal to ask at, so nothing was changed")
    failed = [
        own for own in changes.left if own["why"] == "refused" or (must_write and own["why"] in _UNWRITTEN)
    ]
    if failed:
        return Refusal("nothing_written", *(f"{own['id']}: {own['detail'] or own['why']}" for own in failed))
    return None
