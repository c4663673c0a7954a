"""Groups the failed calls of a history by their mistake, and judges which of them are findings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, takewhile
from pathlib import Path

from navin.findings.agreement import agreed
from navin.findings.beliefs import Belief
from navin.findings.finding import Failure, Finding
from navin.findings.forms import DOUBT, WORKED, Form
from navin.findings.judge import Judge
from navin.findings.mistakes import Mistake
from navin.findings.stopping import Since, Timeline, appearance
from navin.findings.votes import VoteCounter, sessions_of
from navin.generated.calls.classes import USELESS, CallClass
from navin.generated.causes import CAUSES
from navin.generated.world import finding as rule
from navin.generated.world.likeness import SUCCESSES
from navin.generated.world.limits import MAX_NAMES, RECOVERY_CALLS
from navin.generated.world.records import Repair, Row
from navin.spec_support.causes import Cause
from navin.spec_support.numbers import exact
from navin.storage import git


class Survey:
    """The mistakes among some calls. With a `project`, it also looks whether what was missing is there now."""

    def __init__(self, rows: Iterable[Row], judge: Judge, project: Path | None = None) -> None:
        self._judge, self._project = judge, project
        self._is_ignored = cache(lambda path: project is not None and git.ignores(project, path))
        self._sessions = sessions_of(rows)
        self._timeline = _timeline_of(self._sessions)
        self._beliefs = judge.beliefs(VoteCounter(chain.from_iterable(self._sessions)).tallies)

        self.starts = self._timeline.starts
        """When each session began, the earliest first."""
        self.unnamed = 0
        """The useless calls that no finding can hold."""

        judged = [self._judged(failures) for failures in self._groups()]
        self.named = {found.id: found for found in judged}
        """Every mistake by its id, also one that is no finding."""

        judged.sort(key=_rank)
        self.findings = [found for found in judged if found.verdict != "none"]
        """The most costly comes first, and those that have ended come last."""

        always_failing = [
            found for found in judged if found.verdict == "none" and any(map(self._is_held, found.beliefs))
        ]
        self.recurring = [found for found in self.findings if found.is_current] + always_failing
        """The current findings, and then the calls that always fail but are no finding."""

    def failures_of(self, id_: str) -> list[Failure]:
        return self.named[id_].failures if id_ in self.named else []

    def first_found(self, id_: str) -> str | None:
        """The start of the session with which a mistake first was a finding."""
        failed = {failure.row.id: failure.row for failure in self.failures_of(id_)}
        marks = {row.blames or row.trait for row in failed.values()} - {""}
        makers = {row.session for row in failed.values()}

        def matters(row: Row) -> bool:
            is_own = row.id in failed or any(repair.of in failed for repair in row.repairs)
            is_alike = any(mark in row.needs or mark in row.traits for mark in marks)
            return is_own or is_alike or row.replaces in marks

        rows: list[Row] = []
        for session in self._sessions:
            rows += filter(matters, session)
            name = session[0].session
            if name in makers and any(found.id == id_ for found in Survey(rows, self._judge).findings):
                return self.starts[name]
        return None

    def _groups(self) -> list[list[Failure]]:
        """The failures of each mistake, in order of time."""
        groups: dict[str, list[Failure]] = {}
        for failure in self._failures():
            if failure.mistake.is_named or failure.mistake.cause.grouped:
                groups.setdefault(failure.mistake.id, []).append(failure)
            elif failure.row.cls in USELESS:
                self.unnamed += 1
        return [sorted(failures, key=lambda failure: failure.row.ts) for failures in groups.values()]

    def _failures(self) -> Iterator[Failure]:
        # A row of the first release has no cause, and takes that of a later failure like it.
        causes = {
            (row.blames, row.cls): row.cause
            for session in self._sessions
            for row in session
            if row.blames and row.cause and not row.trait
        }
        for session in self._sessions:
            for at, row in enumerate(session):
                if row.cls in SUCCESSES:
                    continue
                cause = row.cause or causes.get((row.blames or "", row.cls))
                mistake = Mistake.of(cause, row.cls, row.kind, row.name, row.part)
                if mistake.cause.reported != "never":
                    repairs, retry = _sequel(row, session[at + 1 : at + 1 + RECOVERY_CALLS])
                    yield Failure(row, mistake, repairs, retry)

    def _judged(self, failures: list[Failure]) -> Finding:
        [(cause_id, _)] = Counter(failure.mistake.cause.id for failure in failures).most_common(1)
        cause = CAUSES[cause_id]
        repairs = [] if cause.grouped else self._repairs(failures, Mistake(cause).is_certain)
        mistakes = _commonest(failures, cause)

        # A repair that leaves something out shows that only the calls with it are this mistake.
        drops = [repair for repair in repairs if repair.drops and repair.old != mistakes[0].name]
        if drops and not mistakes[0].blames_part:
            failures = [failure for failure in failures if str(drops[0].drops) in failure.row.traits]
            mistakes = [Mistake.of(cause.id, cause.cls, mistakes[0].kind, mistakes[0].name, drops[0].old)]
        beliefs = [belief for belief in self._beliefs if belief.mistake.id == mistakes[0].id]

        def verdict(since: Since) -> rule.Verdict:
            return rule.judge(
                reported=cause.reported,
                sessions=len({failure.row.session for failure in failures}),
                repaired=bool(repairs),
                useless=cause.cls in USELESS,
                confidence=exact(max((belief.confidence for belief in beliefs), default=0)),
                mended=since.is_mended,
                idle_days=since.idle_days,
                idle_sessions=since.idle_sessions,
                params=self._judge.finding_params,
            ).verdict

        since = Since(failures[-1].row.ts, self._timeline)
        # Most failures are no finding, and are not worth a search of the later sessions.
        if verdict(since) != "none" and not cause.grouped:
            since = since._replace(
                has_appeared=self._has_appeared(mistakes[0]),
                has_worked=self._has_worked_since(failures, repairs),
            )
        return Finding(
            mistakes, failures, repairs, beliefs, verdict(since), since.is_mended, self._is_ignored
        )

    def _is_held(self, belief: Belief) -> bool:
        return belief.verdict == "held" and not self._has_appeared(belief.mistake)

    def _has_appeared(self, mistake: Mistake) -> bool:
        return self._project is not None and appearance(mistake, self._project) is not None

    def _has_worked_since(self, failures: list[Failure], repairs: list[Repair]) -> bool:
        """Only later sessions count, since a mistake that each session makes and then mends still occurs."""
        additions = [repair for failure in failures for repair in failure.repairs if not repair.drops]
        form = _failed_form(failures, additions + repairs)
        last = failures[-1].row.ts
        later = (own for own in self._needing(form.subject) if self.starts[own[0].session] > last)
        return any(_sessions_that_saw([WORKED], form, failures, repairs, later))

    def _needing(self, subject: str) -> list[list[Row]]:
        """The sessions that have a call which needs a subject that was blamed."""
        return self._sessions_by_subject.get(subject, [])

    @cached_property
    def _sessions_by_subject(self) -> dict[str, list[list[Row]]]:
        needing: dict[str, list[list[Row]]] = {
            row.blames: [] for session in self._sessions for row in session if row.blames
        }
        for session in self._sessions:
            for subject in needing.keys() & {subject for row in session for subject in row.needs}:
                needing[subject].append(session)
        return needing

    def _repairs(self, failures: list[Failure], missing: bool) -> list[Repair]:
        by_session: dict[str, list[Repair]] = {}
        for failure in failures:
            by_session.setdefault(failure.row.session, []).extend(failure.repairs)
        return agreed(
            list(by_session.values()),
            lambda changes: self._outcomes_without(changes, failures),
            missing,
            self._judge.repair_params,
        )

    def _outcomes_without(self, changes: list[Repair], failures: list[Failure]) -> tuple[int, int]:
        """In how many sessions the call failed without some changes, and in how many it worked."""
        form = _failed_form([failure for failure in failures if failure.repairs], changes)
        failed = [failure for failure in failures if form.covers(failure.row)]
        sessions = self._needing(form.subject)
        passed = _sessions_that_saw([WORKED, DOUBT], form, failed or failures, changes, sessions)
        return len({failure.row.session for failure in failed}), sum(passed)


def _timeline_of(sessions: list[list[Row]]) -> Timeline:
    timeline = Timeline()
    for session in sessions:
        times = [row.ts for row in session]
        timeline.add(session[0].session, min(times))
        timeline.add(session[0].session, max(times))
    return timeline


def _rank(finding: Finding) -> tuple[bool, int, int, str]:
    return finding.verdict == "past", -len(finding.failures), -finding.sessions, finding.id


def _commonest(failures: list[Failure], cause: Cause[CallClass]) -> list[Mistake]:
    """The mistakes that most sessions made, for a finding's sentences to name."""
    named = dict.fromkeys(
        (failure.row.session, failure.mistake._replace(cause=cause))
        for failure in failures
        if failure.mistake.name and not (cause.grouped and failure.mistake.is_outside)
    )
    common = Counter(mistake for _, mistake in named).most_common(MAX_NAMES if cause.grouped else 1)
    return [mistake for mistake, _ in common] or [Mistake(cause)]


