"""Record shapes: each field's Python annotation and JSON Schema."""

from jsonschema import Draft202012Validator

from codegen.analyse.field_types import Type, field_type
from codegen.analyse.settings import check_name
from codegen.model import Field, Model, Record, Records
from codegen.syntax import parse
from navin.spec_support.yaml_nodes import Node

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
    check_name(node)
    annotation, schema = field_type(node["type"], known, uses)
    if "default" not in node:
        is_optional = parse(node["type"], "type").data == "optional"
        return Field(name, node["doc"].text, annotation, "None" if is_optional else None, schema)
    default = node["default"].data()
    records_reject_all = {"$defs": dict.fromkeys(known, False)}
    if not Draft202012Validator(schema | records_reject_all).is_valid(default):
        raise node["default"].error(f"type error: the default is no {node['type'].text}")
    code = f"field(default_factory={type(default).__name__})" if default in ([], {}) else repr(default)
    return Field(name, node["doc"].text, annotation, code, schema)
