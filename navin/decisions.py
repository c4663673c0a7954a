"""A rule's decision as a part of a result."""

from fractions import Fraction

from navin.generated.results.common import ClauseEvidence, Decided
from navin.spec_support.evidence import Decision, Operand


def report(decision: Decision[str]) -> Decided:
    return {"verdict": decision.verdict, "reasons": decision.reasons, "evidence": evidence(decision)}


def evidence(decision: Decision[str]) -> list[ClauseEvidence]:
    """Every clause, with the verdict that it speaks for."""
    return [
        {
            "for": case.verdict,
            "clause": clause.text,
            "value": _plain(clause.value),
            "threshold": _plain(clause.threshold),
            "held": clause.held,
        }
        for case in decision.cases
        for clause in case.when.clauses
    ]


def _plain(operand: Operand) -> float | str | None:
    return float(operand) if isinstance(operand, Fraction) else operand
