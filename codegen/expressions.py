"""Type-checks conditions, ratios and reasons, and translates them to Python."""

import json
import operator
import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from codegen.model import Number
from codegen.syntax import parse
from navin.spec_support.yaml_nodes import Node, SpecError

NUMERIC = ("count", "real", "rate", "literal")

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_PLACEHOLDER = re.compile(r"\{(?P<name>\w+)(?::(?P<noun>[a-z -]+))?\}|[{}]")
_SPOKEN = {"literal": "a number", "bool": "a condition", "word": "a word", "ratio": "a ratio", "text": "text"}


@dataclass(frozen=True)
class Typed:
    """An expression that has been checked, as Python code with its unit."""

    unit: str
    code: str
    words: tuple[str, ...] = ()  # what a word can be
    constant: Fraction | None = None  # its value at the default parameters


@dataclass
class Scope:
    """The names that a rule's expressions may use, and which of them they do."""

    names: dict[str, Typed] = field(default_factory=dict)
    tested: set[str] = field(default_factory=set)
    shown: set[str] = field(default_factory=set)

    def condition(self, node: Node) -> str:
        return _Checker(self, node).condition(parse(node, "condition"))

    def ratio(self, node: Node) -> str:
        checker = _Checker(self, node)
        top, bottom = (checker.numeric(side).code for side in parse(node, "ratio").children)
        return f"ratio({top}, {bottom})"

    def constant(self, node: Node) -> Fraction:
        """Arithmetic over parameters, at their defaults."""
        value = _Checker(Scope(self.names), node).numeric(parse(node, "condition")).constant
        if value is None:
            raise node.error("only numbers and parameters can stand here")
        return value

    def reason(self, node: Node) -> str:
        """`{rows}` prints a value in its unit, and `{rows:row}` counts a noun."""

        def placeholder(match: re.Match[str]) -> str:
            name = match["name"]
            if name is None:
                raise node.error("a stray brace", "write {name} or {name:noun}", match.start())
            if name not in self.names:
                raise node.unknown("name", name, self.names, match.start("name"))
            self.shown.add(name)
            value = self.names[name]
            if match["noun"] and value.unit != "count":
                raise node.error(f"`{name}` is no count, so it takes no noun", offset=match.start("noun"))
            if match["noun"]:
                return f"{{counted({value.code}, '{match['noun']}')}}"
            printer = {"real": "decimal", "rate": "percent", "ratio": "percent"}.get(value.unit)
            return f"{{{printer}({value.code})}}" if printer else f"{{{value.code}}}"

        text, placeholders = _PLACEHOLDER.subn(placeholder, node.text)
        return ("f" if placeholders else "") + json.dumps(text)


@dataclass
class _Checker:
    """One method for each alternative of the grammar."""

    scope: Scope
    node: Node

    def visit(self, tree: Any) -> Typed:
        typed: Typed = getattr(self, tree.data)(tree, *tree.children)
        return typed

    def source(self, tree: Any) -> str:
        return " ".join(self.node.text[tree.meta.start_pos : tree.meta.end_pos].split())

    def mismatch(self, tree: Any, found: Typed, wanted: str, hint: str = "") -> SpecError:
        message = f"type error: `{self.source(tree)}` is {_spoken(found)}, but {wanted} is needed"
        return self.node.error(message, hint, tree.meta.start_pos)

    def condition(self, tree: Any) -> str:
        typed = self.visit(tree)
        if typed.unit != "bool":
            raise self.mismatch(tree, typed, "a condition", "compare it with something")
        return f'fact("{self.source(tree)}", {typed.code})' if tree.data == "name" else typed.code

    def numeric(self, tree: Any) -> Typed:
        typed = self.visit(tree)
        if typed.unit not in NUMERIC:
            hint = "a ratio may be undefined, so it can only be compared" if typed.unit == "ratio" else ""
            raise self.mismatch(tree, typed, "a number", hint)
        return typed

    def either(self, tree: Any, left: Any, right: Any) -> Typed:
        return Typed("bool", f"({self.condition(left)} | {self.condition(right)})")

    def both(self, tree: Any, left: Any, right: Any) -> Typed:
        return Typed("bool", f"{self.condition(left)} & {self.condition(right)}")

    def negate(self, tree: Any, operand: Any) -> Typed:
        code = self.condition(operand)
        return Typed("bool", f"~({code})" if operand.data == "both" else f"~{code}")

    def compare(self, tree: Any, left: Any, comparator: Any, right: Any) -> Typed:
        a, b = self.visit(left), self.visit(right)
        if a.unit == "word":
            self.check_words(a, comparator, b, right)
        else:
            for side, typed in ((left, a), (right, b)):
                if typed.unit not in (*NUMERIC, "ratio"):
                    raise self.mismatch(side, typed, "a number")
            self.check_units(a, b, right)
        return Typed("bool", f'compare({self.source(tree)!r}, {a.code}, "{comparator}", {b.code})')

    def check_words(self, a: Typed, comparator: Any, b: Typed, right: Any) -> None:
        if comparator not in ("==", "!="):
            raise self.node.error(
                "type error: words have no order", "did you mean `==`?", comparator.start_pos
            )
        if b.unit != "word":
            raise self.mismatch(right, b, "a word")
        if not set(a.words) & set(b.words):
            raise self.node.unknown("word", b.words[0], a.words, right.meta.start_pos)

    def check_units(self, a: Typed, b: Typed, right: Any) -> None:
        units = {a.unit, b.unit}
        if "count" in units and units & {"rate", "ratio"}:
            raise self.mismatch(right, b, _spoken(a))

    def arithmetic(self, tree: Any, left: Any, sign: Any, right: Any) -> Typed:
        a, b = self.numeric(left), self.numeric(right)
        if sign != "*":
            self.check_units(a, b, right)
        units = {a.unit, b.unit} - {"literal"}
        unit = "real" if len(units) > 1 else next(iter(units), "literal")
        known = a.constant is not None and b.constant is not None
        constant = _ARITHMETIC[sign](a.constant, b.constant) if known else None
        first = f"({a.code})" if sign == "*" and _is_sum(left) else a.code
        second = f"({b.code})" if _is_sum(right) else b.code
        return Typed(unit, f"{first} {sign} {second}", constant=constant)

    def number(self, tree: Any, token: Any) -> Typed:
        number = Number(str(token))
        return Typed("literal" if number.unit == "count" else number.unit, number.code, constant=number.value)

    def word(self, tree: Any, token: Any) -> Typed:
        return Typed("word", str(token), (token.strip('"'),))

    def name(self, tree: Any, token: Any) -> Typed:
        if token not in self.scope.names:
            raise self.node.unknown("name", token, self.scope.names, token.start_pos)
        self.scope.tested.add(str(token))
        return self.scope.names[token]


def _is_sum(tree: Any) -> bool:
    return bool(tree.data == "arithmetic" and tree.children[1] != "*")


def _spoken(typed: Typed) -> str:
    return _SPOKEN.get(typed.unit, f"a {typed.unit}")
