"""Follows a script's JavaScript without running it, to learn which tools it calls and where it prints their answers."""

import re
from collections import ChainMap
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from navin.generated.hosts.codex import MAX_SCRIPT_STEPS

_LANGUAGE = Language(tree_sitter_javascript.language())
_ESCAPE = re.compile(r"\\(?:u\{(\w{1,5})\}|u(\w{4})|x(\w{2})|(.))", re.DOTALL)
_QUOTED = re.compile(r"""(["'`])(?:\\.|(?!\1)[^\\])*\1?""", re.DOTALL)
_LEAVES = re.compile(r"\b(?:break|continue)\b")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}
_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}
_SEQUENCES = (
    "program",
    "statement_block",
    "lexical_declaration",
    "variable_declaration",
    "expression_statement",
)
_TRANSPARENT = ("await_expression", "parenthesized_expression", "return_statement")
_FUNCTIONS = ("arrow_function", "function_expression")
_CHOICES = ("ternary_expression", "binary_expression")


@dataclass(frozen=True)
class Answer:
    """Stands for what one of the script's calls will return, or for one field of that."""

    call: int  # its place among the script's calls
    field: str = ""  # or the whole answer


@dataclass(frozen=True)
class Unknown:
    """A value that only running the script would give, with the answers that went into it."""

    answers: frozenset[Answer] = frozenset()


@dataclass
class Step:
    """One call of a tool, or one print, that a script makes."""

    value: Any  # a call's arguments, or what is printed
    is_certain: bool  # it happens exactly once if the script runs to its end
    tool: str = ""
    is_guarded: bool = False  # the script would go on if the tool threw


@dataclass
class Plan:
    """The calls and the prints of a script, each in their order."""

    calls: list[Step] = field(default_factory=list)
    prints: list[Step] = field(default_factory=list)


def plan_of(script: str) -> Plan | None:
    """What a script would do. None if it does not parse, or is too long to follow."""
    root = Parser(_LANGUAGE).parse(script.encode(errors="replace")).root_node
    with suppress(RecursionError, _TooLong):
        if not root.has_error:
            walk = _Walk()
            walk.value(root)
            return walk.plan
    return None


def answers_in(value: object) -> frozenset[Answer]:
    match value:
        case Answer():
            return frozenset([value])
        case Unknown():
            return value.answers
        case dict() | list():
            return frozenset().union(*map(answers_in, value.values() if isinstance(value, dict) else value))
    return frozenset()


def is_known(value: object) -> bool:
    if isinstance(value, dict | list):
        return all(map(is_known, value.values() if isinstance(value, dict) else value))
    return not isinstance(value, Answer | Unknown)


class _TooLong(Exception):
    """Following a script has taken more steps than are allowed."""


