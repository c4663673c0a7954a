"""Judges a group of failures: what repaired it, what may be said of it, and whether it is a finding."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path

from navin.calls.names import is_trait_name
from navin.findings import wording
from navin.findings.beliefs import Belief
from navin.findings.claims import Calls, Exam
from navin.findings.failures import Failure
from navin.findings.finding import Finding
from navin.findings.forms import WORKED, Form
from navin.findings.judge import Judge
from navin.findings.learning import Learning, failed_form
from navin.findings.mistakes import Mistake
from navin.findings.naming import commonest_cause, commonest_commands, commonest_mistakes, is_one_program
from navin.findings.stopping import Since, appearance
from navin.generated.calls.classes import USELESS
from navin.generated.calls.diagnosis import Reported
from navin.generated.world import finding as rule
from navin.generated.world import ordinary
from navin.spec_support.numbers import exact
from navin.storage import git


class Verdicts:
    """Makes a `Finding` of each group of failures. With a `project`, it also looks whether what was missing is there."""

    def __init__(
        self,
        calls: Calls,
        beliefs: list[Belief],
        judge: Judge,
        since: Callable[[list[Failure]], Since],
        project: Path | None,
    ) -> None:
        self._calls, self._judge, self._since, self._project = calls, judge, since, project
        self._is_ignored = cache(lambda path: project is not None and git.ignores(project, path))
        self._beliefs: dict[str, list[Belief]] = {}
        for belief in beliefs:
            self._beliefs.setdefault(belief.mistake.id, []).append(belief)

    def unjudged(self, failures: list[Failure]) -> Finding:
        """A mistake that is no finding."""
        mistakes = commonest_mistakes(failures, self._calls)
        beliefs = self._beliefs.get(mistakes[0].id, [])
        return Finding(mistakes, failures, [], beliefs, "none", False, self._is_ignored)

    def of_cause(self, failures: list[Failure]) -> Finding:
        """The failures that the catalogue explains by one cause and one name."""
        found = self.unjudged(failures)
        cause = found.mistakes[0].cause
        if cause.grouped:
            return self._with_verdict(found, cause.reported, [])
        # That a call fails, with no cause and no message, is too little to say.
        is_bare = cause.by_message and cause.cls == "error"
        reported = "if_repaired" if is_bare else cause.reported
        learning = self._learning(failures, Mistake(cause).is_certain, reported == "if_repaired")
        repairs = learning.repairs()
        found = _narrowed_by_repairs(found._replace(repairs=repairs, changed_words=learning.changed_words()))
        if not self._could_be_a_finding(found, reported):
            return found
        return self._with_verdict(found, reported, self._forms(found))

    def of_message(self, shape: str, failures: list[Failure]) -> Finding:
        """The failures that share a message, and that no cause made a finding."""
        cause = commonest_cause(failures)
        is_ordinary = self._is_ordinary(failures)
        learning = self._learning(failures, False, is_ordinary)
        repairs = learning.repairs()
        found = Finding([Mistake(cause)], failures, repairs, [], "none", False, self._is_ignored, shape)
        found = found._replace(changed_words=learning.changed_words())
        reported: Reported = "if_repaired" if is_ordinary else "always"
        if not self._could_be_a_finding(found, reported):
            return found
        commands = commonest_commands(failures, self._calls)
        # A fix is proven harmless for one command, so its sentences name only that.
        mended = commonest_commands([own for own in failures if own.repairs], self._calls) if repairs else {}
        for subject, mistake in list(mended.items())[:1]:
            if wording.is_fix(mistake, repairs) or subject not in list(commands)[:1]:
                commands = {subject: mistake}
        mistakes = list(commands.values()) or [Mistake(cause)]
        beliefs = [belief for id_ in _mistake_ids(failures) for belief in self._beliefs.get(id_, [])]
        found = found._replace(mistakes=mistakes, beliefs=beliefs)
        forms = [Form(subject, unless=self._exempt(found)) for subject in commands]
        if not (commands or failures[0].message.is_refused or is_one_program(failures)):
            return found  # the same words from several programs may have nothing in common
        return self._with_verdict(found, reported, forms)

    def has_appeared(self, mistake: Mistake) -> bool:
        return self._project is not None and appearance(mistake, self._project) is not None

    def _learning(self, failures: list[Failure], is_missing: bool, is_ordinary: bool) -> Learning:
        return Learning(failures, self._calls, self._judge.repair_params, is_missing, is_ordinary)

    def _is_ordinary(self, failures: list[Failure]) -> bool:
        last_tries = [own for own in failures if own.was_followed_by != "again"] or failures
        # No edit mends what a cause is sure of, such as an option that a program does not know.
        unsure = [own for own in last_tries if own.mistake.cause.reported != "always"]
        signs = sum(
            own.message.is_ordinary or own.message.only_asks or own.was_followed_by == "edited"
            for own in unsure
        )
        refused = all(own.message.is_refused for own in failures)
        decision = ordinary.judge(
            failures=len(last_tries), signs=signs, refused=refused, params=self._judge.ordinary_params
        )
        return decision.verdict == "ordinary"

    def _forms(self, found: Finding) -> list[Form]:
        """The calls that a finding's sentence covers. Paths outside the project may differ and have one name."""
        names = {mistake.name for mistake in found.mistakes}
        named = [failure for failure in found.failures if failure.mistake.name in names] or found.failures
        latest = {failure.row.blames: failure for failure in named}
        unless = self._exempt(found)
        # Only an option stands in a sentence, so no other repair makes it cover fewer calls.
        changes = found.repairs if found.mistakes[0].part.startswith("-") else []
        return [failed_form([failure], changes)._replace(unless=unless) for failure in latest.values()]

    def _exempt(self, found: Finding) -> tuple[str, ...]:
        """The traits of the calls that a finding leaves alone: those with its fix, or with a safeguard's approval."""
        first = found.mistakes[0]
        if first.cause.safeguard:
            return tuple({own.adds for failure in found.failures for own in failure.repairs if own.adds})
        is_fix = wording.is_fix(first, found.repairs)
        return tuple({repair.adds for repair in found.repairs if repair.adds and is_fix})

    def _could_be_a_finding(self, found: Finding, reported: str) -> bool:
        """Most groups are none even if their call always fails, and are not worth a replay of the history."""
        return self._verdict(found, reported, Fraction(1), self._since(found.failures)) != "none"

    def _with_verdict(self, found: Finding, reported: str, forms: list[Form]) -> Finding:
        since = self._since(found.failures)
        first = found.mistakes[0]
        if found.shape or not first.cause.grouped:
            until_last = self._calls.examine(forms, found.failures, until=found.failures[-1].row.ts)
            # A call that works much of the time has not been mended by working once more.
            has_worked = until_last.holds and self._has_worked_since(found)
            since = since._replace(has_appeared=self.has_appeared(first), has_worked=has_worked)
            found = found._replace(
                exam=until_last if since.is_mended else self._calls.examine(forms, found.failures)
            )
        verdict = self._verdict(found, reported, _confidence(found), since)
        if first.cause.only_describes and not found.shape:
            found = found._replace(exam=None)
        return found._replace(verdict=verdict, is_mended=since.is_mended)

    def _verdict(self, found: Finding, reported: str, confidence: Fraction, since: Since) -> rule.Verdict:
        return rule.judge(
            reported=reported,
            sessions=found.sessions,
            repaired=_is_repaired(found),
            useless=found.mistakes[0].cause.cls in USELESS,
            confidence=confidence,
            mended=since.is_mended,
            idle_days=since.idle_days,
            idle_sessions=since.idle_sessions,
            params=self._judge.finding_params,
        ).verdict

    def _has_worked_since(self, found: Finding) -> bool:
        """Only later sessions count, since a mistake that each session makes and then mends still occurs."""
        failures = found.failures
        additions = [repair for failure in failures for repair in failure.repairs if not repair.drops]
        form = failed_form(failures, additions + found.repairs)
        last = failures[-1].row.ts
        return self._calls.sessions_that_saw([WORKED], form, failures, found.repairs, after=last) > 0


