"""The type of a field of a record or a result, as a Python annotation and as a JSON Schema."""

from collections.abc import Mapping
from typing import Any

from codegen.syntax import parse
from navin.spec_support.yaml_nodes import Node

Type = tuple[str, dict[str, Any]]


def field_type(node: Node, known: Mapping[str, Type], uses: set[str]) -> Type:
    """Adds the name of every type that it mentions to `uses`."""

    def named(name: Any) -> Type:
        if name not in known:
            raise node.unknown("type", name, known, name.start_pos)
        uses.add(str(name))
        return known[name]

    def resolve(tree: Any) -> Type:
        if tree.data == "named":
            return named(tree.children[0])
        if tree.data == "one_of":
            annotations, schemas = zip(*map(named, tree.children), strict=True)
            return " | ".join(annotations), {"anyOf": list(schemas)}
        annotation, schema = resolve(tree.children[0])
        if tree.data == "list_of":
            return f"list[{annotation}]", {"type": "array", "items": schema}
        if tree.data == "map_of":
            return f"dict[str, {annotation}]", {"type": "object", "additionalProperties": schema}
        return f"{annotation} | None", {"anyOf": [schema, {"type": "null"}]}

    return resolve(parse(node, "type"))
