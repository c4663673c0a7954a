"""Learns what repaired one group of failures, from what their sessions did next."""

from navin.findings.agreement import Outcomes, agreed, agreed_words
from navin.findings.claims import Calls
from navin.findings.failures import Failure, session_count
from navin.findings.finding import ChangedWords
from navin.findings.forms import DOUBT, WORKED, Form
from navin.generated.world import repair as rule
from navin.generated.world.records import Repair, Retry


class Learning:
    """The repairs of some failures. `is_missing` says that something is known to be absent."""

    def __init__(
        self, failures: list[Failure], calls: Calls, params: rule.Params, is_missing: bool, is_ordinary: bool
    ) -> None:
        self._failures, self._calls, self._params, self._is_missing = failures, calls, params, is_missing
        self._is_on_code = is_ordinary and not all(failure.message.only_asks for failure in failures)

    def repairs(self) -> list[Repair]:
        """The changes that have names, and so may become a fix."""
        if any(
            failure.message.may_be_a_guard and not failure.mistake.cause.safeguard
            for failure in self._failures
        ):
            return []  # its repairs were not withheld when its rows were made
        by_session: dict[str, list[Repair]] = {}
        for failure in self._failures:
            by_session.setdefault(failure.row.session, []).extend(failure.repairs)

        def outcomes(changes: list[Repair]) -> Outcomes:
            return self._outcomes(changes, varies=all(change.how != "instead" for change in changes))

        return agreed(list(by_session.values()), outcomes, self._params, self._calls.params)

    def changed_words(self) -> ChangedWords | None:
        """Any other change. Failing tests pass once a word leaves them out, so for them only another command counts."""
        if any(failure.met_a_safeguard for failure in self._failures):
            return None
        by_session: dict[str, list[Retry]] = {}
        for failure in self._failures:
            if failure.next_try and (failure.next_try.retry.is_other_command or not self._is_on_code):
                by_session.setdefault(failure.row.session, []).append(failure.next_try.retry)
        varies = not any(retry.is_other_program for retries in by_session.values() for retry in retries)
        words = agreed_words(list(by_session.values()), lambda: self._outcomes([], varies), self._params)
        return ChangedWords(*words) if words else None

    def _outcomes(self, changes: list[Repair], varies: bool) -> Outcomes:
        """How the call did without some changes."""
        failures = self._failures
        form = failed_form([failure for failure in failures if failure.repairs] or failures, changes)
        failed = [failure for failure in failures if form.covers(failure.row)]
        worked = self._calls.sessions_that_saw([WORKED, DOUBT], form, failed or failures, changes)
        retried = [
            failure for failure in failures if failure.was_followed_by == "same" and not failure.repairs
        ]
        return Outcomes(
            failed=session_count(failed),
            worked=worked,
            missing=self._is_missing,
            varies=varies and not self._is_on_code,
            sessions=session_count(failures),
            retried=session_count(retried),
        )


def failed_form(failures: list[Failure], changes: list[Repair]) -> Form:
    """The form that the failed calls share and the repaired ones lack."""
    row = failures[-1].row
    trait = next((change.drops for change in changes if change.drops), row.trait)
    subject = row.blames or next(iter(failures[-1].message.commands), "")
    return Form(subject, trait, tuple({change.adds for change in changes if change.adds}))
