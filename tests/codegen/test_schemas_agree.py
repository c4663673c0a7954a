"""msgspec, which reads the records, and the shipped schemas, which describe them, accept the same ones."""

import importlib
import json
import random

import msgspec
import pytest
from jsonschema import Draft202012Validator

from navin.operations.spec.stored_records import validator_of
from tests.faults.documents import changed, places
from tests.support.specs import spec_model

SHAPES = {
    record.schema_name: getattr(importlib.import_module(spec.module), record.name)
    for spec in spec_model().records
    for record in spec.records
    if record.schema_name
}
STRANGERS = [None, True, 0, 2, -1, 2**70, 1.0, 0.5, -0.5, "", "no such term", [], ["text"], [1], {}, {"a": 1}]
UNKNOWN_KEYS = ["no_such_key", "$schema"]

of_each_record = pytest.mark.parametrize("name", sorted(SHAPES))


def filled(schema, definitions, rng):
    """A valid value in which every field is present, also the optional ones."""
    if "$ref" in schema:
        return filled(definitions[schema["$ref"].rpartition("/")[2]], definitions, rng)
    if "anyOf" in schema:
        return filled(schema["anyOf"][0], definitions, rng)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return rng.choice(schema["enum"])
    kind = schema.get("type", "string")
    if isinstance(kind, list):
        kind = rng.choice(kind)
    if kind == "array":
        return [filled(schema["items"], definitions, rng)]
    if "properties" in schema:
        fields = {key: field for key, field in schema["properties"].items() if key != "$schema"}
        return {key: filled(field, definitions, rng) for key, field in fields.items()}
    if kind == "object":
        return {"key": filled(schema["additionalProperties"], definitions, rng)}
    return {"string": "text", "integer": rng.randrange(100), "number": rng.random(), "boolean": True}[kind]


def full_record(name):
    schema = validator_of(name).schema
    return filled(schema, schema.get("$defs", {}), random.Random(name))


def mutations(record):
    """Each value is replaced by each stranger. Each object loses each of its keys, and gains unknown ones."""
    for path in places(record):
        value = record
        for key in path:
            value = value[key]
        replacements = list(STRANGERS)
        if isinstance(value, dict):
            replacements += [{key: value[key] for key in value if key != dropped} for dropped in value]
            replacements += [value | {key: "text"} for key in UNKNOWN_KEYS]
        for new in replacements:
            yield changed(record, path, lambda _, new=new: new)


def is_read(name, record):
    if name == "case" and isinstance(record, dict):  # its reader takes out the editor's key first
        record = {key: value for key, value in record.items() if key != "$schema"}
    try:
        msgspec.json.decode(json.dumps(record), type=SHAPES[name])
    except msgspec.ValidationError:
        return False
    return True


@of_each_record
def test_both_accept_the_example_and_a_record_with_every_field(name):
    for record in [*validator_of(name).schema["examples"], full_record(name)]:
        assert is_read(name, record)
        assert validator_of(name).is_valid(record)


@of_each_record
def test_both_accept_the_same_mutations(name):
    verdicts = set()
    for record in mutations(full_record(name)):
        verdict = is_read(name, record)
        assert validator_of(name).is_valid(record) == verdict, record
        verdicts.add(verdict)
    assert verdicts == {True, False}


def test_a_whole_number_with_a_decimal_point_passes_only_a_standard_validator():
    record = full_record("heldout-header") | {"rows": 1.0}
    assert not is_read("heldout-header", record)
    assert not validator_of("heldout-header").is_valid(record)
    assert Draft202012Validator(validator_of("heldout-header").schema).is_valid(record)
