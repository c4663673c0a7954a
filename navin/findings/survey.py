"""Every mistake that recurs, with its cause, its evidence and its fix. Scans, listings and the panel all show these."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, takewhile
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from navin.findings.agreement import agreed
from navin.findings.beliefs import Belief, Judge, describe
from navin.findings.forms import DOUBT, WORKED, Form
from navin.findings.harm import respells
from navin.findings.mistakes import Mistake, is_machine_path
from navin.findings.votes import VoteCounter, sessions_of
from navin.findings.wording import instruction, is_fix, sentences, worked
from navin.generated.calls.classes import USELESS, CallClass
from navin.generated.calls.names import ADDRESS
from navin.generated.causes import CAUSES
from navin.generated.world import finding as rule
from navin.generated.world.likeness import SUCCESSES
from navin.generated.world.limits import MAX_NAMES, RECOVERY_CALLS
from navin.generated.world.records import Repair, Row
from navin.spec_support.causes import Cause
from navin.spec_support.numbers import exact
from navin.storage import git
from navin.storage.clock import days_between, seconds_between, timestamp


def _never(path: str) -> bool:
    return False


class Failure(NamedTuple):
    row: Row
    mistake: Mistake
    repairs: list[Repair]
    retry: Row | None  # the first call after it that worked


class Finding(NamedTuple):
    mistakes: list[Mistake]  # the commonest, which its sentences name
    failures: list[Failure]
    repairs: list[Repair]
    beliefs: list[Belief]
    verdict: rule.Verdict
    is_mended: bool = False  # there is proof of that, and not only a long silence
    is_ignored: Callable[[str], bool] = _never  # by git, in the project

    @property
    def id(self) -> str:
        return self.mistakes[0].id

    @property
    def sessions(self) -> int:
        return len({failure.row.session for failure in self.failures})

    @property
    def fix(self) -> list[Repair]:
        """Its repairs, if they are known to be harmless."""
        return self.repairs if is_fix(self.mistakes[0], self.repairs) else []

    @property
    def line(self) -> str:
        """What navin would write into the instructions, or nothing if it knows no such line."""
        return instruction(self.mistakes[0], self.repairs) or ""

    @property
    def last(self) -> str:
        return timestamp(self.failures[-1].row.ts) or ""

    @property
    def scope(self) -> str:
        first = self.mistakes[0]
        is_local = not first.cause.grouped and (first.is_outside or self.names_an_ignored_path)
        return "machine" if is_local else first.cause.scope

    @property
    def holds_in_every_project(self) -> bool:
        """A program at `./tool`, or a fix that enters a folder, means something else in each."""
        is_relative = bool(self._paths()) and not self.mistakes[0].cause.grouped
        enters_folder = any(repair.how == "folder" for repair in self.fix)
        return not (is_relative or enters_folder) and self.scope == "machine"

    @property
    def names_an_ignored_path(self) -> bool:
        """Every machine has other such files."""
        return any(map(self.is_ignored, self._paths()))

    def paths_new_to(self, checkout: Path) -> list[str]:
        """The paths that its repository never had. One may be a customer's, or tell of work that is not public."""
        first = self.mistakes[0]
        is_respelled = first.kind == "path" and any(respells(first, repair) for repair in self.fix)
        paths = [path for path in self._paths() if not (is_respelled and path == first.name)]
        return [path for path in paths if git.would_learn(checkout, path)]

    @property
    def names_a_machine_path(self) -> bool:
        return any(map(is_machine_path, self._names(self.mistakes)))

    @property
    def names_an_address(self) -> bool:
        """It may be a private one, so a person must see it before it goes into a file that git tracks."""
        mistakes = [mistake for mistake in self.mistakes if mistake.name]
        return any(mistake.kind == "host" for mistake in mistakes) or any(
            map(ADDRESS.search, self._names(mistakes))
        )

    def _names(self, mistakes: list[Mistake]) -> list[str]:
        learned = [name for repair in self.fix for name in (repair.old, repair.new) if name]
        return [*(mistake.name for mistake in mistakes), *learned]

    def _paths(self) -> list[str]:
        """Those in the project that its sentences name."""
        paths = [mistake.name for mistake in self.mistakes if mistake.kind == "path"]
        paths += [
            repair.new
            for repair in self.fix
            if repair.new and (repair.how == "folder" or (repair.how == "instead" and paths))
        ]
        words = (word for name in self._names(self.mistakes) for word in name.split())
        paths += [word for word in words if "/" in word and not word.startswith("@")]
        inside = (path.removeprefix("./") for path in paths if not is_machine_path(path))
        return [path for path in dict.fromkeys(inside) if path not in ("", ".")]

    def report(self) -> dict[str, Any]:
        cause, (text, fix) = self.mistakes[0].cause, sentences(self.mistakes, self.repairs)
        waits = [seconds_between(row.ts, retry.ts) for row, _, _, retry in self.failures if retry]
        return {
            "id": self.id,
            "cause": cause.id,
            "text": text,
            "worked": worked(self.mistakes[0], self.repairs),
            "fix": fix,
            "fix_from": "sessions" if self.fix else fix and "catalogue",
            "scope": self.scope,
            "cls": cause.cls,
            "calls": len(self.failures),
            "sessions": self.sessions,
            "first": timestamp(self.failures[0].row.ts) or "",
            "last": self.last,
            "seconds_until_it_worked": round(median(waits), 1) if waits else None,
            "current": self.verdict == "current",
            "warns": any(belief.warns for belief in self.beliefs),
        }

    def as_belief(self) -> dict[str, Any]:
        """The same finding, in the terms of `beliefs` and `backtest`."""
        report, surest = self.report(), max(self.beliefs, key=lambda belief: belief.confidence, default=None)
        verdict = surest.verdict if surest and surest.verdict != "lapsed" else "recurring"
        return describe(self.mistakes, self.repairs) | {
            **{name: report[name] for name in ("cls", "calls", "sessions", "scope")},
            "verdict": "lapsed" if self.verdict == "past" else verdict,
            "confidence": surest.confidence if surest else 0.0,
            "last_failed": report["last"],
        }


