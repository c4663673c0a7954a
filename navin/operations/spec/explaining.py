"""What one rule makes of this project, clause by clause."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, TypeGuard

from navin.errors import Refusal
from navin.generated.results.tuning import ExplainedCase, ExplainedClause, ExplainedDecision, Explanation
from navin.lifecycle import gate, kill_switch, training
from navin.lifecycle.learner import AnyLearner
from navin.operations.agi.what_if import evaluate_now, pairs, under
from navin.operations.spec.specs import described, find_rule, learners_of
from navin.runtime.project import Project
from navin.spec_support.evidence import Clause, Decision, Operand, tracing
from navin.spec_support.hints import unknown
from navin.spec_support.numbers import typed
from navin.spec_support.rules import Rule, shown

_DECISIONS_SHOWN = 5


def explain(project: Project, rule: str, settings: Sequence[str] | None = None) -> Explanation:
    given = {name.rpartition(".")[2]: text for name, text in pairs(settings)}
    owner, found = find_rule(rule, given)
    for name in given.keys() - {*found.parameters, *found.inputs}:
        raise Refusal("usage", unknown("name", name, [*found.parameters, *found.inputs]))
    short = found.name.partition(".")[2]
    learner = under(
        learners_of(project)[owner],
        [(short, name, text) for name, text in given.items() if name in found.parameters],
    )
    inputs = {name: _input(found, name, text) for name, text in given.items() if name in found.inputs}
    params = {"params": getattr(learner.params, short)} if found.parameters else {}
    met = _inputs_met(learner, found)
    if not met and inputs.keys() == found.inputs.keys():
        met = [("", {})]
    decisions = [
        explained(found, label, found.judge(**values | inputs, **params))
        for label, values in met[:_DECISIONS_SHOWN]
    ]
    return {
        "ok": True,
        **described(found, learner),
        "learner": owner,
        "set": given,
        "inputs": list(found.inputs),
        "verdict": decisions[0]["verdict"] if decisions else None,
        "decisions": decisions,
        "more": max(len(met) - _DECISIONS_SHOWN, 0),
    }


def _input(rule: Rule, name: str, text: str) -> object:
    """The value of an input that a person typed."""
    unit = rule.inputs[name]
    if unit == "text":
        return text
    if unit == "bool":
        return _one_of({"true": True, "false": False}, text)
    if isinstance(unit, tuple):
        return _one_of({word: word for word in unit}, text)
    number = typed(text)
    if number is None or number < 0 or (unit == "count" and number.denominator != 1):
        kind = "whole number" if unit == "count" else "number"
        raise Refusal("usage", f"`{name}` is a {kind} from 0 up, not `{text[:20]}`")
    return int(number) if unit == "count" else number


def _one_of(values: dict[str, object], text: str) -> object:
    word = text.strip().lower()
    if word not in values:
        raise Refusal("usage", unknown("value", text, values))
    return values[word]


def _inputs_met(learner: AnyLearner, rule: Rule) -> list[tuple[str, dict[str, Any]]]:
    """The distinct inputs that a rule gets when navin looks at the project as it stands, each with a label."""
    learner.suspension()  # the radar's own decisions are not this learner's
    with tracing() as taken:
        assessment = gate.assess(learner)
        evaluation = evaluate_now(learner)
        kill_switch.Watch(learner, kill_switch.outcomes(learner, assessment.state.window)).decision()
        learner.judge_budget(0, 0, len(learner.store.rows))
        training.why_not_due(learner, assessment)
        if rule.name.endswith("freshness"):
            gate.staleness(learner, assessment)
    met = [decision.inputs for decision in taken if decision.rule == rule.name]
    if evaluation and rule.name.endswith("suite"):
        return list(zip(evaluation.exam.scores["suites"], met, strict=True))
    met = met[-1:] if rule.name.endswith(("gate", "freshness")) else met
    return [("", inputs) for inputs in {repr(inputs): inputs for inputs in met}.values()]


def explained(rule: Rule, label: str, decision: Decision[str]) -> ExplainedDecision:
    cases: list[ExplainedCase] = [
        {
            "verdict": case.verdict,
            "when": when or "otherwise",
            "decides": number == decision.deciding,
            "clauses": [_clause(rule, clause, when) for clause in case.when.clauses],
        }
        for number, (case, (_, when)) in enumerate(zip(decision.cases, rule.cases, strict=True))
    ]
    return {"about": label, "verdict": decision.verdict, "reasons": decision.reasons, "cases": cases}


def sides_of(rule: Rule, clause: Clause) -> tuple[str, str]:
    """A clause's value and its threshold, each in its unit."""
    unit = _unit(rule, clause)
    return _side(clause.value, unit), _side(clause.threshold, unit)


def joiner_of(clause: Clause, condition: str) -> str:
    """The `and` or `or` that stands before a clause, if any."""
    word = re.search(rf"\b(and|or) \(*{re.escape(clause.text)}", condition)
    return word[1] if word else ""


def _clause(rule: Rule, clause: Clause, condition: str) -> ExplainedClause:
    value, threshold = clause.value, clause.threshold
    distance, gap = None, ""
    if _is_number(value) and _is_number(threshold):
        distance = float(value - threshold)
        gap = shown(value - threshold, _unit(rule, clause)).replace("%", " points")
        if value > threshold:
            gap = f"+{gap}"
    return {
        "clause": clause.text,
        "joined": f"{joiner_of(clause, condition)} {clause.text}".lstrip(),
        "held": clause.held,
        "value": _plain(value),
        "threshold": _plain(threshold),
        "distance": distance,
        "shown": [*sides_of(rule, clause), gap],
    }


def _unit(rule: Rule, clause: Clause) -> str:
    """The unit of the input or ratio with which a clause begins."""
    name = re.split(r"\W", clause.text)[0]
    return "ratio" if name in rule.ratios else str(rule.inputs.get(name))


def _is_number(side: Operand) -> TypeGuard[int | Fraction]:
    return isinstance(side, int | Fraction) and not isinstance(side, bool)


def _side(side: Operand, unit: str) -> str:
    if _is_number(side):
        return shown(side, unit)
    return "undefined" if side is None else str(side).lower()


def _plain(side: Operand) -> float | bool | str | None:
    if side is None or isinstance(side, bool | str):
        return side
    return float(side)
