"""Groups the failed steps of a history by their mistake, and ranks those that are findings."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

from navin.findings import wording
from navin.findings.beliefs import Belief
from navin.findings.checkout import Checkout
from navin.findings.claims import Calls
from navin.findings.failures import Failure, failures_in, session_count
from navin.findings.finding import Finding
from navin.findings.ids import by_any_id
from navin.findings.judge import Judge
from navin.findings.mistakes import message_id
from navin.findings.noise import noise_among
from navin.findings.stopping import Since, Timeline
from navin.findings.verdicts import Verdicts
from navin.findings.votes import VoteCounter, sessions_of
from navin.generated.calls.classes import USELESS
from navin.generated.findings import COST_HALF_LIFE, MIN_ALIAS_SESSIONS, MIN_VARIANTS, SPLIT_BY_NAME
from navin.generated.fixes.records import Fix
from navin.generated.world.records import Row
from navin.storage.clock import timestamp


class Survey:
    """The mistakes among some calls.

    The catalogue groups the failures that it can explain. All others are grouped by their message.
    """

    def __init__(
        self,
        rows: Iterable[Row],
        judge: Judge,
        project: Path | None = None,
        project_of: Mapping[str, str] | None = None,
        done: Sequence[Fix] = (),
    ) -> None:
        """With a `project`, it looks whether what was missing is there now.

        `project_of` has the project of each session, if they are of several. What was `done` about a mistake
        stays with it, although its id may have changed.
        """
        self._judge = judge
        self._sessions = sessions_of(rows)
        self._project_of = project_of or {}
        self._timelines: dict[str, Timeline] = {}

        self.starts: dict[str, str] = {}
        """When each session began, the earliest first."""
        for session in self._sessions:
            self._add_to_timeline(session)

        failures = sorted(failures_in(self._sessions), key=lambda failure: failure.row.ts)
        beliefs = judge.beliefs(VoteCounter(chain.from_iterable(self._sessions)).tallies)
        calls = Calls(self._sessions, failures, judge.claim_params)
        self._verdicts = Verdicts(calls, beliefs, judge, self._since, project)
        judged = self._judged(failures)
        findings = sorted((found for found in judged if found.verdict != "none"), key=self._rank)
        if project and not project_of:
            checkout = Checkout(project)
            findings = [_with_what_was_meant(found, checkout) for found in findings]
        taken = {found.id for found in findings}

        known = {found.id for found in judged}
        orphans = [fix for fix in done if fix.id not in known]

        self.findings = [found._replace(aliases=_other_ids(found, orphans) - taken) for found in findings]
        """The most costly of late comes first, and those that have ended come last."""

        taken = taken.union(*(found.aliases for found in self.findings))
        others = sorted((found for found in judged if found.id not in taken), key=self._rank)
        always_failing = [
            found for found in others if not found.shape and any(map(self._is_held, found.beliefs))
        ]
        self.recurring = [found for found in self.findings if found.is_current] + always_failing
        """The current findings, and then the calls that always fail but are no finding."""

        self._others = others
        listed = {failure.id for found in self.findings for failure in found.failures}
        self.unnamed = sum(
            not _is_named(failure) and failure.row.cls in USELESS and failure.id not in listed
            for failure in failures
        )
        """The useless calls that no finding can hold."""

    @property
    def mistakes(self) -> list[Finding]:
        """Every mistake, also one that is no finding."""
        return [*self.findings, *self._others]

    @property
    def named(self) -> dict[str, Finding]:
        """Every mistake by each id that it has had."""
        return by_any_id(self.mistakes)

    def failures_of(self, id_: str) -> list[Failure]:
        return next((found.failures for found in self.mistakes if found.has_id(id_)), [])

    def first_found(self, id_: str) -> str | None:
        """The start of the session with which a mistake first was a finding."""
        failures = self.failures_of(id_)
        failed = {failure.id for failure in failures} | {failure.row.id for failure in failures}
        marks = {failure.row.blames or failure.row.trait for failure in failures} - {""}
        marks |= {
            command
            for failure in failures
            for command in failure.message.commands
            if failure.row.tool == "exec"
        }
        makers = {failure.row.session for failure in failures}

        def matters(row: Row) -> bool:
            is_own = not failed.isdisjoint(
                [row.id, *(own.of for own in row.repairs), *(own.of for own in row.retries)]
            )
            is_alike = any(mark in row.needs or mark in row.traits for mark in marks)
            return is_own or is_alike or row.replaces in marks

        rows: list[Row] = []
        for session in self._sessions:
            rows += filter(matters, session)
            name = session[0].session
            if name in makers and any(found.has_id(id_) for found in Survey(rows, self._judge).findings):
                return self.starts[name]
        return None

    def _judged(self, failures: list[Failure]) -> list[Finding]:
        judged = []
        explained: set[str] = set()
        for group in _grouped(filter(_is_named, failures), lambda failure: failure.mistake.id).values():
            own = [
                failure
                for failure in group
                if not (failure.mistake.cause.by_message and failure.message.shape)
            ]
            found = self._verdicts.of_cause(own) if _recurs(own) else None
            if found and found.verdict != "none":
                explained.update(failure.id for failure in own)
                judged.append(found)
            else:
                judged.append(self._verdicts.unjudged(group))
        noise = noise_among(failures, self._sessions)
        rest = [
            failure
            for failure in failures
            if failure.message.shape
            and failure.message.shape not in noise
            and failure.id not in explained
            and failure.mistake.cause.id not in SPLIT_BY_NAME
        ]
        joined = _joined_shapes(rest)
        by_message = _grouped(rest, lambda failure: joined.get(failure.message.shape, failure.message.shape))
        return judged + [
            self._verdicts.of_message(shape, group) for shape, group in by_message.items() if _recurs(group)
        ]

    def _add_to_timeline(self, session: list[Row]) -> None:
        name = session[0].session
        timeline = self._timelines.setdefault(self._project_of.get(name, ""), Timeline())
        times = [row.ts for row in session]
        timeline.add(name, min(times))
        timeline.add(name, max(times))
        self.starts[name] = min(times)

    def _timeline_of(self, failure: Failure) -> Timeline:
        """A mistake ages only by the sessions of the project that made it."""
        return self._timelines[self._project_of.get(failure.row.session, "")]

    def _since(self, failures: list[Failure]) -> Since:
        """What has happened since the last failure, in the project where that is least."""
        latest = {self._timeline_of(failure): failure.row.ts for failure in failures}
        return min(
            (Since(ts, timeline) for timeline, ts in latest.items()), key=lambda since: since.idle_sessions
        )

    def _rank(self, finding: Finding) -> tuple[bool, float, int, str]:
        calls = {failure.row.id: failure for failure in finding.failures}
        ages = (self._timeline_of(failure).sessions_since(failure.row.ts) for failure in calls.values())
        cost = sum(0.5 ** (age / COST_HALF_LIFE) for age in ages)
        return finding.verdict == "past", -cost, -finding.sessions, finding.id

    def _is_held(self, belief: Belief) -> bool:
        return belief.verdict == "held" and not self._verdicts.has_appeared(belief.mistake)


def _with_what_was_meant(finding: Finding, checkout: Checkout) -> Finding:
    """The project's files give a fix where sessions found none, or one that those files contradict."""
    first = finding.mistakes[0]
    is_good = finding.fix and not any(checkout.lacks(first, repair) for repair in finding.fix)
    if is_good or finding.shape or finding.narrowed_name or not (finding.is_current and finding.is_proven):
        return finding
    repair = checkout.repair_for(first)
    return finding._replace(from_checkout=repair) if repair and wording.is_fix(first, [repair]) else finding


