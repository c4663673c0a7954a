"""Parses the text of a spec value with grammar.lark."""

from functools import cache
from pathlib import Path

from lark import Lark, ParseTree, UnexpectedCharacters, UnexpectedToken

from navin.spec_support.yaml_nodes import Node

MAX_LENGTH = 400

_HABITS = {"&": "and", "|": "or", "!": "not", "=": "==", "AND": "and", "OR": "or", "'": '"'}
_TERMINALS = {"NAME": "a name", "NUMBER": "a number", "WORD": "a quoted word", "COMPARATOR": "a comparison"}


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=["condition", "ratio", "type"], propagate_positions=True)


def parse(node: Node, start: str) -> ParseTree:
    if len(node.text) > MAX_LENGTH:
        raise node.error(f"longer than {MAX_LENGTH} characters", "split it into several rules")
    try:
        return _parser().parse(node.text, start)
    except UnexpectedCharacters as error:
        raise node.error(
            f"unexpected `{error.char}`", _hint(error.char, error.allowed), error.pos_in_stream
        ) from None
    except UnexpectedToken as error:
        hint = _hint(error.token, error.accepts or error.expected)
        if error.token.type == "$END":
            raise node.error(f"the {start} ends too early", hint, len(node.text)) from None
        raise node.error(f"unexpected `{error.token}`", hint, error.token.start_pos) from None


def _hint(found: str, expected: set[str]) -> str:
    if found in _HABITS:
        return f"did you mean `{_HABITS[found]}`?"
    if found == "/":
        return "declare a division under `ratios`"
    spelt = {terminal.name: f"`{terminal.pattern.value}`" for terminal in _parser().terminals} | _TERMINALS
    return "expected " + " or ".join(sorted(spelt.get(name, "the end") for name in expected))
