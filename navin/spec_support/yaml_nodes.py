"""YAML that remembers where each value stands, so that every error can point at it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from yaml.constructor import SafeConstructor

from navin.spec_support.hints import did_you_mean

MAX_DEPTH = 32
MAX_EXPANDED = 2**24  # characters, once aliases are followed

_NODE_SIZE = 100


class SpecError(Exception):
    """A mistake in a spec, printed with its place, its line and a caret."""

    one_line = ""  # the same on one line


@dataclass(frozen=True)
class File:
    """The text of a YAML file, in which an error can point to a place."""

    name: str
    text: str

    def error(self, index: int, message: str, hint: str = "") -> SpecError:
        line = self.text.count("\n", 0, index)
        column = index - (self.text.rfind("\n", 0, index) + 1)
        shown = self.text.split("\n")[line]
        place = f"{self.name}:{line + 1}:{column + 1}"
        error = SpecError(f"{place}: {message}\n    {shown}\n    {' ' * column}^ {hint}".rstrip())
        error.one_line = f"{place}: {message}" + (f"; {hint}" if hint else "")
        return error


@dataclass(frozen=True)
class Node:
    """A value of a YAML file that knows where it stands, so that an error can point to it."""

    file: File
    node: yaml.Node
    key_node: yaml.Node | None = None

    @property
    def key(self) -> Node:
        return Node(self.file, self.key_node or self.node)

    @property
    def text(self) -> str:
        return str(self.node.value)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_scalar(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    @property
    def is_empty(self) -> bool:
        return self.is_scalar and self.node.tag.endswith(":null")

    @property
    def place(self) -> str:
        return f"{self.file.name}:{self.node.start_mark.line + 1}:{self.node.start_mark.column + 1}"

    def items(self) -> Iterator[tuple[str, Node]]:
        for key, value in self.node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise Node(self.file, key).error("a key is one word")
            yield str(key.value), Node(self.file, value, key)

    def __iter__(self) -> Iterator[Node]:
        return (Node(self.file, item) for item in self.node.value)

    def __contains__(self, name: str) -> bool:
        return name in dict(self.items())

    def __getitem__(self, name: str | int) -> Node:
        if isinstance(self.node, yaml.SequenceNode) and isinstance(name, int):
            return list(self)[name]
        return dict(self.items())[str(name)]

    def section(self, name: str) -> dict[str, Node]:
        """The entries of an optional mapping."""
        return dict(self[name].items()) if name in self else {}

    def data(self, numbers: bool = True) -> Any:
        """Without `numbers`, 080 and 1.10 stay the texts that were typed."""
        return self._data(numbers, 0, [MAX_EXPANDED])

    def _data(self, numbers: bool, depth: int, room: list[int]) -> Any:
        room[0] -= _NODE_SIZE + (len(self.text) if self.is_scalar else 0)
        if depth > MAX_DEPTH or room[0] < 0:
            raise self.error(
                f"nested more than {MAX_DEPTH} deep" if room[0] >= 0 else "aliases make it too large"
            )
        if isinstance(self.node, yaml.SequenceNode):
            return [item._data(numbers, depth + 1, room) for item in self]
        if isinstance(self.node, yaml.MappingNode):
            mapping = {}
            for name, value in self.items():
                if name in mapping:
                    raise value.key.error(f"duplicate key `{name}`", "remove or rename one of the two")
                mapping[name] = value._data(numbers, depth + 1, room)
            return mapping
        kind = self.node.tag.rpartition(":")[2]
        # YAML 1.1 also reads on, off, yes and no as booleans; in specs they are words.
        is_word = kind == "bool" and self.text.lower() not in ("true", "false")
        is_value = kind in ("bool", "null") or (numbers and kind in ("int", "float"))
        if is_word or not is_value:
            return self.text
        return SafeConstructor().construct_object(self.node)

    def error(self, message: str, hint: str = "", offset: int | None = None) -> SpecError:
        """An error at this node, or `offset` characters into its text."""
        index = self.node.start_mark.index if offset is None else self._index_of(offset)
        return self.file.error(index, message, hint)

    def unknown(self, what: str, word: str, known: Collection[str], offset: int | None = None) -> SpecError:
        return self.error(f"unknown {what} `{word}`", did_you_mean(word, known), offset)

    def _index_of(self, offset: int) -> int:
        """Follows the text through its source, past quotes, escapes and folded lines."""
        source, end = self.file.text, self.node.end_mark.index
        index = self.node.start_mark.index + (1 if getattr(self.node, "style", None) else 0)
        for character in "".join(self.text[: offset + 1].split()):
            found = source.find(character, index, end)
            index = found + 1 if found >= 0 else index
        return index if offset >= len(self.text) else index - 1


def load(path: Path, name: str) -> Node:
    file = File(name, path.read_text(encoding="utf-8-sig", errors="replace"))
    node = parse(file)
    if node is None or not node.is_mapping:
        raise file.error(0, "a spec is a mapping", "start with `kind:`")
    return node


def parse(file: File) -> Node | None:
    """None for a file of comments alone. Nothing is constructed, so no tag can load code."""
    try:
        node = yaml.compose(file.text, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        index = error.problem_mark.index if error.problem_mark else 0
        is_tab = file.text[index : index + 1] == "\t"
        hint = "indent with spaces" if is_tab else "check the indentation, colons and brackets"
        raise file.error(index, f"not YAML: {error.problem}", hint) from None
    except RecursionError:
        raise file.error(0, f"nested more than {MAX_DEPTH} deep") from None
    except yaml.YAMLError:
        raise file.error(0, "not YAML", "save it as UTF-8 text") from None
    return None if node is None else Node(file, node)
