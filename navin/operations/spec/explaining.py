"""What one rule makes of this project, clause by clause."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from navin.errors import Refusal
from navin.lifecycle import gate, kill_switch, training
from navin.lifecycle.learner import AnyLearner
from navin.operations import Report
from navin.operations.agi.what_if import evaluate_now, pairs, under
from navin.operations.spec.specs import described, find_rule, learners_of
from navin.runtime.project import Project
from navin.spec_support.evidence import Clause, Decision, tracing
from navin.spec_support.hints import unknown
from navin.spec_support.numbers import typed
from navin.spec_support.rules import Rule, shown

_DECISIONS_SHOWN = 5


def explain(project: Project, rule: str, settings: Sequence[str] | None = None) -> Report:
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
    unit, word, number = rule.inputs[name], text.strip().lower(), typed(text)
    listed = {one: one for one in unit if isinstance(unit, tuple)}
    words = {"true": True, "false": False} if unit == "bool" else listed
    if unit == "text":
        return text
    if words and word not in words:
        raise Refusal("usage", unknown("value", text, words))
    if not words and (number is None or number < 0 or (unit == "count" and number.denominator != 1)):
        raise Refusal(
            "usage",
            f"`{name}` is a {'whole number' if unit == 'count' else 'number'} from 0 up, not `{text[:20]}`",
        )
    return words[word] if words else int(number or 0) if unit == "count" else number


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


def explained(rule: Rule, label: str, decision: Decision[str]) -> Report:
    units = rule.inputs | dict.fromkeys(rule.ratios, "ratio")

    def clause(found: Clause, condition: str) -> Report:
        unit, sides = str(units.get(re.split(r"\W", found.text)[0])), (found.value, found.threshold)
        value, threshold = (
            side if isinstance(side, int | Fraction) and not isinstance(side, bool) else None
            for side in sides
        )
        distance = None if value is None or threshold is None else value - threshold
        words = [
            shown(n, unit) if n is not None else "undefined" if s is None else str(s).lower()
            for n, s in zip((value, threshold), sides, strict=True)
        ]
        gap = "" if distance is None else "+" * (distance > 0) + shown(distance, unit).replace("%", " points")
        return {
            "clause": found.text,
            "joined": _joined(found.text, condition),
            "held": found.held,
            "value": found.value if value is None else float(value),
            "threshold": found.threshold if threshold is None else float(threshold),
            "distance": None if distance is None else float(distance),
            "shown": [*words, gap],
        }

    cases = [
        {
            "verdict": case.verdict,
            "when": when or "otherwise",
            "decides": number == decision.deciding,
            "clauses": [clause(found, when) for found in case.when.clauses],
        }
        for number, (case, (_, when)) in enumerate(zip(decision.cases, rule.cases, strict=True))
    ]
    return {"about": label, "verdict": decision.verdict, "reasons": decision.reasons, "cases": cases}


def _joined(clause: str, condition: str) -> str:
    """With the `and` or `or` that stands before it."""
    word = re.search(rf"\b(and|or) \(*{re.escape(clause)}", condition)
    return f"{word[1]} {clause}" if word else clause
