"""Runs a rule's conditions at its default parameters, to check more than their types."""

from fractions import Fraction
from types import SimpleNamespace
from typing import Any

from codegen.model import Rule, Value
from navin.spec_support import evidence, numbers
from navin.spec_support.yaml_nodes import Node


def check_constraints(rule: Rule, spec: Node) -> None:
    for number, constraint in enumerate(rule.constraints):
        if not eval(constraint.code, _names(rule)).held:
            raise spec["constraints"][number]["holds"].error(
                f"the defaults break `{constraint.text}`", constraint.why
            )


def check_reach(rule: Rule, spec: Node) -> None:
    reached = {_first_match(rule, example.inputs) for example in rule.examples}
    for number in sorted(set(range(len(rule.cases))) - reached):
        hint = "add an example for which it is the first that holds, or remove it"
        raise spec["rules"][number].error("no example reaches this rule", hint)


def _first_match(rule: Rule, inputs: dict[str, Value]) -> int:
    names = _names(rule) | inputs
    names |= {name: eval(code, names) for name, (_, code) in rule.ratios.items()}
    return next(number for number, case in enumerate(rule.cases) if eval(case.when_code, names).held)


def _names(rule: Rule) -> dict[str, Any]:
    """The code is the compiler's own translation of a checked expression."""
    params = SimpleNamespace(**{param.name: param.default for param in rule.params})
    helpers = {name: getattr(evidence, name) for name in ("compare", "fact", "OTHERWISE")}
    return helpers | {"params": params, "ratio": numbers.ratio, "Fraction": Fraction}
