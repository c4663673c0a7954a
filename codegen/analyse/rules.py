"""Rules: inputs, parameters, cases in order, and the examples that become tests."""

import math
from fractions import Fraction
from types import SimpleNamespace

from codegen.analyse import reach
from codegen.analyse.settings import analyse_setting, check_name
from codegen.expressions import NUMERIC, Scope, Typed
from codegen.model import Case, Constraint, Edge, Example, Rule, Value
from navin.spec_support.hints import did_you_mean
from navin.spec_support.yaml_nodes import Node

# What the generated function and the examples already call by these names.
_RESERVED = frozenset(
    {"params", "compare", "fact", "ratio", "exact", "percent", "decimal", "counted", "vary"}
)


def analyse_rule(path: str, spec: Node) -> Rule:
    scope = Scope()
    declared: dict[str, Node] = {}

    def declare(name: str, node: Node, typed: Typed) -> None:
        check_name(node, _RESERVED)
        if name in declared:
            raise node.key.error(f"`{name}` is declared twice", "rename one of the two")
        declared[name], scope.names[name] = node, typed

    for name, node in spec["inputs"].items():
        unit = node.data()
        declare(name, node, Typed("word", name, tuple(unit)) if isinstance(unit, list) else Typed(unit, name))
    inputs = {name: typed.unit for name, typed in scope.names.items()}
    params = [analyse_setting(*entry) for entry in spec.section("params").items()]
    for param in params:
        typed = Typed(param.unit, f"params.{param.name}", constant=Fraction(param.default))
        declare(param.name, spec["params"][param.name], typed)
    ratios = {}
    for name, node in spec.section("ratios").items():
        ratios[name] = (node.text, scope.ratio(node))
        declare(name, node, Typed("ratio", name))

    cases = _cases(spec["rules"], scope)
    only_params = Scope({param.name: scope.names[param.name] for param in params})
    constraints = [
        Constraint(node["holds"].text, only_params.condition(node["holds"]), node["why"].text)
        for node in dict(spec.items()).get("constraints", ())
    ]
    for name, node in declared.items():
        is_param = name not in inputs and name not in ratios
        if name not in scope.tested | only_params.tested and (is_param or name not in scope.shown):
            what = "parameter" if is_param else "input" if name in inputs else "ratio"
            similar = did_you_mean(name, scope.tested)
            hint = similar if similar.startswith("did") else "use it in a condition, or remove it"
            raise node.key.error(f"unused {what} `{name}`", hint)

    values = _Values(scope, inputs, spec.section("typical"))
    verdicts = {case.verdict for case in cases}
    examples = [values.example(node, verdicts) for node in spec["examples"]]
    edges = [values.edge(name, node) for name, node in spec.section("edges").items()]
    words = {name: typed.words for name, typed in scope.names.items() if typed.words}
    rule = Rule(path, spec["doc"].text, inputs, ratios, params, cases, examples, edges, constraints, words)
    reach.check_constraints(rule, spec)
    reach.check_reach(rule, spec)
    return rule


def _cases(rules: Node, scope: Scope) -> list[Case]:
    *conditional, last = rules
    if "otherwise" not in last or "when" in last:
        hint = "did you mean to end with `{verdict: ..., otherwise: true, why: ...}`?"
        raise last.error("missing `otherwise`: the last rule must catch what is left", hint)
    for node in conditional:
        if "otherwise" in node:
            raise node["otherwise"].key.error("`otherwise` hides the rules after it", "move this rule last")
        if "when" not in node:
            raise node.error("this rule has no `when`")
    return [
        Case(
            verdict=node["verdict"].text,
            when=" ".join(node["when"].text.split()) if "when" in node else "",
            when_code=scope.condition(node["when"]) if "when" in node else "OTHERWISE",
            why=node["why"].text,
            why_code=scope.reason(node["why"]),
        )
        for node in rules
    ]


class _Values:
    """Reads the inputs of examples and edges; `typical` fills in those that they leave out."""

    def __init__(self, scope: Scope, inputs: dict[str, str], typical: dict[str, Node]) -> None:
        self.scope, self.inputs, self.typical = scope, inputs, typical

    def example(self, node: Node, verdicts: set[str]) -> Example:
        if node["is"].text not in verdicts:
            raise node["is"].unknown("verdict", node["is"].text, verdicts)
        return Example(self.read(node, "is"), node["is"].text)

    def edge(self, name: str, node: Node) -> Edge:
        numeric = [name for name, unit in self.inputs.items() if unit in NUMERIC]
        if node["vary"].text not in numeric:
            raise node["vary"].unknown("numeric input", node["vary"].text, numeric)
        return Edge(name, self.read(node, "vary"), node["vary"].text)

    def read(self, node: Node, other_key: str) -> dict[str, Value]:
        given = self.typical | {
            name: value for name, value in node.items() if name not in (other_key, "params")
        }
        for name, value in given.items():
            if name not in self.inputs:
                raise value.key.unknown("input", name, self.inputs)
        if missing := [name for name in self.inputs if name not in given]:
            raise node.error(f"no value for `{missing[0]}`", "give it here or under `typical`")
        values = {name: self.value(given[name], self.scope.names[name]) for name in self.inputs}
        return values | {"params": self.params(node["params"])} if "params" in node else values

    def params(self, changed: Node) -> SimpleNamespace:
        """For a rule that only another parameter than the default reaches."""
        known = {
            name: typed.constant for name, typed in self.scope.names.items() if typed.constant is not None
        }
        for name, node in changed.items():
            if name not in known:
                raise node.key.unknown("parameter", name, known)
            known[name] = self.scope.constant(node)
        is_count = {name: self.scope.names[name].unit == "count" for name in known}
        return SimpleNamespace(
            **{name: int(value) if is_count[name] else value for name, value in known.items()}
        )

    def value(self, node: Node, typed: Typed) -> Value:
        if typed.unit in NUMERIC:
            value = self.scope.constant(node)
            return math.ceil(value) if typed.unit == "count" else value
        if typed.unit == "word" and node.text not in typed.words:
            raise node.unknown("word", node.text, typed.words)
        if typed.unit == "bool" and not isinstance(node.data(), bool):
            raise node.error("type error: true or false is needed")
        return bool(node.data()) if typed.unit == "bool" else node.text
