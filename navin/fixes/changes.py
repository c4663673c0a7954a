"""Applies proposals and takes fixes back: it writes the files, keeps the ledger, and reports what it did."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from msgspec.structs import replace

from navin.errors import Refusal
from navin.findings.dismissals import Dismissals
from navin.fixes.diffs import diff
from navin.fixes.edits import Edit, Editor
from navin.fixes.places import Places
from navin.fixes.proposals import Proposal
from navin.fixes.settings import standing
from navin.fixes.settings.parts import Part
from navin.fixes.settings.reports import described
from navin.fixes.workspace import Workspace
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import Action, Left
from navin.generated.results.findings import SettingReport
from navin.generated.results.fixes import Change, Changed, FileChange, LeftAlone
from navin.storage.clock import now
from navin.storage.ledger import Ledger


class Changes:
    """The changes of one run. If its `places` are those of a dry run, they stay in memory."""

    def __init__(self, workspace: Workspace, places: Places, ledger: Ledger | None = None) -> None:
        """A caller that holds the `ledger` already passes it."""
        self._workspace, self._places = workspace, places
        self._ledger = ledger or workspace.ledger()
        self._editor = Editor(places, now(), workspace.worktree)
        self._written: list[Edit] = []
        self._settings: list[SettingReport] = []
        self.notes: list[str] = []
        self.made: list[Change] = []
        self.left: list[LeftAlone] = []

    def shown(self, edits: Sequence[Edit]) -> list[FileChange]:
        """All the edits of a file are shown as one."""
        by_file: dict[str, list[Edit]] = {}
        for edit in edits:
            by_file.setdefault(self._places.files.name(edit.place.path), []).append(edit)
        return [
            {"file": file, "audience": own[-1].place.audience, "diff": diff(own), "note": own[-1].note}
            for file, own in by_file.items()
        ]

    def edits(self, proposal: Proposal) -> list[Edit]:
        return self._editor.edits(proposal, self._ledger.read())

    def make(self, proposal: Proposal, agreed: list[Edit] | None = None) -> bool:
        """Makes exactly the edits that a person has `agreed` to, if any. Returns whether there was one to make."""
        with self._turn():
            edits = self.edits(proposal) if agreed is None else agreed
            for edit in edits:
                pending = replace(edit.fix, is_pending=True)
                done = self._ledger.read()
                self._write(edit, done, [*_without_stale(done, edit.fix), pending], undoes=False)
        if edits and proposal.setting:
            self._settings.append(described(proposal.id, proposal.setting, self._places))
        return bool(edits)

    def take_back(self, fix: Fix, remaining: Sequence[Fix] = ()) -> None:
        """A line that cannot be taken back stays in the ledger, since it may be on another branch.

        A part of a setting stays for as long as one of the `remaining` settings needs it.
        """
        places = self._places
        if fix.action == "decline":
            self._replace(fix, [])
            self._note_dismissal(fix)
        elif fix.action == "set" and (
            heir := standing.heir_of(fix, places.settings, places.files, remaining)
        ):
            self._replace(
                fix, [replace(fix, id=heir.id, run=heir.run, setting=heir.setting, before=heir.before)]
            )
        elif fix.action == "dismiss":
            if not self._places.files.dry_run:
                Dismissals(self._ledger).restore([fix.id], reason=fix.id)
            self._note_dismissal(fix)
        elif not self._editor.reversal(fix):
            self.leave(fix.id, "changed", fix.file)
            if fix.action == "set":
                self._replace(fix, [])
        else:
            with self._turn():
                done, edit = self._ledger.read(), self._editor.reversal(fix)
                if edit and fix in done:  # another run may have been faster
                    pending = replace(fix, is_pending=True)
                    self._write(edit, done, [pending if own == fix else own for own in done], undoes=True)

    def dismiss(self, proposal: Proposal) -> None:
        fix = self._answer(proposal, "dismiss")
        if not self._places.files.dry_run:
            Dismissals(self._ledger).add(fix, reason=fix.id)
        self._note_dismissal(fix)

    def decline(self, proposal: Proposal) -> None:
        """What a person said no to is offered again, but is no next step and gives no advice."""
        with suppress(Refusal, OSError), self._turn():  # nothing was to be changed, so nothing has failed
            if not (self._places.files.dry_run or self._ledger.is_tracked()):
                fix = self._answer(proposal, "decline")
                self._ledger.save([*_without_stale(self._ledger.read(), fix), fix])

    def leave(self, id_: str, why: Left, detail: str = "") -> None:
        self.left.append({"id": id_, "why": why, "detail": detail})

    def report(self) -> Changed:
        return {
            "ok": True,
            "project": str(self._workspace.project),
            "global": self._workspace.everywhere,
            "dry_run": self._places.files.dry_run,
            "changes": self.made,
            "files": self.shown(self._written),
            "settings": self._settings,
            "left": self.left,
            "notes": list(dict.fromkeys(self.notes)),
        }

    def _answer(self, proposal: Proposal, action: Action) -> Fix:
        fix = self._editor.fix(proposal._replace(action=action, before=()))
        fix.aliases = sorted(proposal.finding.aliases) if proposal.finding else []
        return fix

    def _replace(self, fix: Fix, others: list[Fix]) -> None:
        """Changes only the ledger."""
        if not self._places.files.dry_run:
            with self._ledger.held():
                self._ledger.save(
                    [new for own in self._ledger.read() for new in (others if own == fix else [own])]
                )

    def _note_dismissal(self, fix: Fix) -> None:
        self.made.append(
            {"id": fix.id, "action": fix.action, "file": None, "audience": None, "diff": [], "note": ""}
        )

    def _turn(self) -> AbstractContextManager[None]:
        return nullcontext() if self._places.files.dry_run else self._ledger.held()

    def _write(self, edit: Edit, done: list[Fix], planned: list[Fix], undoes: bool) -> None:
        """The ledger is written first, so that no change exists that it does not know."""
        self._editor.check(edit)
        [shown] = self.shown([edit])
        if self._places.files.dry_run:
            self._editor.write(edit, undoes)
        else:
            self._ledger.save(planned)
            try:
                self._editor.write(edit, undoes)
            except (Refusal, OSError):
                if self._places.files.text(edit.place.path) == edit.before:
                    with suppress(OSError):
                        self._ledger.save(done)
                    raise
            with suppress(OSError):  # without this, the file itself shows that the change was made
                self._ledger.save(self._ledger.read())
        self.made.append(
            {
                "id": edit.fix.id,
                "action": edit.fix.action,
                "file": shown["file"],
                "audience": shown["audience"],
                "diff": shown["diff"],
                "note": shown["note"],
            }
        )
        self._written.append(edit)


def _without_stale(done: list[Fix], new: Fix) -> list[Fix]:
    """A change that is made again replaces the one that was lost, for example to `git checkout`."""
    own = [fix for fix in done if (fix.id, fix.file, fix.worktree) == (new.id, new.file, new.worktree)]
    if new.action == "mend":
        stale = [fix for fix in own if fix.digest == new.digest and fix.copies >= new.copies]
    elif new.action == "set":
        part = Part(Path(new.file), new.line)
        parts = (fix for fix in done if fix.action == "set" and fix.worktree == new.worktree)
        stale = [fix for fix in parts if part.takes_the_place_of(Part(Path(fix.file), fix.line))]
    else:
        stale = [fix for fix in own[-1:] if fix.action == new.action]
    stale += [fix for fix in done if fix.id == new.id and fix.action == "decline"]
    return [fix for fix in done if fix not in stale]
