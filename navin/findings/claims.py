"""The exam for a sentence: of all the calls that its words cover, how many failed in the way that it says."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from navin.findings.failures import Failure
from navin.findings.forms import Form
from navin.generated.world import claim as rule
from navin.generated.world.likeness import SUCCESSES
from navin.generated.world.records import Repair, Row


class Exam(NamedTuple):
    """How a sentence did on the history since its first failure."""

    failed: int
    covered: int
    holds: bool
    # If it does not hold, the hashes of the sub-commands and options for which it would.
    narrower: frozenset[str] = frozenset()


class Calls:
    """The calls of a history, found by the subjects that have failed."""

    def __init__(
        self, sessions: Sequence[list[Row]], failures: Iterable[Failure], params: rule.Params
    ) -> None:
        self._sessions, self.params = sessions, params
        self._subjects = {
            subject
            for failure in failures
            for subject in (failure.row.blames, *failure.message.commands)
            if subject
        }

    @cached_property
    def _mentions(self) -> dict[str, dict[int, list[Row]]]:
        """The calls that need each subject, by the number of their session."""
        mentions: dict[str, dict[int, list[Row]]] = {subject: {} for subject in self._subjects}
        for number, session in enumerate(self._sessions):
            for row in session:
                for subject in self._subjects.intersection(row.needs):
                    mentions[subject].setdefault(number, []).append(row)
        return mentions

    def examine(self, forms: Sequence[Form], failures: Sequence[Failure], until: str = "~") -> Exam:
        """Replays "these forms fail so" on the calls up to some time. It must be true of each form."""
        failed = {failure.row.id for failure in failures}
        covered = [set(self._covered(form, failed, failures[0].row.ts, until)) for form in forms]
        together = set().union(*covered)
        holds = bool(covered) and all(self.holds(len(own & failed), len(own)) for own in covered)
        exam = Exam(len(together & failed), len(together), holds)
        if holds or len(forms) != 1:
            return exam
        return exam._replace(narrower=self._narrower(forms[0], failures, until))

    def holds(self, failed: int, covered: int) -> bool:
        return rule.judge(failed=failed, covered=covered, params=self.params).verdict == "holds"

    def _narrower(self, form: Form, failures: Sequence[Failure], until: str) -> frozenset[str]:
        """The sub-commands and options that the failures share, and that do fail so."""
        failed = {failure.row.id for failure in failures}
        counts = Counter(trait for failure in failures for trait in failure.message.narrower)
        shared = [trait for trait, count in counts.items() if self.holds(count, len(failures))]
        passing = []
        for trait in shared:
            covered = set(self._covered(form, failed, failures[0].row.ts, until, trait))
            if self.holds(len(covered & failed), len(covered)):
                passing.append(trait)
        return frozenset(passing)

    def _covered(
        self, form: Form, failed: set[str], start: str, until: str, trait: str = ""
    ) -> Iterator[str]:
        for rows in self._mentions.get(form.subject, {}).values():
            for row in rows:
                is_covered = start <= row.ts <= until and form.covers(row) and trait in row.traits
                if is_covered and (row.id in failed or _has_answered(form.subject, row)):
                    yield row.id

    def sessions_that_saw(
        self,
        signs: Sequence[str],
        form: Form,
        failures: Sequence[Failure],
        changes: Sequence[Repair],
        after: str = "",
    ) -> int:
        """The sessions that began after some time, in which a call of the failed form showed one of the `signs`."""
        # What all the failures share belongs to their form too, such as the first word of an unknown program.
        shared = set.intersection(*(set(failure.row.traits.split()) for failure in failures))
        prepared_by = {change.after for change in changes if change.after}
        count = 0
        for number, mentions in self._mentions.get(form.subject, {}).items():
            session = self._sessions[number]
            if after and min(row.ts for row in session) <= after:
                continue
            if prepared_by:
                unprepared = takewhile(lambda row: row.detail not in prepared_by, session)
                mentions = [row for row in unprepared if form.subject in row.needs]
            count += any(
                form.seen_in(row) in signs and shared.issubset(row.traits.split()) for row in mentions
            )
        return count


def _has_answered(subject: str, row: Row) -> bool:
    """Whether a call shows anything of a subject. Its errors may be thrown away, or another step may have ended it."""
    if subject in row.proves:
        return True
    if subject in row.muted:
        return False
    return (
        row.cls in SUCCESSES or subject == row.blames or bool(row.message and subject in row.message.commands)
    )