class _Walk:
    """Evaluates a syntax tree as far as that is possible without running it.

    A node of type T goes to the method `_T`.
    """

    def __init__(self) -> None:
        self.plan = Plan()
        self._names: ChainMap[str, Any] = ChainMap()
        self._is_certain = True
        self._is_guarded = False
        self._may_have_left = False  # the script may have called `exit`
        self._steps = 0

    def value(self, node: Node | None) -> Any:
        self._spend(1)
        if node is None:
            return None
        if node.type in _SEQUENCES or node.type in _TRANSPARENT:
            values = list(map(self.value, _children(node)))
            returns = node.type in _TRANSPARENT or any(
                one.type in _TRANSPARENT for one in _children(node)[-1:]
            )
            return values[-1] if values and returns else Unknown()
        if node.type in _CHOICES:
            return self._choice(node)
        return getattr(self, f"_{node.type}", self._anything)(node)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_SCRIPT_STEPS:
            raise _TooLong

    def _anything(self, node: Node) -> Any:
        """Takes a node without a method, such as a condition, a loop or a function. What is inside may run any number
        of times.
        """
        if node.type in _CONSTANTS:
            return _CONSTANTS[node.type]
        with self._scope(is_certain=False):
            return _unknown(list(map(self.value, _children(node))))

    def _number(self, node: Node) -> Any:
        word = _text(node)
        return int(word) if word.isdecimal() and len(word) < 20 else Unknown()

    def _identifier(self, node: Node) -> Any:
        value = self._names.get(_text(node), Unknown())
        self._spend(_weight(value))  # a value can double with each line
        return value

    _shorthand_property_identifier = _identifier

    def _string(self, node: Node) -> str:
        return _unescaped(_text(node)[1:-1])

    def _template_string(self, node: Node) -> Any:
        parts = []
        for part in _children(node):
            if part.type == "template_substitution":
                parts.append(self.value(part.named_children[0]))
            else:
                parts.append(_unescaped(_text(part)))
        return _joined(parts)

    def _array(self, node: Node) -> Any:
        values = list(map(self.value, _children(node)))
        return _unknown(values) if any(one.type == "spread_element" for one in _children(node)) else values

    def _object(self, node: Node) -> Any:
        fields: dict[str, Any] = {}
        for member in _children(node):
            if key := member.child_by_field_name("key"):
                fields[_text(key).strip("\"'")] = self._field(member, "value")
            elif member.type != "spread_element":
                fields[_text(member)] = self.value(member)
            else:
                spread = self.value(member.named_children[0])
                fields |= spread if isinstance(spread, dict) else {"...": spread}
        return fields

    def _member_expression(self, node: Node) -> Any:
        return _part(self._field(node, "object"), _text(node.child_by_field_name("property")))

    def _subscript_expression(self, node: Node) -> Any:
        return _part(self._field(node, "object"), self._field(node, "index"))

    def _variable_declarator(self, node: Node) -> None:
        self._bind(node.child_by_field_name("name"), self._field(node, "value"))

    def _assignment_expression(self, node: Node) -> None:
        target = node.child_by_field_name("left")
        value = self._field(node, "right")
        is_plain = self._is_certain and node.type == "assignment_expression" and _text(target).isidentifier()
        self._change(target, value if is_plain else _unknown([value, self.value(target)]))

    _augmented_assignment_expression = _assignment_expression

    def _try_statement(self, node: Node) -> None:
        with self._scope(is_guarded=True):
            self._field(node, "body")
        self._field(node, "handler")
        self._field(node, "finalizer")

    def _for_in_statement(self, node: Node) -> None:
        items = self._field(node, "right")
        body = node.child_by_field_name("body")
        is_known = isinstance(items, list) and _text(node.child_by_field_name("operator")) == "of"
        is_known = is_known and not _LEAVES.search(_QUOTED.sub("", _text(body)))
        if not is_known:
            items = [_unknown(items)]
        for item in items:
            with self._scope(is_certain=is_known):
                self._bind(node.child_by_field_name("left"), item)
                self.value(body)

    def _choice(self, node: Node) -> Any:
        first, *others = _children(node)
        left = self.value(first)
        if _text(node.child_by_field_name("operator")) == "+":
            return _joined([left, self.value(others[0])])
        with self._scope(is_certain=False):
            values = list(map(self.value, others))
        if len(others) == 1:  # the left of `a || b` may be its value, but a ternary's condition is not
            values.insert(0, left)
        return _unknown(values)

    def _call_expression(self, node: Node) -> Any:
        function = node.child_by_field_name("function")
        given = node.child_by_field_name("arguments")
        name = _text(function)
        nodes = _children(given) if given and given.type == "arguments" else []
        owner = function and function.child_by_field_name("object")
        method = name.rpartition(".")[2]
        if name == "String.raw" and given:
            return _text(given)[1:-1] if "${" not in _text(given) else self.value(given)
        if owner and method in ("map", "forEach") and nodes and nodes[0].type in _FUNCTIONS:
            return self._mapped(self.value(owner), nodes[0])
        held = self.value(owner)
        with self._scope(is_guarded=name == "Promise.allSettled"):
            values = list(map(self.value, nodes))
        first = values[0] if values else None
        is_certain = self._is_certain and not self._may_have_left
        self._may_have_left |= name == "exit"
        if name.startswith("tools.") and method.isidentifier() and name.count(".") == 1:
            self.plan.calls.append(Step(first, is_certain, method, self._is_guarded))
            return Answer(len(self.plan.calls) - 1)
        match name, first:
            case "text", _:
                self.plan.prints.append(Step(first, is_certain))
            case "JSON.stringify" | "Promise.all", _:
                return first
            case "Promise.allSettled", list():
                return [{"status": Unknown(), "value": item} for item in first]
        if method == "join" and isinstance(held, list) and isinstance(first, str):
            return _joined([part for item in held for part in (first, item)][1:])
        if method == "push" and isinstance(held, list):
            self._change(owner, held + values if self._is_certain else _unknown([held, values]))
        if method == "entries" and isinstance(held, list):
            return [[index, item] for index, item in enumerate(held)]
        return _unknown([held, values])

    def _mapped(self, items: object, function: Node) -> Any:
        listed = function.child_by_field_name("parameters")
        names = _children(listed) if listed else [function.child_by_field_name("parameter")]
        calls = len(self.plan.calls)
        prints = len(self.plan.prints)
        results = []
        for index, item in enumerate(items if isinstance(items, list) else [_unknown(items)]):
            with self._scope(is_certain=isinstance(items, list)):
                for name, value in zip(names, (item, index), strict=False):
                    self._bind(name, value)
                results.append(self._field(function, "body"))
        if len(self.plan.calls) > calls + 1:  # they run at once, and print in the order in which they end
            self.plan.prints[prints:] = [
                Step(Unknown(), step.is_certain) for step in self.plan.prints[prints:]
            ]
        return results if isinstance(items, list) else _unknown(results)

    def _field(self, node: Node, name: str) -> Any:
        return self.value(node.child_by_field_name(name))

    def _bind(self, pattern: Node | None, value: object) -> None:
        if pattern and pattern.type in ("array_pattern", "object_pattern"):
            for index, part in enumerate(_children(pattern)):
                key = _text(part.child_by_field_name("key") or part)
                name = part.child_by_field_name("value") or part
                self._bind(name, _part(value, index if pattern.type == "array_pattern" else key))
        else:
            self._names[_text(pattern)] = value

    def _change(self, target: Node | None, value: object) -> None:
        name = re.split(r"[.\[]", _text(target), maxsplit=1)[0]
        outermost = self._names.maps[-1]
        scope = next((scope for scope in self._names.maps if name in scope), outermost)
        scope[name] = value

    @contextmanager
    def _scope(self, is_certain: bool = True, is_guarded: bool = False) -> Iterator[None]:
        before = self._names, self._is_certain, self._is_guarded
        self._names = self._names.new_child()
        self._is_certain &= is_certain
        self._is_guarded |= is_guarded
        yield
        self._names, self._is_certain, self._is_guarded = before


def _children(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def _unescaped(text: str) -> str:
    def character(found: re.Match[str]) -> str:
        if plain := found[4]:
            return _ESCAPED.get(plain, plain)
        try:
            return chr(int(found[1] or found[2] or found[3], 16))
        except ValueError:
            return found[0]

    return _ESCAPE.sub(character, text)


def _unknown(value: object) -> Unknown:
    return Unknown(answers_in(value))


def _joined(parts: list[Any]) -> Any:
    """The parts as one string, if all are known. Numbers alone would be added and not joined."""
    are_known = all(isinstance(part, str | int) for part in parts)
    has_text = any(isinstance(part, str) for part in parts)
    if not parts or (are_known and has_text):
        return "".join(map(str, parts))
    return _unknown(parts)


def _part(value: object, key: object) -> Any:
    match value, key:
        case dict(), str() if key in value:
            return value[key]
        case list(), int() if key < len(value):
            return value[key]
        case Answer(field=""), str():
            return Answer(value.call, key)
    return _unknown(value)


def _weight(value: object) -> int:
    if isinstance(value, dict | list):
        return 1 + sum(map(_weight, value.values() if isinstance(value, dict) else value))
    return len(value) // 100 if isinstance(value, str) else 1
