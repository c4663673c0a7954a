"""Reads the YAML of a file of overrides. As a program it does so for a hook: path and text in, JSON out."""

import json
import sys
from collections.abc import Iterator
from itertools import islice

import msgspec

from navin.rulebook.located import File, Node, SpecError, parse
from navin.tuning.overrides import Entry, Written

_MOST = 10_000  # far more than there are parameters; an alias can repeat a mapping without end
_SHAPE = "write `RULE:`, and under it, indented, `PARAM: value`"


def read(path: str, text: str) -> Written:
    try:
        document = parse(File(path, text))
        return Written(
            entries=list(islice(_entries(document), _MOST)) if document and not document.is_empty else []
        )
    except SpecError as error:
        return Written(fault=error.brief)


def _entries(document: Node) -> Iterator[Entry]:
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