def _failed_form(failures: list[Failure], changes: list[Repair]) -> Form:
    """The form that the failed calls share and the repaired ones lack."""
    row = failures[-1].row
    trait = next((change.drops for change in changes if change.drops), row.trait)
    return Form(row.blames or "", trait, tuple({change.adds for change in changes if change.adds}))


def _sessions_that_saw(
    signs: list[str],
    form: Form,
    failures: list[Failure],
    changes: list[Repair],
    sessions: Iterable[list[Row]],
) -> Iterator[bool]:
    """For each session, whether a call of the failed form showed one of the `signs` there."""
    # What all the failures share belongs to their form too, such as the first word of an unknown program.
    shared = set.intersection(*(set(failure.row.traits.split()) for failure in failures))
    prepared_by = {change.after for change in changes if change.after}
    for session in sessions:
        unprepared = takewhile(lambda row: row.detail not in prepared_by, session) if prepared_by else session
        mentions = [row for row in unprepared if form.subject in row.needs]
        yield any(form.seen_in(row) in signs and shared.issubset(row.traits.split()) for row in mentions)


def _sequel(failed: Row, later: Sequence[Row]) -> tuple[list[Repair], Row | None]:
    """The repairs of a failed call, and the first later call that did its job."""
    for row in later:
        if repairs := [repair for repair in row.repairs if repair.of == failed.id]:
            return repairs, row
        # The first release stored only the name that worked.
        if failed.blames and row.replaces == failed.blames and not row.repairs:
            return [Repair(how="instead", new=row.name)], row
    # A command's key names its job. That of another tool needs the subject too.
    alike = (
        row
        for row in later
        if row.key == failed.key and (row.tool == "exec" or row.subject == failed.subject)
    )
    return [], next((row for row in alike if row.cls in SUCCESSES), None)
