"""The findings that a person wants to hear no more of. They are left out of every list, and give no advice."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from navin.errors import Refusal
from navin.findings import call_log
from navin.findings.finding import Finding
from navin.findings.survey import Survey
from navin.generated.fixes.records import Fix
from navin.storage.ledger import Ledger


class Dismissed(NamedTuple):
    """A finding that was dismissed. One that no log holds any more has only its id."""

    id: str
    key: str
    text: str | None
    marks: set[str]  # under which it is stored


class Dismissals:
    """Keeps dismissals in the ledger.

    Earlier releases kept them in the world model's state. Those still count, until they are restored.
    """

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._store = call_log.store_of(ledger.project)

    def marks(self) -> set[str]:
        """The ids of findings, and the subjects by which the first release discarded a belief."""
        ids = {fix.id for fix in self._ledger.read() if fix.action == "dismiss"}
        return ids.union(self._store.state().discarded)

    def marks_for_advice(self) -> set[str]:
        """A finding that was only declined gives no advice either.

        Advice knows nothing of messages, so it also goes by the ids that the catalogue gives the same calls.
        """
        refused = [fix for fix in self._ledger.read() if fix.action in ("dismiss", "decline")]
        return {*self._store.state().discarded, *(id_ for fix in refused for id_ in (fix.id, *fix.aliases))}

    def kept(self, findings: Iterable[Finding]) -> list[Finding]:
        """The findings that are not dismissed."""
        marks = self.marks()
        return [found for found in findings if marks.isdisjoint(_marks_of(found))]

    def listed(self, survey: Survey) -> list[Dismissed]:
        marks = self.marks()
        named = []
        for found in survey.mistakes:
            if own := marks & _marks_of(found):
                belief = found.as_belief()
                named.append(Dismissed(found.id, belief["key"], belief["claim"], own))
        unknown = marks.difference(*(dismissed.marks for dismissed in named))
        return [*named, *(Dismissed(mark, mark, None, {mark}) for mark in sorted(unknown))]

    def add(self, dismissal: Fix, reason: str) -> None:
        if self._ledger.is_tracked():
            repair = "take it out of git with `git rm --cached`, and try again"
            raise Refusal(
                "tracked_by_git", f"git tracks {self._ledger.path}, so navin does not read it; {repair}"
            )
        with self._ledger.held():
            others = [fix for fix in self._ledger.read() if fix != dismissal]
            self._ledger.save([*others, dismissal])
        self._note("belief_discarded", reason)

    def restore(self, marks: Collection[str], reason: str) -> None:
        def is_restored(fix: Fix) -> bool:
            return fix.action == "dismiss" and fix.id in marks

        if any(map(is_restored, self._ledger.read())):
            with self._ledger.held():
                self._ledger.save([fix for fix in self._ledger.read() if not is_restored(fix)])
        with self._store.lock("state"):
            state = self._store.state()
            remaining = [mark for mark in state.discarded if mark not in marks]
            if remaining != state.discarded:
                self._store.commit(replace(state, discarded=remaining))
        self._note("beliefs_restored", reason)

    def _note(self, event: str, reason: str) -> None:
        """A project that never switched the world model on has no journal, and gets none."""
        if self._store.folder.is_dir():
            self._store.note(event, "human", reason)


def _marks_of(finding: Finding) -> set[str]:
    return {finding.id, *finding.aliases, *(belief.subject for belief in finding.beliefs)}
