"""The exam, the A/B and the gate that training on some rows would give. Nothing is written."""

from collections.abc import Sequence
from typing import Any

from navin.errors import Refusal
from navin.lifecycle import frozen, gate
from navin.lifecycle.learner import AnyLearner, CommonFlags


def run(learner: AnyLearner, rows: Sequence[Any], flags: CommonFlags) -> dict[str, Any]:
    try:
        learner.require_rows(flags, len(rows))
        heldout = frozen.select(learner, rows)
    except Refusal as refusal:
        return {"exam": None, "ab": None, "gate": {"open": False, "reasons": refusal.reasons}}
    head = learner.load(learner.fit([row for row in rows if not row.heldout], lambda: None))
    exam, ab = learner.examine(head, heldout, flags), learner.ab(head, heldout, flags)
    decision = gate.decide(exam.decision, ab.decision)
    return {
        "exam": exam.decision.report() | {"scores": exam.scores},
        "ab": ab.decision.report() | {"scores": ab.scores},
        "gate": {"open": decision.verdict == "open", "reasons": decision.reasons},
    }