def _recurs(failures: list[Failure]) -> bool:
    return session_count(failures) > 1


def _is_named(failure: Failure) -> bool:
    return failure.mistake.is_named or failure.mistake.cause.grouped


def _grouped(failures: Iterable[Failure], key: Callable[[Failure], str]) -> dict[str, list[Failure]]:
    groups: dict[str, list[Failure]] = {}
    for failure in failures:
        groups.setdefault(key(failure), []).append(failure)
    return groups


def _joined_shapes(failures: list[Failure]) -> dict[str, str]:
    """Where many shapes differ in one word alone, that word is a name. Gives their common stem for each."""
    shapes: dict[str, set[str]] = {}
    for failure in failures:
        for stem in failure.message.stems:
            shapes.setdefault(stem, set()).add(failure.message.shape)
    stems = sorted(shapes, key=lambda stem: (len(shapes[stem]), stem))
    return {shape: stem for stem in stems if len(shapes[stem]) >= MIN_VARIANTS for shape in shapes[stem]}


def _other_ids(finding: Finding, orphans: Sequence[Fix]) -> frozenset[str]:
    """The ids that its failures had or would have in another release, or with other evidence."""
    seen: set[tuple[str, str]] = set()
    for failure in finding.failures:
        ids = failure.mistake.former_ids(failure.message.commands.values())
        if _is_named(failure):
            ids.add(failure.mistake.id)
        if failure.message.shape and failure.mistake.cause.id not in SPLIT_BY_NAME:
            ids.add(message_id(failure.message.shape))
        seen.update((id_, failure.row.session) for id_ in ids)
    sessions = Counter(id_ for id_, _ in seen)
    ids = {id_ for id_, count in sessions.items() if count >= MIN_ALIAS_SESSIONS}
    # The ledger notes when a mistake was last made, and so names one of its calls.
    times = {timestamp(failure.row.ts) for failure in finding.failures if orphans and not failure.number}
    return frozenset(ids | {fix.id for fix in orphans if fix.last in times})
