"""The world model, as the lifecycle sees it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from navin.errors import Refusal
from navin.findings.call_log import trusted_rows
from navin.findings.dismissals import Dismissals
from navin.findings.judge import Judge
from navin.findings.survey import Survey
from navin.findings.thresholds import Params, Thresholds
from navin.generated.calls.classes import USELESS
from navin.generated.lifecycle.records import Checkpoint, State
from navin.generated.world import ab as ab_rule
from navin.generated.world import (
    activation,
    budget,
    cut,
    due,
    exam,
    succession,
)
from navin.generated.world.flags import FILE, Flags
from navin.generated.world.head import FEATURE_VERSION
from navin.generated.world.limits import LIVE_WINDOW
from navin.generated.world.records import AbScores, ExamScores, Row, VersusScores
from navin.learners.mixing import likeliest
from navin.learners.world import ab, beliefs_file, head, metrics, outlook
from navin.learners.world.head import Head
from navin.learners.world.listeners import Listener
from navin.learners.world.standing import Standing
from navin.learners.world.trial import Trial
from navin.lifecycle import exams
from navin.lifecycle.learner import Judged, Learner
from navin.lifecycle.scores import Shapes
from navin.spec_support.evidence import Decision
from navin.storage import consent
from navin.storage.ledger import Ledger


class World(Learner[Row, Head, Flags, Params]):
    """The learner that predicts how a tool call will end, from the project's call log."""

    name, title = "world", "world model"
    switch, speaking_flag = "advise", "skip_hint"
    row_type = Row
    flag_file = FILE
    feature_version = FEATURE_VERSION
    live_window = LIVE_WINDOW
    gives, learns_from = "advice", "sessions"
    first_step, renewing_step = "import", "approve"
    default_params = Params()
    score_shapes = Shapes(ExamScores, VersusScores, AbScores)

    @property
    def min_exam_rows(self) -> int:
        return self.params.exam.min_rows

    def is_heldout(self, row: Row) -> bool:
        return row.heldout

    def marks(self, row: Row) -> list[str]:
        return [row.id]

    def position(self) -> str:
        return next((row.id for row in self.store.rows.tail(1)), "")

    def thresholds(self, flags: Flags) -> object:
        return self.params.exam, self.params.ab, self.params.belief, flags.confidence_threshold

    def judge(self, flags: Flags) -> Judge:
        return Thresholds(flags, self.params).judge

    def standing(self) -> Standing:
        return Standing(self.store, self.project, self.params.standing)

    def trial(self) -> Trial:
        return Trial(self.store, self.project)

    def fit(self, rows: Sequence[Row], check_budget: Callable[[], None]) -> bytes:
        return head.fit(rows, check_budget)

    def load(self, content: bytes) -> Head:
        return Head(content)

    def examine(self, trained: Head, rows: Sequence[Row], flags: Flags) -> Judged:
        warnings = trained.warnings(self.judge(flags))
        own = metrics.measure((head.predict(trained.mixer, warnings, row), row.cls) for row in rows)
        baselines = {
            name: metrics.measure((p, row.cls) for row in rows)
            for name, p in metrics.baselines(trained.mixer.seen).items()
        }
        stronger = min(baselines, key=lambda name: baselines[name]["log_loss"])
        scores = {"rows": len(rows), "head": own, "baseline": stronger, "baselines": baselines}
        return Judged(self._against(len(rows), own, baselines[stronger]), scores)

    def confidences(self, trained: Head, rows: Sequence[Row], flags: Flags) -> Iterator[tuple[float, bool]]:
        warnings = trained.warnings(self.judge(flags))
        for row in rows:
            p = head.predict(trained.mixer, warnings, row)
            yield max(p.values()), likeliest(p) == row.cls

    def compare(self, new: Judged, serving: Judged, earlier_losses: Sequence[float]) -> Judged:
        other = serving.scores["head"]
        rivals = {"serving": other, "best_log_loss": min([other["log_loss"], *earlier_losses])}
        return Judged(self._succession(new.scores, rivals), rivals)

    def _succession(self, scores: dict[str, Any], rivals: dict[str, Any]) -> Decision[str]:
        own, other = scores["head"], rivals["serving"]
        against = self._against(scores["rows"], own, other)
        return succession.judge(
            loss=own["log_loss"],
            best_loss=rivals.get("best_log_loss") or other["log_loss"],
            exam=against.verdict,
            exam_why="; ".join(against.reasons),
            params=self.params.succession,
        )

    def _against(self, rows: int, own: dict[str, float], other: dict[str, float]) -> Decision[str]:
        return exam.judge(
            rows=rows,
            loss=own["log_loss"],
            base_loss=other["log_loss"],
            wrong=int(own["wrong"]),
            base_wrong=int(other["wrong"]),
            params=self.params.exam,
        )

    def rejudge(self, part: str, scores: dict[str, Any], serving: dict[str, Any] | None = None) -> Judged:
        if part == "ab":
            counts = {name: scores[name] for name in ("useless", "warnings", "spared", "sessions")}
            return Judged(ab_rule.judge(**counts, params=self.params.ab), scores)
        if serving:
            return Judged(self._succession(scores, serving), scores)
        rival = scores["baselines"][scores["baseline"]]
        return Judged(self._against(scores["rows"], scores["head"], rival), scores)

    def ab(self, trained: Head, rows: Sequence[Row], flags: Flags) -> Judged:
        return ab.replay(trained.tallies, rows, self.judge(flags), self.params.ab)

    def judge_freshness(self, flags: Flags, state: State, frozen: Sequence[Row]) -> Decision[str]:
        return outlook.look(self, flags, state, frozen, self.judge(flags), self.standing())

    def has_something_to_say(self, checkpoint: Checkpoint, flags: Flags) -> bool:
        warnings = exams.head_of(self, checkpoint).warnings(self.judge(flags))
        return bool(Listener().news_among(self.standing().among(warnings.values()), self.project))

    def last_evidence(self) -> str:
        """Only a useless call can turn the A/B test into a gain."""
        latest = (row for cls in USELESS for row in self.store.rows.tail(1, f'"cls":"{cls}"'))
        return " ".join(sorted(row.id for row in latest))

    def judge_due(self, flags: Flags, attempts: Collection[str]) -> Decision[str]:
        """Reads only the end of the call log, back to the last attempt."""
        latest = self.store.rows.tail(max(flags.min_rows, flags.train_every))
        new_rows = next((age for age, row in enumerate(reversed(latest)) if row.id in attempts), len(latest))
        return due.judge(
            rows=len(latest), new_rows=new_rows, min_rows=flags.min_rows, train_every=flags.train_every
        )

    def judge_budget(self, seconds: float, growth_mb: float, rows: int) -> Decision[str]:
        return budget.judge(seconds=seconds, growth_mb=growth_mb, rows=rows, params=self.params.budget)

    def judge_activation(
        self, exam: Judged, versus: Judged | None, was_cut: bool, overtaken: bool, forced: bool, pauses: bool
    ) -> Decision[str]:
        serving = versus.verdict if versus else "none"
        return activation.judge(
            baseline=exam.verdict, serving=serving, was_cut=was_cut, overtaken=overtaken, pauses=pauses
        )

    def judge_cut(self, outcomes: int, right: int, odds: float) -> Decision[str]:
        return cut.judge(outcomes=outcomes, right=right, odds=odds, params=self.params.cut)

    def after_checkpoint(self, flags: Flags) -> None:
        if flags.beliefs:
            try:
                self.render_beliefs(self.survey(flags))
            except Refusal as refusal:
                self.store.note("beliefs_failed", "auto", str(refusal))

    def dismissals(self) -> Dismissals:
        return Dismissals(Ledger(self.project))

    def render_beliefs(self, survey: Survey) -> Path:
        kept = self.dismissals().kept(survey.recurring)
        dismissed = [found for found in survey.recurring if found not in kept]
        ended = [found for found in survey.findings if found.is_mended]
        self.store.prepare()
        return beliefs_file.render(self.store, kept, [*ended, *dismissed])

    def survey(self, flags: Flags) -> Survey:
        """What keeps failing in the whole call log. Listing it needs no checkpoint and no gate."""
        done = Ledger(self.project).read()
        return Survey(trusted_rows(self.store), self.judge(flags), self.project, done=done)

    def has_consent(self) -> bool:
        """Whether this person switched it on here. An older navin noted that only in its journal."""
        if (answer := consent.recorded(self.project)) is not None:
            return answer
        switched = [event.event for event in self.store.events if event.event in ("on", "off")]
        return switched[-1:] == ["on"] and not self.store.tracked_by_git()
