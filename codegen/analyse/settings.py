"""Flags and parameters: a default within a range."""

import keyword

from codegen.model import Flags, Number, Setting
from navin.spec_support.yaml_nodes import Node


def check_name(node: Node, reserved: frozenset[str] = frozenset()) -> None:
    if keyword.iskeyword(node.key.text) or node.key.text in reserved:
        raise node.key.error(f"`{node.key.text}` is a reserved word", "choose another name")


def number(node: Node) -> Number:
    return Number(str(node.data()))


def analyse_setting(name: str, node: Node) -> Setting:
    check_name(node)
    doc, value = node["doc"].text, node["default"].data()
    if isinstance(value, bool):
        return Setting(name, doc, "bool", repr(value), "on" if value else "off", value)
    default, low, high = (number(node[key]) for key in ("default", "min", "max"))
    if not low.value <= default.value <= high.value:
        nearest = low if default.value < low.value else high
        message = f"the default of `{name}`, {default.text}, is outside {low.text} to {high.text}"
        raise node["default"].error(message, f"did you mean `{nearest.text}`?")
    # The range has a say, so that a default edited from 0.5 to 1 stays a real.
    units = {default.unit, low.unit, high.unit}
    unit = next(unit for unit in ("rate", "real", "count") if unit in units)
    annotation, code = (
        ("int", default.code) if unit == "count" else ("Fraction", f'Fraction("{default.plain}")')
    )
    stricter = node["stricter"].text if "stricter" in node else ""
    return Setting(name, doc, annotation, code, default.text, default.value, (low, high), unit, stricter)


def analyse_flags(path: str, spec: Node) -> Flags:
    flags = [analyse_setting(*entry) for entry in spec["flags"].items()]
    return Flags(path, spec["doc"].text, spec["file"].text, flags)
