"""The policy, as the lifecycle sees it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.records import State
from navin.generated.lifecycle.storage import MAX_FROZEN_ROWS
from navin.generated.policy import ab as ab_rule
from navin.generated.policy import (
    activation,
    avoid,
    budget,
    contrast,
    cut,
    due,
    exam,
    freshness,
    suggestion,
    suite,
    veto,
)
from navin.generated.policy.flags import FILE, Flags
from navin.generated.policy.head import FEATURE_VERSION
from navin.generated.policy.messages import BATTERY_ONLY
from navin.generated.policy.records import AbScores, ExamScores, Row, StoredAdapter, VersusScores
from navin.generated.policy.steer import LIVE_WINDOW
from navin.generated.results.learners import LearnerFacts, OwnCases
from navin.learners.policy import adapter, cases, scoring
from navin.learners.policy import rows as trajectories
from navin.learners.policy.adapter import Adapter
from navin.learners.policy.cases import Scripted
from navin.learners.policy.radar import Radar
from navin.learners.policy.replay import replay
from navin.learners.policy.suggestions import Suggester
from navin.learners.policy.turns import Turns
from navin.lifecycle.learner import Judged, Learner, suites_down
from navin.lifecycle.scores import Shapes
from navin.spec_support.evidence import Decision
from navin.spec_support.numbers import counted
from navin.storage.files import UNDECODABLE


class Params(NamedTuple):
    """The thresholds in force for each of the policy's rules."""

    exam: exam.Params = exam.DEFAULTS
    suite: suite.Params = suite.DEFAULTS
    ab: ab_rule.Params = ab_rule.DEFAULTS
    suggestion: suggestion.Params = suggestion.DEFAULTS
    avoid: avoid.Params = avoid.DEFAULTS
    budget: budget.Params = budget.DEFAULTS
    cut: cut.Params = cut.DEFAULTS
    due: due.Params = due.DEFAULTS
    veto: veto.Params = veto.DEFAULTS
    contrast: contrast.Params = contrast.DEFAULTS


