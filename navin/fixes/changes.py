"""One run of `navin fix`: it writes the files, notes what it did, and builds the report."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress

from msgspec.structs import replace

from navin.errors import Refusal
from navin.fixes.edits import Edit, Editor, diff
from navin.fixes.places import Places
from navin.fixes.proposals import Proposal
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import Left
from navin.operations import Report
from navin.operations.world import beliefs
from navin.runtime.project import Project
from navin.storage.clock import now
from navin.storage.ledger import Ledger

Review = Callable[
    [Report], tuple[str, str]
]  # from an offer to a person's answer, with any text that they typed


class Changes:
    def __init__(self, project: Project, places: Places, ledger: Ledger) -> None:
        self._project, self._places, self._ledger = project, places, ledger
        self.editor = Editor(places, now(), "" if places.everywhere else project.worktree)
        self.notes: list[str] = []
        self.made: list[Report] = []
        self.left: list[Report] = []
        self._written: dict[str, Edit] = {}  # all the edits of a file, as one

    def shown(self, edits: Sequence[Edit]) -> list[Report]:
        return [
            {
                "file": self._places.files.name(edit.place.path),
                "audience": edit.place.audience,
                "diff": list(diff(edit)),
                "note": edit.note,
            }
            for edit in edits
        ]

    def files(self) -> list[Report]:
        return self.shown(list(self._written.values()))

    def edits(self, proposal: Proposal) -> list[Edit]:
        return self.editor.edits(proposal, self._ledger.read())

    def make(self, proposal: Proposal, agreed: list[Edit] | None = None) -> bool:
        """With the edits that a person has `agreed` to, it makes no others. False if there was nothing to do."""
        with self._turn():
            edits = self.edits(proposal) if agreed is None else agreed
            for edit in edits:
                pending = replace(edit.fix, is_pending=True)
                done = self._ledger.read()
                self._write(edit, done, [*_without_stale(done, edit.fix), pending], undoes=False)
        return bool(edits)

    def take_back(self, fix: Fix) -> None:
        """If that cannot be done, the ledger keeps the fix, since its line may be on another branch."""
        if fix.action == "dismiss":
            self.dismiss(fix, undoes=True)
        elif not self.editor.reversal(fix):
            self.leave(fix.id, "changed", fix.file)
        else:
            with self._turn():
                done, edit = self._ledger.read(), self.editor.reversal(fix)
                if edit and fix in done:  # another run may have been faster
                    pending = replace(fix, is_pending=True)
                    self._write(edit, done, [pending if own == fix else own for own in done], undoes=True)

    def dismiss(self, fix: Fix, undoes: bool = False) -> None:
        """A finding that is dismissed in a project gives no advice there either."""
        if not self._places.files.dry_run:
            with self._ledger.held():
                others = [own for own in self._ledger.read() if own != fix]
                self._ledger.save(others if undoes else [*others, fix])
                if not self._places.everywhere:
                    beliefs.set_discarded(self._project.world, {fix.id}, fix.id, not undoes)
        self.made.append(
            {"id": fix.id, "action": "dismiss", "file": None, "audience": None, "diff": [], "note": ""}
        )

    def leave(self, id_: str, why: Left, detail: str = "") -> None:
        self.left.append({"id": id_, "why": why, "detail": detail})

    def report(self, is_unconfirmed: bool, must_change: bool) -> Report:
        """A run fails if a file refused a change, or if it `must_change` something that it left."""
        failed = [
            own
            for own in self.left
            if own["why"] == "refused"
            or (must_change and own["why"] in ("no_fix", "no_file", "needs_a_person"))
        ]
        verdict: Report = {"ok": True}
        if is_unconfirmed and self.made:
            verdict = Refusal(
                "confirmation_needed", "there is no terminal to ask at, so nothing was changed"
            ).report()
        elif failed:
            verdict = Refusal(
                "nothing_written", *(f"{own['id']}: {own['detail'] or own['why']}" for own in failed)
            ).report()
        return verdict | {
            "project": str(self._project.folder),
            "global": self._places.everywhere,
            "dry_run": self._places.files.dry_run,
            "changes": self.made,
            "files": self.files(),
            "left": self.left,
            "notes": list(dict.fromkeys(self.notes)),
        }

    def _turn(self) -> AbstractContextManager[None]:
        return nullcontext() if self._places.files.dry_run else self._ledger.held()

    def _write(self, edit: Edit, done: list[Fix], planned: list[Fix], undoes: bool) -> None:
        """The ledger is written first, so that no change exists that it does not know."""
        self.editor.check(edit)
        [shown] = self.shown([edit])
        if self._places.files.dry_run:
            self.editor.write(edit, undoes)
        else:
            self._ledger.save(planned)
            try:
                self.editor.write(edit, undoes)
            except (Refusal, OSError):
                if self._places.files.text(edit.place.path) == edit.before:
                    with suppress(OSError):
                        self._ledger.save(done)
                    raise
            with suppress(OSError):  # without this, the file itself shows that the change was made
                self._ledger.save(self._ledger.read())
        self.made.append({"id": edit.fix.id, "action": edit.fix.action, **shown})
        first = self._written.get(shown["file"], edit)
        self._written[shown["file"]] = edit._replace(before=first.before)


def _without_stale(done: list[Fix], new: Fix) -> list[Fix]:
    """A change that is made again replaces the one that was lost, for example to `git checkout`."""
    own = [fix for fix in done if (fix.id, fix.file, fix.worktree) == (new.id, new.file, new.worktree)]
    if new.action == "mend":
        stale = [fix for fix in own if fix.digest == new.digest and fix.copies >= new.copies]
    else:
        stale = [fix for fix in own[-1:] if fix.action == new.action]
    return [fix for fix in done if fix not in stale]
