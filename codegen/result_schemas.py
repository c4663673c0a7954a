"""The JSON Schema of what each command prints with `--json`. Each stands alone, with all its definitions."""

import json

from codegen.analyse.results import fields_of
from codegen.model import REFUSAL, Command, Model, Result, StoredRecord
from codegen.schemas import Schema, document, reachable, record_schema


def result_schemas(model: Model) -> dict[str, Schema]:
    commands = [command for spec in model.commands for command in spec.commands if command.results]
    return {
        f"results/{command.schema_name}": document("specs/results/", _of_command(command, model))
        for command in commands
    }


def _of_command(command: Command, model: Model) -> Schema:
    names = list(dict.fromkeys([*command.results, REFUSAL]))
    definitions = _definitions(names, model)
    return {
        "title": " or ".join(command.results),
        "description": " ".join(definitions[name]["description"] for name in command.results),
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in names],
        "$defs": dict(sorted(definitions.items())),
    }


def _definitions(names: list[str], model: Model) -> dict[str, Schema]:
    """Of some results, and of every result and record that they hold."""
    results = {result.name: result for spec in model.results for result in spec.results}
    records = {result.name: spec.stored for spec in model.results for result in spec.results}
    found: dict[str, Schema] = {}

    def add_parts(result: Result) -> None:
        for name in result.uses:
            if name in result.bases:
                add_parts(results[name])
            elif name in records[result.name]:
                found.update(_of_record(records[result.name][name]))
            elif name in results:
                add(results[name])

    def add(result: Result) -> None:
        found[result.name] = _of_result(result, results)
        add_parts(result)

    for name in names:
        add(results[name])
    return found


def _of_result(result: Result, results: dict[str, Result]) -> Schema:
    fields = fields_of(result, results)
    return {
        "description": result.doc,
        "type": "object",
        "required": [field.name for field in fields if field.is_required],
        "properties": {field.name: {"description": field.doc} | field.schema for field in fields},
    }


def _of_record(stored: StoredRecord) -> dict[str, Schema]:
    """With the records that it holds, whose names get the same prefix as its own."""
    prefix = stored.key.removesuffix(stored.record.name)
    definitions = {}
    for record in [stored.record, *reachable(stored.record, stored.spec)]:
        text = json.dumps(record_schema(record)).replace("#/$defs/", f"#/$defs/{prefix}")
        definitions[prefix + record.name] = json.loads(text)
    return definitions
