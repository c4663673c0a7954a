"""Freezing, training and switching advice on, as one act of a person who has seen the lines and the evidence."""

from navin.errors import Refusal
from navin.fixes.changes import Review
from navin.generated.lifecycle.records import Checkpoint, Result
from navin.generated.world.flags import Flags
from navin.learners.world import advice
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import exams, gate, renewal, staleness
from navin.lifecycle.gate import Assessment
from navin.lifecycle.learner import Judged
from navin.lifecycle.switches import tracked_files_warning
from navin.operations import Report
from navin.operations.agi import switches
from navin.operations.agi.status import afterwards
from navin.runtime.notices import REFUSED


def run(world: World, yes: bool = False, review: Review | None = None) -> Report:
    flags = world.require_working()
    if gate.assess(world).needs_exam:  # the next turn would do that anyway
        exams.retake(world, "exam", "ab")
    now = gate.assess(world)
    if now.faults:
        raise now.faults[0]
    if world.store.approval_is_tracked():
        raise Refusal("tracked_by_git", *tracked_files_warning(world))
    if now.checkpoint and now.exam and now.ab and now.is_open and not gate.staleness(world, now):
        plan, offer = None, _offer(world, flags, now.checkpoint, now.exam, now.ab)
    else:
        plan = _plan(world, now)
        offer = _offer(world, flags, plan.checkpoint, plan.evaluation.exam, plan.evaluation.ab)
    offer |= {"freezes": len(plan.rows) if plan else None, "reviewed": False}
    if plan is None and now.is_live:
        return afterwards(world, changed=False, **offer)
    if not yes and (unasked := ask(review, offer, "Give your agent this advice?")):
        return unasked
    if plan:
        renewal.commit(world, plan)
    return switches.set_flag(world, world.switch, "on") | offer | {"changed": True, "reviewed": not yes}


def ask(review: Review | None, offer: Report, question: str) -> Report | None:
    """None once the person has agreed. Without a terminal, it gives the refusal together with the offer."""
    if review is None:
        return (
            Refusal("confirmation_needed", "there is no terminal to ask at; pass --yes to go on").report()
            | offer
        )
    if review(offer | {"question": question, "answers": ["yes", "no"]})[0] != "yes":
        raise Refusal("confirmation_needed", "nothing was changed")
    return None


def _plan(world: World, now: Assessment[Flags]) -> renewal.Renewal:
    try:
        plan = renewal.plan(world, now.flags)
    except Refusal as refusal:
        if refusal.code != "too_few_rows":
            raise
        reasons = refusal.reasons
    else:
        if plan and gate.passes(plan.evaluation):
            return plan
        failed = plan and gate.decide(plan.evaluation.exam, plan.evaluation.ab)
        reasons = failed.reasons if failed else ["a new checkpoint would not be used"]
    staleness.look_and_keep(world)
    world.store.note(REFUSED, "human", "; ".join(reasons))
    raise Refusal("gate_closed", *reasons, "nothing was changed, and more sessions are needed")


def _offer(
    world: World, flags: Flags, checkpoint: Checkpoint, exam: Judged | Result, ab: Judged | Result
) -> Report:
    warnings = Serving(world, checkpoint, flags).current_warnings()
    later = {
        line: beliefs
        for spare in advice.without_room(warnings)
        for line, beliefs in advice.lines([spare]).items()
    }
    return {
        "lines": [
            {
                "text": line,
                "calls": sum(belief.calls for belief in beliefs),
                "sessions": max(belief.sessions for belief in beliefs),
                "at_prompt": line not in later,
            }
            for line, beliefs in (advice.lines(warnings) | later).items()
        ],
        "evidence": {"exam": exam.reasons, "ab": ab.reasons},
    }