class Survey:
    """`findings` are most costly first. `recurring` has the current ones, then what always failed but is no finding."""

    def __init__(
        self,
        rows: Iterable[Row],
        judge: Judge,
        is_mended: Callable[[Mistake], bool],
        is_ignored: Callable[[str], bool] = _never,
    ) -> None:
        self._judge, self._is_mended, self._is_ignored = judge, is_mended, is_ignored
        self._sessions = sessions_of(rows)
        times = [[row.ts for row in session] for session in self._sessions]
        self._newest, self._starts = max(map(max, times), default=""), list(map(min, times))
        self.starts = {
            session[0].session: start for session, start in zip(self._sessions, self._starts, strict=True)
        }
        self._beliefs = judge.beliefs(VoteCounter(chain.from_iterable(self._sessions)).tallies)

        groups: dict[str, list[Failure]] = {}
        self.unnamed = 0  # useless calls that no finding can hold
        for failure in self._failures():
            if failure.mistake.is_named or failure.mistake.cause.grouped:
                groups.setdefault(failure.mistake.id, []).append(failure)
            else:
                self.unnamed += failure.row.cls in USELESS
        judged = [
            self._judged(sorted(failures, key=lambda failure: failure.row.ts)) for failures in groups.values()
        ]
        self.named = {found.id: found for found in judged}  # also those that are no finding
        judged.sort(
            key=lambda found: (found.verdict == "past", -len(found.failures), -found.sessions, found.id)
        )
        self.findings = [found for found in judged if found.verdict != "none"]
        held = [
            found for found in judged if found.verdict == "none" and any(map(self._is_held, found.beliefs))
        ]
        self.recurring = [found for found in self.findings if found.verdict == "current"] + held

    def failures_of(self, id_: str) -> list[Failure]:
        return self.named[id_].failures if id_ in self.named else []

    def first_found(self, id_: str) -> str | None:
        """The start of the session with which a mistake first was a finding."""
        failed = {failure.row.id: failure.row for failure in self.failures_of(id_)}
        marks, made = (
            {row.blames or row.trait for row in failed.values()} - {""},
            {row.session for row in failed.values()},
        )

        def matters(row: Row) -> bool:
            is_own = row.id in failed or any(repair.of in failed for repair in row.repairs)
            return (
                is_own
                or row.replaces in marks
                or any(mark in row.needs or mark in row.traits for mark in marks)
            )

        rows: list[Row] = []
        for session, start in zip(self._sessions, self._starts, strict=True):
            rows += filter(matters, session)
            if session[0].session in made:
                so_far = Survey(rows, self._judge, lambda mistake: False)
                if any(found.id == id_ for found in so_far.findings):
                    return start
        return None

    def _is_held(self, belief: Belief) -> bool:
        return belief.verdict == "held" and not self._is_mended(belief.mistake)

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
                if row.cls not in SUCCESSES:
                    cause = row.cause or causes.get((row.blames or "", row.cls))
                    mistake = Mistake.of(cause, row.cls, row.kind, row.name, row.part)
                    if mistake.cause.reported != "never":
                        yield Failure(row, mistake, *_sequel(row, session[at + 1 : at + 1 + RECOVERY_CALLS]))

    def _judged(self, failures: list[Failure]) -> Finding:
        cause = CAUSES[Counter(failure.mistake.cause.id for failure in failures).most_common(1)[0][0]]
        repairs = [] if cause.grouped else self._repairs(failures, Mistake(cause).is_certain)
        mistakes = _commonest(failures, cause)
        # A repair that leaves something out shows that only the calls with it are this mistake.
        drops = [repair for repair in repairs if repair.drops and repair.old != mistakes[0].name]
        if drops and not mistakes[0].blames_part:
            failures = [failure for failure in failures if str(drops[0].drops) in failure.row.traits]
            mistakes = [Mistake.of(cause.id, cause.cls, mistakes[0].kind, mistakes[0].name, drops[0].old)]
        beliefs = [belief for belief in self._beliefs if belief.mistake.id == mistakes[0].id]
        last = failures[-1].row
        verdict = partial(
            rule.judge,
            reported=cause.reported,
            sessions=len({failure.row.session for failure in failures}),
            repaired=bool(repairs),
            useless=cause.cls in USELESS,
            confidence=exact(max((belief.confidence for belief in beliefs), default=0)),
            idle_days=days_between(last.ts, self._newest),
            idle_sessions=len(self._starts) - bisect(self._starts, last.ts),
            params=self._judge.finding_params,
        )
        # Most failures are no finding, and are not worth a search of the later sessions.
        is_open = verdict(mended=False).verdict != "none" and not cause.grouped
        mended = is_open and (self._is_mended(mistakes[0]) or self._has_worked_since(failures, repairs))
        return Finding(
            mistakes, failures, repairs, beliefs, verdict(mended=mended).verdict, mended, self._is_ignored
        )

    def _has_worked_since(self, failures: list[Failure], repairs: list[Repair]) -> bool:
        """In a later session, since a mistake that each session makes and then mends still occurs."""
        form = _form(
            failures,
            [repair for failure in failures for repair in failure.repairs if not repair.drops] + repairs,
        )
        later = self._needing(form.subject, bisect(self._starts, failures[-1].row.ts))
        return any(_sessions_that_saw([WORKED], form, failures, repairs, later))

    def _needing(self, subject: str, first: int = 0) -> Iterator[list[Row]]:
        """The sessions that have a call with a blamed subject."""
        return (self._sessions[at] for at in self._places.get(subject, ()) if at >= first)

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {
            row.blames: [] for session in self._sessions for row in session if row.blames
        }
        for at, session in enumerate(self._sessions):
            for subject in places.keys() & {subject for row in session for subject in row.needs}:
                places[subject].append(at)
        return places

    def _repairs(self, failures: list[Failure], missing: bool) -> list[Repair]:
        by_session: dict[str, list[Repair]] = {}
        for failure in failures:
            by_session.setdefault(failure.row.session, []).extend(failure.repairs)
        return agreed(
            list(by_session.values()), partial(self._without, failures), missing, self._judge.repair_params
        )

    def _without(self, failures: list[Failure], changes: list[Repair]) -> tuple[int, int]:
        """The sessions in which the call failed, and those in which it worked, without some changes."""
        form = _form([failure for failure in failures if failure.repairs], changes)
        failed = [failure for failure in failures if form.covers(failure.row)]
        passed = _sessions_that_saw(
            [WORKED, DOUBT], form, failed or failures, changes, self._needing(form.subject)
        )
        return len({failure.row.session for failure in failed}), sum(passed)


