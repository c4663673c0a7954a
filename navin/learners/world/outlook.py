"""What a new frozen set, with a checkpoint trained for it, would change."""

from collections.abc import Mapping, Sequence

from navin.findings.judge import Judge
from navin.findings.votes import VoteCounter
from navin.generated.lifecycle.records import State
from navin.generated.world import freshness
from navin.generated.world.flags import Flags
from navin.generated.world.limits import OUTLOOK_ROWS
from navin.generated.world.records import Row, Tally
from navin.learners.world import ab
from navin.learners.world.standing import Standing
from navin.lifecycle import checkpoints, exams, gate, renewal
from navin.lifecycle.learner import AnyLearner, Judged
from navin.spec_support.evidence import Decision


def look(
    world: AnyLearner, flags: Flags, state: State, frozen: Sequence[Row], judge: Judge, standing: Standing
) -> Decision[str]:
    """The votes alone give an A/B test, which spares most looks the training."""
    rows = world.store.rows.tail(OUTLOOK_ROWS)
    heldout, examined = [row for row in rows if row.heldout], {row.id for row in frozen}
    is_open = gate.decide(state.exam, state.ab).verdict == "open"
    known = exams.head_of(world, checkpoints.serving(world, state)).warnings(judge) if is_open else {}

    def judged(tallies: Mapping[str, Tally], next_exam: str, next_ab: Judged) -> Decision[str]:
        new = (belief for belief in judge.beliefs(tallies) if belief.warns and belief.subject not in known)
        return freshness.judge(
            waiting=sum(row.id not in examined for row in heldout),
            exam_now=state.exam.verdict if state.exam else "none",
            ab_now=state.ab.verdict if state.ab else "none",
            exam_next=next_exam,
            ab_next=next_ab.verdict,
            next_why="; ".join(next_ab.reasons),
            new_warnings=len(standing.among(new)),
            kept_down=state.kept_down,
            params=world.params.freshness,
        )

    tallies = VoteCounter(row for row in rows if not row.heldout).tallies
    estimate = ab.replay(tallies, heldout, judge, world.params.ab)
    if (decision := judged(tallies, "none", estimate)).verdict == "fresh":
        return decision
    if (planned := renewal.plan(world, flags)) is None:
        return judged(tallies, "flat", estimate)
    trained = exams.head_of(world, planned.checkpoint)
    return judged(trained.tallies, planned.evaluation.exam.verdict, planned.evaluation.ab)
