"""Reads the YAML of a file of overrides. As a program it does so for a hook: path and text in, JSON out."""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import msgspec

if TYPE_CHECKING:
    from navin.spec_support.yaml_nodes import Node

_MAX_ENTRIES = 10_000  # far more than there are parameters; an alias can repeat a mapping without end
_SHAPE = "write `RULE:`, and under it, indented, `PARAM: value`"


class Entry(NamedTuple):
    """One override as it was typed. A rule with nothing under it has no parameter."""

    rule: str
    param: str | None
    text: str
    rule_place: str
    place: str


class Written(msgspec.Struct):
    """The overrides that a file holds, or the fault that kept it from being read."""

    entries: list[Entry] = []
    fault: str | None = None


def read(path: str, text: str) -> Written:
    from navin.spec_support.yaml_nodes import File, SpecError, parse  # a hook never imports the YAML parser

    try:
        document = parse(File(path, text))
        if not document or document.is_empty:
            return Written()
        return Written(entries=list(islice(_entries(document), _MAX_ENTRIES)))
    except SpecError as error:
        return Written(fault=error.one_line)


def _entries(document: "Node") -> Iterator[Entry]:
    if not document.is_mapping:
        raise document.error("this is no mapping of rules", _SHAPE)
    for rule, node in document.items():
        if rule == "$schema":
            continue
        if "." in rule and node.is_scalar:
            owner, _, param = rule.rpartition(".")
            yield Entry(owner, param, node.text, node.key.place, node.key.place)
        elif node.is_empty:
            yield Entry(rule, None, "", node.key.place, node.key.place)
        elif not node.is_mapping:
            raise node.key.error(f"`{rule[:40]}` is not under a rule, or has no parameter under it", _SHAPE)
        else:
            for param, value in node.items():
                if not value.is_scalar:
                    raise value.error(f"`{param[:40]}` needs one number", "such as 30, 0.95 or 95%")
                yield Entry(rule, param, value.text, node.key.place, value.key.place)


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(read(*json.load(sys.stdin))))
