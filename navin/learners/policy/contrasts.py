"""The actions, sequences and answers that go with passing or failing. They are associations, and no causes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from navin.generated.policy import contrast as rule
from navin.generated.policy import statistics as spec
from navin.generated.policy.records import Row
from navin.generated.results.policy import Contrast, Contrasts, ExampleRun, RunPlace
from navin.learners.policy import permutations
from navin.learners.policy.permutations import Group, Standing


class Pattern(NamedTuple):
    """Something that a run may contain: an action, several in a row, or an action with its answer."""

    actions: tuple[str, ...]  # in a row
    answer: str = ""

    @property
    def kind(self) -> str:
        if self.answer:
            return "answer"
        return "sequence" if len(self.actions) > 1 else "action"

    @property
    def text(self) -> str:
        actions = " then ".join(f"`{action}`" for action in self.actions)
        return f"{actions} answering {self.answer}" if self.answer else actions


class Search:
    """Looks through eval runs for the patterns that go with an outcome.

    A set of runs is an integer with a bit for each.
    """

    def __init__(self, rows: Iterable[Row]) -> None:
        steps: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            steps[row.episode].append(row)
        self._runs = [steps[episode] for episode in sorted(steps)]
        self._failed = sum(1 << number for number, run in enumerate(self._runs) if not run[0].reward)
        self._within, self._across = self._groups()
        self._compared = _runs_in([*self._within, *self._across])
        self._patterns = self._worth_trying()

    def report(self, places: dict[str, RunPlace], params: rule.Params = rule.DEFAULTS) -> Contrasts:
        @cache
        def counts(as_strong: int) -> bool:
            return (
                rule.judge(as_strong=as_strong, shuffles=spec.PERMUTATIONS, params=params).verdict
                == "contrast"
            )

        groups = [*self._within, *self._across]
        standings = permutations.standings([*self._patterns], groups, spec.PERMUTATIONS, counts)
        found = [pair for pair in zip(standings, self._patterns, strict=False) if counts(pair[0].as_strong)]
        found = self._without_echoes(sorted(found, key=lambda pair: -abs(pair[0].score)))
        return {
            "contrasts": [self._described(standing, runs, places) for standing, runs in found],
            "compared": {
                "patterns": len(self._patterns),
                "cases_with_both": len(self._within),
                "runs_within_cases": _runs_in(self._within).bit_count(),
                "runs_across_cases": _runs_in(self._across).bit_count(),
            },
        }

    def _groups(self) -> tuple[list[Group], list[Group]]:
        """The groups within cases, and those across cases.

        A case with both outcomes is a group, and the other cases of a suite form one together. A case that always
        ends alike mostly shows how hard it is, so it is left out where enough others have both outcomes.
        """
        cases: dict[str, Group] = defaultdict(lambda: Group([], []))
        suites: dict[str, Group] = defaultdict(lambda: Group([], []))
        suite_of = {run[0].fingerprint: run[0].suite for run in self._runs}
        for number, run in enumerate(self._runs):
            cases[run[0].fingerprint].add(1 << number, has_passed=bool(run[0].reward))
        within = [case for case in cases.values() if case.has_both]
        has_enough = _runs_in(within).bit_count() >= spec.ENOUGH_WITHIN * len(self._runs)
        for name, case in cases.items():
            runs = _runs_in([case])
            if not case.has_both and not (has_enough and runs.bit_count() > 1):
                suites[suite_of[name]].add(runs, has_passed=bool(case.passed))
        return within, [suite for suite in suites.values() if suite.has_both]

    def _worth_trying(self) -> dict[int, Pattern]:
        """The patterns to test, by the runs that have each.

        Among patterns in the very same runs, the simplest is taken.
        """
        holders: dict[Pattern, int] = defaultdict(int)
        for number, run in enumerate(self._runs):
            bit = 1 << number
            if self._compared & bit:
                for pattern in set(_patterns_in(run)):
                    holders[pattern] |= bit
        distinct: dict[int, Pattern] = {}
        for pattern in sorted(holders, key=lambda one: (len(one.actions), bool(one.answer), one)):
            runs = holders[pattern]
            if min(runs.bit_count(), (self._compared & ~runs).bit_count()) >= spec.MIN_RUNS:
                distinct.setdefault(runs, pattern)
        frequent = sorted(distinct, key=int.bit_count, reverse=True)[: spec.MAX_PATTERNS]
        return {runs: distinct[runs] for runs in frequent}

    def _without_echoes(self, found: list[tuple[Standing, int]]) -> list[tuple[Standing, int]]:
        """A pattern that only narrows a stronger one adds nothing to it."""
        kept: list[tuple[Standing, int]] = []
        for standing, runs in found:
            actions = set(self._patterns[runs].actions)
            if not any(
                other.score * standing.score > 0
                and not runs & ~wider
                and actions.issuperset(self._patterns[wider].actions)
                for other, wider in kept
            ):
                kept.append((standing, runs))
        return kept

    def _described(self, standing: Standing, runs: int, places: dict[str, RunPlace]) -> Contrast:
        pattern, fails = self._patterns[runs], standing.score > 0
        failed, passed = self._compared & self._failed, self._compared & ~self._failed
        return {
            "kind": pattern.kind,
            "text": pattern.text,
            "actions": list(pattern.actions),
            "answer": pattern.answer or None,
            "goes_with": "failing" if fails else "passing",
            "failed": {"with": (failed & runs).bit_count(), "runs": failed.bit_count()},
            "passed": {"with": (passed & runs).bit_count(), "runs": passed.bit_count()},
            "p": (standing.as_strong + 1) / (spec.PERMUTATIONS + 1),
            "examples": [
                {"with": self._place(has, places), "without": self._place(lacks, places)}
                for has, lacks in islice(self._pairs(runs, fails), spec.MAX_EXAMPLES)
            ],
        }

    def _pairs(self, runs: int, fails: bool) -> Iterator[tuple[int, int]]:
        """A run with the pattern and its outcome, and a run with neither. Those of one case come first."""
        for failed, passed in (*self._within, *self._across):
            alike, unlike = (failed, passed) if fails else (passed, failed)
            having = filter(None, (unit & runs for unit in alike))
            pairs = zip(having, filter(None, (unit & ~runs for unit in unlike)), strict=False)
            yield from islice(pairs, 1 if self._within else None)

    def _place(self, runs: int, places: dict[str, RunPlace]) -> ExampleRun:
        first = self._runs[runs.bit_length() - 1][0]
        return {**places[first.episode], "passed": bool(first.reward)}


def _runs_in(groups: Iterable[Group]) -> int:
    return sum(sum(failed) + sum(passed) for failed, passed in groups)


def _patterns_in(run: Sequence[Row]) -> Iterator[Pattern]:
    actions = [row.action for row in run]
    for length in range(1, spec.LONGEST_SEQUENCE + 1):
        yield from (Pattern(tuple(actions[at : at + length])) for at in range(len(actions) - length + 1))
    yield from (Pattern((row.action,), row.obs) for row in run)
