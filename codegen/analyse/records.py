"""Record shapes: each field's Python annotation and JSON Schema."""

from typing import Any

from jsonschema import Draft202012Validator

from codegen.analyse.settings import check_name
from codegen.model import Field, Model, Record, Records
from codegen.syntax import parse
from navin.spec_support.yaml_nodes import Node

Type = tuple[str, dict[str, Any]]

_PRIMITIVES: dict[str, Type] = {
    "text": ("str", {"type": "string"}),
    "texts": ("str | list[str]", {"type": ["string", "array"], "items": {"type": "string"}}),
    "count": ("Annotated[int, Meta(ge=0)]", {"type": "integer", "minimum": 0}),
    "integer": ("int", {"type": "integer"}),
    "real": ("float", {"type": "number"}),
    "amount": ("Annotated[float, Meta(ge=0)]", {"type": "number", "minimum": 0}),
    "bool": ("bool", {"type": "boolean"}),
    "any": ("Any", {}),
    "raw": ("Raw", {}),
}


def analyse_records(path: str, spec: Node, model: Model) -> Records:
    terms = model.terms()
    known = _PRIMITIVES | {name: (name, {"enum": list(entry.content)}) for name, (_, entry) in terms.items()}
    records = []
    for name, node in spec["records"].items():
        uses: set[str] = set()
        fields = [_field(*entry, known, uses) for entry in node["fields"].items()]
        data = node.data()
        traits = data.get("schema"), data.get("version"), data.get("sparse", False), data.get("closed", False)
        by_hand = data.get("by_hand", False)
        records.append(Record(name, data["doc"], *traits, fields, uses, data.get("example"), by_hand))
        known[name] = (name, {"$ref": f"#/$defs/{name}"})
    used = {name for record in records for name in record.uses}
    return Records(
        path, spec["doc"].text, records, [(terms[name][0].module, name) for name in sorted(used & set(terms))]
    )


def _field(name: str, node: Node, known: dict[str, Type], uses: set[str]) -> Field:
    def resolve(tree: Any) -> Type:
        [child] = tree.children
        if tree.data == "named":
            if child not in known:
                raise node["type"].unknown("type", child, known, child.start_pos)
            uses.add(str(child))
            return known[child]
        annotation, schema = resolve(child)
        if tree.data == "list_of":
            return f"list[{annotation}]", {"type": "array", "items": schema}
        if tree.data == "map_of":
            return f"dict[str, {annotation}]", {"type": "object", "additionalProperties": schema}
        return f"{annotation} | None", {"anyOf": [schema, {"type": "null"}]}

    check_name(node)
    tree = parse(node["type"], "type")
    annotation, schema = resolve(tree)
    if "default" not in node:
        return Field(name, node["doc"].text, annotation, "None" if tree.data == "optional" else None, schema)
    default = node["default"].data()
    records_reject_all = {"$defs": dict.fromkeys(known, False)}
    if not Draft202012Validator(schema | records_reject_all).is_valid(default):
        raise node["default"].error(f"type error: the default is no {node['type'].text}")
    code = f"field(default_factory={type(default).__name__})" if default in ([], {}) else repr(default)
    return Field(name, node["doc"].text, annotation, code, schema)
