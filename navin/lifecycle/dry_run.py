"""The exam, the A/B and the gate that training on some rows would give. Nothing is written."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from navin.errors import Refusal
from navin.generated.results.learners import Rehearsal
from navin.lifecycle import frozen, gate
from navin.lifecycle.learner import AnyLearner, CommonFlags


class DryRun(NamedTuple):
    """The tests of a head that is not kept, and the rows behind it. With too few rows there is no head."""

    tests: Rehearsal
    head: Any = None
    training: Sequence[Any] = ()
    heldout: Sequence[Any] = ()


def run(learner: AnyLearner, rows: Sequence[Any], flags: CommonFlags) -> DryRun:
    if fault := learner.overrides.current.fault:
        raise fault
    try:
        training, heldout = frozen.divide(learner, rows, [], flags)
    except Refusal as refusal:
        return DryRun({"exam": None, "ab": None, "gate": {"open": False, "reasons": refusal.reasons}})
    head = learner.load(learner.fit(training, lambda: None))
    exam, ab = learner.examine(head, heldout, flags), learner.ab(head, heldout, flags)
    decision = gate.decide(exam, ab)
    tests: Rehearsal = {
        "exam": exam.report(),
        "ab": ab.report(),
        "gate": {"open": decision.verdict == "open", "reasons": decision.reasons},
    }
    return DryRun(tests, head, training, heldout)