def _narrowed_by_repairs(found: Finding) -> Finding:
    """A repair that leaves something out shows that only the calls with it are this mistake."""
    first = found.mistakes[0]
    drops = [repair for repair in found.repairs if repair.drops and repair.old != first.name]
    if not drops or first.blames_part:
        return found
    failures = [failure for failure in found.failures if drops[0].drops in failure.row.traits]
    mistake = Mistake.of(first.cause.id, first.cause.cls, first.kind, first.name, drops[0].old)
    if mistake.part.startswith("-"):
        options = [
            own.old
            for own in drops
            if own.old and own.old.startswith("-") and is_trait_name("option", own.old)
        ]
        mistake = mistake._replace(part=" ".join(options))
    return found._replace(mistakes=[mistake], failures=failures or found.failures)


def _is_repaired(found: Finding) -> bool:
    """A repair that may not be said shows that a cause was real, but makes no finding of a bare message."""
    is_said = wording.worked(found.mistakes[0], found.repairs) is not None
    return bool(found.changed_words or is_said or (found.repairs and not found.shape))


def _confidence(found: Finding) -> Fraction:
    """How sure it is that the call fails: by the votes of sessions, or by the exam of a sentence that passed."""
    exam: Exam | None = found.exam
    if exam and (exam.holds or exam.narrower):
        return Fraction(exam.failed, exam.covered) if exam.holds else Fraction(1)
    return exact(max((belief.confidence for belief in found.beliefs), default=0))


def _mistake_ids(failures: Iterable[Failure]) -> list[str]:
    return list(dict.fromkeys(failure.mistake.id for failure in failures))