class Policy(Learner[Row, Adapter, Flags, Params]):
    """The learner that predicts an agent's next action from eval runs and scripted cases."""

    name = title = "policy"
    switch = speaking_flag = "steer"
    row_type = Row
    flag_file = FILE
    feature_version = FEATURE_VERSION
    live_window = LIVE_WINDOW
    gives = "suggestions"
    learns_from = "eval runs or cases"
    first_step = "train"
    renewing_step = "freeze"
    default_params = Params()
    score_shapes = Shapes(ExamScores, VersusScores, AbScores)

    def __init__(self, project: Path, radar: Radar) -> None:
        super().__init__(project)
        self.radar = radar
        self.before_writing: Callable[[], None] = lambda: None
        self.turns = Turns(self.store.folder / "turns")
        self.cases_file = self.store.folder / "cases.jsonl"
        self.store.rows.admit = trajectories.admit
        self._replayed_fingerprint = ""  # of the cases that the last `gather` replayed
        self._unlogged_rows: list[Row] = []  # the rows of that replay that the step log lacks

    @property
    def min_exam_rows(self) -> int:
        return self.params.exam.min_steps

    def unmet_need(self) -> Refusal | None:
        return self.radar.suspension()

    def cases(self, flags: Flags) -> list[Scripted]:
        return cases.load(self.cases_file, flags.battery)

    def gather(self, flags: Flags) -> Iterator[Row]:
        """Imported runs, then a replay of today's cases. A case that was removed or changed teaches no more."""
        scripted = self.cases(flags)
        decision = self.judge_budget(0, 0, 0, len(scripted))
        if decision.verdict == "over":
            raise Refusal("over_budget", *decision.reasons)
        imported: set[str] = set()
        logged: dict[str, Row] = {}
        for row in filter(trajectories.is_eval, self.store.rows):
            if row.origin != "import":
                logged[row.id] = row
            elif row.id not in imported:
                imported.add(row.id)
                yield row
        self._replayed_fingerprint = cases.fingerprint(scripted)
        self._unlogged_rows = []
        for row in self._replay(scripted):
            earlier = logged.get(row.id)
            if earlier and replace(earlier, ts=row.ts, s3=row.s3) == row:
                yield earlier  # so that freezing the same cases again gives the same version
            else:
                self._unlogged_rows.append(row)
                yield row

    def _replay(self, scripted: list[Scripted]) -> Iterator[Row]:
        expect = self.radar.expectation()
        distinct = {(found.fingerprint, found.case.split): found for found in scripted}
        for (fingerprint, split), (case, origin, _) in distinct.items():
            episode = replay(case)
            steps = trajectories.steps_of(episode, episode.score or 0.0, origin, split, fingerprint, expect)
            yield from (row for row, _ in steps)

    def before_checkpoint(self, flags: Flags) -> None:
        self.before_writing()
        if cases.fingerprint(self.cases(flags)) != self._replayed_fingerprint:
            raise Refusal(
                "tampered",
                "the bundled cases or your own changed during the run, which counts as tampered; train again",
            )
        if flags.log:
            self.store.rows.append(self._unlogged_rows)

    def is_heldout(self, row: Row) -> bool:
        return row.split == "heldout"

    def is_examined(self, row: Row) -> bool:
        return row.reward == 1

    def marks(self, row: Row) -> list[str]:
        return [row.fingerprint, f"{row.suite}/{row.case}"]

    def position(self) -> str:
        return self.turns.position()

    def thresholds(self, flags: Flags) -> object:
        params = self.params
        return params.exam, params.suite, params.ab, params.suggestion, flags.confidence_threshold

    def fit(self, rows: Sequence[Row], check_budget: Callable[[], None]) -> bytes:
        return adapter.fit(rows, check_budget, self.params.avoid)

    def load(self, content: bytes) -> Adapter:
        return Adapter(content)

    def suggester(self, trained: Adapter, flags: Flags) -> Suggester:
        def is_sure(intent: str, confidence: float) -> bool:
            return self.judge_suggestion(trained, flags, intent, confidence).verdict == "suggest"

        return Suggester(
            trained.mixer, trained.stored.actions, trained.stored.avoid, is_sure, self.useless_actions()
        )

    def useless_actions(self) -> dict[str, str]:
        return self.radar.useless_actions(self.params.veto)

    def judge_suggestion(
        self, trained: Adapter, flags: Flags, intent: str, confidence: float
    ) -> Decision[str]:
        return suggestion.judge(
            confidence=confidence,
            episodes=trained.stored.episodes.get(intent, 0),
            threshold=flags.confidence_threshold,
            params=self.params.suggestion,
        )

    @property
    def examiner(self) -> scoring.Examiner:
        return scoring.Examiner(self.params.exam, self.params.suite)

    def examine(self, trained: Adapter, rows: Sequence[Row], flags: Flags) -> Judged:
        learned = set(trained.stored.fingerprints)
        if shared := sorted({row.case for row in rows if row.fingerprint in learned}):
            what = f"{counted(len(shared), 'case')} of the frozen set, such as {shared[0]}"
            raise Refusal("overlap", f"the checkpoint was trained on {what}, so this exam cannot judge it")
        steps = trajectories.passed(rows)
        return self.examiner.against_baseline(scoring.score(scoring.marks_of(trained, steps), steps))

    def confidences(
        self, trained: Adapter, rows: Sequence[Row], flags: Flags
    ) -> Iterator[tuple[float, bool]]:
        for situation, row in trajectories.situated(trajectories.passed(rows)):
            p = trained.predict(situation)
            action = trained.likeliest(p)
            yield p[action], action == row.action

    def compare(self, new: Judged, serving: Judged, earlier_losses: Sequence[float]) -> Judged:
        return self.examiner.against_serving(new.scores, serving.scores)

    def rejudge(self, part: str, scores: dict[str, Any], serving: dict[str, Any] | None = None) -> Judged:
        if part == "ab":
            counts = {name: scores[name] for name in ("steps", "suggestions", "right", "base_right")}
            return Judged(ab_rule.judge(**counts, params=self.params.ab), scores)
        if serving is None:
            return self.examiner.against_baseline(scores)
        suites = {name: {"head": suite["baseline"]} for name, suite in serving["suites"].items()}
        return self.examiner.against_serving(scores, {"head": serving["serving"], "suites": suites})

    def ab(self, trained: Adapter, rows: Sequence[Row], flags: Flags) -> Judged:
        return scoring.ab(self.suggester(trained, flags), trajectories.passed(rows), self.params.ab)

    def judge_freshness(self, flags: Flags, state: State, frozen: Sequence[Row]) -> Decision[str]:
        rewards = {row.id: row.reward for row in frozen}
        latest = reversed(self.store.rows.tail(MAX_FROZEN_ROWS, '"split":"heldout"'))
        imported = [row for row in latest if row.origin == "import"]
        heldout = {row.fingerprint for row in takewhile(lambda row: row.id not in rewards, imported)}
        with suppress(Refusal):  # `facts` reports it
            heldout |= {found.fingerprint for found in self.cases(flags) if found.case.split == "heldout"}
        bundled = {row.case for row in frozen if row.origin == "battery" and not flags.battery}
        return freshness.judge(
            missing=len(heldout - {row.fingerprint for row in frozen}),
            unwanted=len(bundled),
            corrected=len({row.episode for row in imported if rewards.get(row.id, row.reward) != row.reward}),
        )

    def judge_due(self, flags: Flags, attempts: Collection[str]) -> Decision[str]:
        turns, minutes = self.turns.since(attempts)
        return due.judge(turns=turns, minutes=minutes, train_every=flags.train_every, params=self.params.due)

    def judge_budget(self, seconds: float, growth_mb: float, rows: int, cases: int = 0) -> Decision[str]:
        return budget.judge(
            seconds=seconds, growth_mb=growth_mb, cases=cases, rows=rows, params=self.params.budget
        )

    def judge_activation(
        self, exam: Judged, versus: Judged | None, was_cut: bool, overtaken: bool, forced: bool, pauses: bool
    ) -> Decision[str]:
        down = suites_down(exam, versus)
        return activation.judge(
            baseline=exam.verdict,
            serving=versus.verdict if versus else "none",
            suites_down=len(down),
            suites=", ".join(down),
            forced=forced,
            was_cut=was_cut,
            overtaken=overtaken,
            pauses=pauses,
        )

    def judge_cut(self, outcomes: int, right: int, odds: float) -> Decision[str]:
        return cut.judge(outcomes=outcomes, right=right, odds=odds, params=self.params.cut)

    def facts(self, flags: Flags) -> LearnerFacts:
        radar = self.radar.judge()
        bundled = cases.battery()
        own: OwnCases = {"count": 0, "faults": []}
        try:
            own["count"] = sum(found.origin == "project" for found in self.cases(flags))
        except Refusal as refusal:
            own["faults"] = refusal.reasons
        return {
            "radar": {"up": radar.verdict == "up", "reasons": radar.reasons},
            "battery": {
                "used": flags.battery,
                "cases": len(bundled),
                "suites": Counter(found.case.suite for found in bundled),
                "fingerprint": cases.fingerprint(bundled),
            },
            "cases": own,
        }

    def caveats(self, head: bytes) -> list[str]:
        return [BATTERY_ONLY["warning"]] if self.knows_only_battery(head) else []

    def knows_only_battery(self, head: bytes) -> bool:
        with suppress(*UNDECODABLE):
            return msgspec.json.decode(head, type=StoredAdapter).origins == ["battery"]
        return False