def _commonest(failures: list[Failure], cause: Cause[CallClass]) -> list[Mistake]:
    """Those that most sessions made, for a finding's sentences to name."""
    named = dict.fromkeys(
        (failure.row.session, failure.mistake._replace(cause=cause))
        for failure in failures
        if failure.mistake.name and not (cause.grouped and failure.mistake.is_outside)
    )
    common = Counter(mistake for _, mistake in named).most_common(MAX_NAMES if cause.grouped else 1)
    return [mistake for mistake, _ in common] or [Mistake(cause)]


def _form(failures: list[Failure], changes: list[Repair]) -> Form:
    """That of the failed calls, which some changes leave behind."""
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
    # What all the failures share belongs to their form too, such as the first word of an unknown program.
    shared = set.intersection(*(set(failure.row.traits.split()) for failure in failures))
    prepared_by = {change.after for change in changes if change.after}
    for session in sessions:
        unprepared = takewhile(lambda row: row.detail not in prepared_by, session) if prepared_by else session
        mentions = [row for row in unprepared if form.subject in row.needs]
        yield any(form.seen_in(row) in signs and shared.issubset(row.traits.split()) for row in mentions)


def _sequel(failed: Row, later: Sequence[Row]) -> tuple[list[Repair], Row | None]:
    """Its repairs, and the first call that did its job."""
    for row in later:
        if repairs := [repair for repair in row.repairs if repair.of == failed.id]:
            return repairs, row
        if (
            failed.blames and row.replaces == failed.blames and not row.repairs
        ):  # as the first release wrote it
            return [Repair(how="instead", new=row.name)], row
    # A command's key names its job. That of another tool needs the subject too.
    alike = (
        row
        for row in later
        if row.key == failed.key and (row.tool == "exec" or row.subject == failed.subject)
    )
    return [], next((row for row in alike if row.cls in SUCCESSES), None)
