"""One run of `navin fix`: it writes the files, notes what it did, and builds the report."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from navin.errors import Refusal
from navin.generated.fixes.records import Fix
from navin.generated.fixes.settings import Left
from navin.instructions.edits import Edit, Editor, diff
from navin.instructions.places import Places
from navin.operations import Report, beliefs
from navin.runtime.project import Project
from navin.storage.clock import now
from navin.storage.ledger import Ledger

Review = Callable[
    [Report], tuple[str, str]
]  # from an offer to a person's answer, with any text that they typed


class Changes:
    def __init__(self, project: Project, places: Places, ledger: Ledger) -> None:
        self._project, self._places, self._ledger = project, places, ledger
        self.editor = Editor(places, now(), project.worktree * (not places.everywhere))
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

    def write(self, edits: Sequence[Edit], undoes: bool = False) -> None:
        with self._noting() as done:
            for edit, shown in zip(edits, self.shown(edits), strict=True):
                self.editor.write(edit, done)
                done[:] = [fix for fix in done if fix not in edit.fixes] if undoes else [*done, *edit.fixes]
                self.made.append({"id": edit.fixes[0].id, "action": edit.fixes[0].action, **shown})
                self._written[shown["file"]] = edit._replace(
                    before=self._written.get(shown["file"], edit).before
                )

    def dismiss(self, fix: Fix, undoes: bool = False) -> None:
        """A finding that is dismissed in a project gives no advice there either."""
        with self._noting() as done:
            if not (self._places.everywhere or self._places.files.dry_run):
                beliefs.set_discarded(self._project.world, {fix.id}, fix.id, not undoes)
            done[:] = [other for other in done if other != fix] if undoes else [*done, fix]
        self.made.append(
            {"id": fix.id, "action": "dismiss", "file": None, "audience": None, "diff": [], "note": ""}
        )

    def forget(self, fix: Fix) -> None:
        with self._noting() as done:
            done[:] = [other for other in done if other != fix]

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
            "notes": list(dict.fromkeys(self.editor.notes)),
        }

    @contextmanager
    def _noting(self) -> Iterator[list[Fix]]:
        if self._places.files.dry_run:
            yield self._ledger.read()
        else:
            with self._ledger.changing() as done:
                yield done
