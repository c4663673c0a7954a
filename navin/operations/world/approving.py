"""Freezing, training and switching advice on, as one act of a person who has seen the lines and the evidence."""

from typing import NamedTuple

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, Result
from navin.generated.results.advice import SwitchedWorld
from navin.generated.results.world import Advice, AdviceLine, AdviceOffer, ApprovedAdvice, SetFlag
from navin.generated.world.flags import Flags
from navin.learners.world import advice
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import exams, gate, renewal, staleness
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import Judged
from navin.lifecycle.renewal import Renewal
from navin.lifecycle.switches import tracked_files_warning
from navin.operations.agi import switches
from navin.operations.agi.status import afterwards
from navin.questions import Review, nobody_to_ask, require_yes
from navin.runtime.notices import REFUSED


class Approval(NamedTuple):
    """The advice that a person is asked to allow. With a `renewal`, it needs a new frozen set and checkpoint."""

    world: World
    advice: Advice
    renewal: Renewal | None
    is_given: bool  # the agent gets this very advice already

    def apply(self, reviewed: bool) -> ApprovedAdvice:
        if self.is_given:
            no_flag: SetFlag = {}
            return {**afterwards(self.world), **self.advice, **no_flag, "changed": False}
        if self.renewal:
            renewal.commit(self.world, self.renewal)
        switched = switches.set_flag(self.world, self.world.switch, "on")
        return {**switched, **self.advice, "changed": True, "reviewed": reviewed}


def run(
    world: World, yes: bool = False, review: Review[Advice] | None = None
) -> AdviceOffer | ApprovedAdvice:
    approval = plan(world)
    if yes or approval.is_given:
        return approval.apply(reviewed=False)
    if review is None:
        return {**nobody_to_ask().report(), **approval.advice}
    require_yes(review, approval.advice, "Give your agent this advice?")
    return approval.apply(reviewed=True)


def set_flag(world: World, flag: str, value: str) -> SwitchedWorld:
    """Nobody should switch advice on without seeing it."""
    switched = switches.set_flag(world, flag, value)
    now = gate.assess(world)
    is_on = switched["flag"] == world.switch and now.is_live
    lines = _lines(Serving(world, now.checkpoint, now.flags)) if is_on and now.checkpoint else None
    return {**switched, "lines": lines}


def plan(world: World) -> Approval:
    flags = world.require_working()
    if gate.assess(world).needs_exam:  # the next turn would do that anyway
        exams.retake(world, "exam", "ab")
    now = gate.assess(world)
    if now.faults:
        raise now.faults[0]
    if world.store.approval_is_tracked():
        raise Refusal("tracked_by_git", *tracked_files_warning(world))
    if now.checkpoint and now.exam and now.ab and now.is_open and not gate.staleness(world, now):
        return Approval(world, _advice(world, flags, now.checkpoint, now.exam, now.ab), None, now.is_live)
    renewed = _renewal(world, now)
    offered = _advice(world, flags, renewed.checkpoint, renewed.evaluation.exam, renewed.evaluation.ab)
    return Approval(world, {**offered, "freezes": len(renewed.rows)}, renewed, is_given=False)


def _renewal(world: World, now: Assessment[Flags]) -> Renewal:
    try:
        planned = renewal.plan(world, now.flags)
    except Refusal as refusal:
        if refusal.code != "too_few_rows":
            raise
        reasons = refusal.reasons
    else:
        if planned is None:
            reasons = ["a new checkpoint would not be used"]
        elif gate.passes(planned.evaluation):
            return planned
        else:
            reasons = gate.decide(planned.evaluation.exam, planned.evaluation.ab).reasons
    staleness.look_and_keep(world)
    world.store.note(REFUSED, "human", "; ".join(reasons))
    raise Refusal("gate_closed", *reasons, "nothing was changed, and more sessions are needed")


def _advice(
    world: World, flags: Flags, checkpoint: Checkpoint, exam: Judged | Result, ab: Judged | Result
) -> Advice:
    return {
        "lines": _lines(Serving(world, checkpoint, flags)),
        "evidence": {"exam": exam.reasons, "ab": ab.reasons},
        "freezes": None,
        "reviewed": False,
    }


def _lines(serving: Serving) -> list[AdviceLine]:
    warnings = serving.new_warnings()
    later = advice.later_lines(warnings)
    return [
        {
            "text": line,
            "calls": sum(belief.calls for belief in beliefs),
            "sessions": max(belief.sessions for belief in beliefs),
            "at_prompt": line not in later,
        }
        for line, beliefs in (advice.lines(warnings) | later).items()
    ]
