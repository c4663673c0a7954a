"""The results of commands: each field's Python annotation and JSON Schema, and what each module must import."""

import keyword

from codegen.analyse.field_types import Type, field_type
from codegen.model import Model, Result, ResultField, Results, StoredRecord, module_of
from navin.spec_support.yaml_nodes import Node

_PRIMITIVES: dict[str, Type] = {
    "text": ("str", {"type": "string"}),
    "count": ("int", {"type": "integer", "minimum": 0}),
    "real": ("float", {"type": "number"}),
    "bool": ("bool", {"type": "boolean"}),
    "any": ("Any", {}),
}


def analyse_results(specs: list[tuple[str, Node]], model: Model) -> list[Results]:
    """A result may use those of any other spec, and the earlier ones of its own."""
    homes: dict[str, str] = {}
    for path, spec in specs:
        for name, node in spec["results"].items():
            if homes.setdefault(name, path) != path or name in model.terms():
                raise node.key.error(f"`{name}` is declared twice")
    analysed = [_results(path, spec, homes, model) for path, spec in specs]
    by_name = {result.name: result for spec in analysed for result in spec.results}
    for _, spec in specs:
        for name, node in spec["results"].items():
            _check_fields_are_new(by_name[name], node, by_name)
    return analysed


def fields_of(result: Result, by_name: dict[str, Result]) -> list[ResultField]:
    """Those that it inherits come first."""
    inherited = [field for base in result.bases for field in fields_of(by_name[base], by_name)]
    return list({field.name: field for field in [*inherited, *result.fields]}.values())


def _results(path: str, spec: Node, homes: dict[str, str], model: Model) -> Results:
    terms = model.terms()
    stored = {alias: _stored(node, model) for alias, node in spec.section("records").items()}
    foreign = {name: home for name, home in homes.items() if home != path}
    known = dict(_PRIMITIVES)
    known |= {name: (name, {"enum": list(entry.content)}) for name, (_, entry) in terms.items()}
    known |= {alias: (alias, _reference(record.key)) for alias, record in stored.items()}
    known |= {name: (name, _reference(name)) for name in foreign}

    results = []
    for name, node in spec["results"].items():
        results.append(_result(name, node, known, homes))
        known[name] = name, _reference(name)

    used = {name for result in results for name in result.uses}
    imports = [(terms[name][0].module, name, name) for name in used & terms.keys()]
    imports += [(record.spec.module, record.record.name, alias) for alias, record in stored.items()]
    imports += [(module_of(foreign[name]), name, name) for name in used & foreign.keys()]
    return Results(path, spec["doc"].text, results, sorted(imports), stored)


def _result(name: str, node: Node, known: dict[str, Type], homes: dict[str, str]) -> Result:
    bases = node.data().get("extends", [])
    for number, base in enumerate(bases):
        if base not in known or base not in homes:
            raise node["extends"][number].unknown("result", base, known.keys() & homes.keys())
    uses, fields = set(bases), []
    for key, field in node.section("fields").items():
        annotation, schema = field_type(field["type"], known, uses)
        is_required = not field.data().get("sometimes", False)
        fields.append(ResultField(key, field["doc"].text, annotation, schema, is_required))
    keywords = [field for field in fields if keyword.iskeyword(field.name)]
    return Result(name, node["doc"].text, bases, fields, keywords, uses)


def _stored(node: Node, model: Model) -> StoredRecord:
    records = (StoredRecord(spec, record) for spec in model.records for record in spec.records)
    known = {f"{stored.spec.path}.{stored.record.name}": stored for stored in records}
    if node.text not in known:
        raise node.unknown("record", node.text, known)
    return known[node.text]


def _check_fields_are_new(result: Result, node: Node, by_name: dict[str, Result]) -> None:
    for base in result.bases:
        for field in fields_of(by_name[base], by_name):
            if field.name in node.section("fields"):
                raise node["fields"][field.name].key.error(f"`{base}` has `{field.name}` already")


def _reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}
