"""Checks a spec's structure against meta_schema.yaml."""

from functools import cache, reduce
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError

from navin.spec_support.hints import did_you_mean
from navin.spec_support.yaml_nodes import Node, SpecError


@cache
def meta_schema() -> dict[str, Any]:
    schema: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return schema


def check_structure(spec: Node) -> None:
    errors = Draft202012Validator(meta_schema()).iter_errors(spec.data())
    # A misspelt key is also a missing one, and the misspelling is the better message.
    if error := min(errors, key=lambda error: error.validator != "additionalProperties", default=None):
        raise _located(spec, error)


def _located(spec: Node, error: ValidationError) -> SpecError:
    node = reduce(lambda parent, step: parent[step], error.absolute_path, spec)
    schema: Any = error.schema
    instance: Any = error.instance
    if error.validator == "additionalProperties":
        name = next(name for name in instance if name not in schema["properties"])
        return node[name].key.unknown("key", name, schema["properties"])
    if "propertyNames" in error.absolute_schema_path:
        return node[instance].key.error(f"`{instance}` cannot be a name here", schema["description"])
    if error.validator == "enum":
        return node.error(f"unknown value `{instance}`", did_you_mean(str(instance), schema["enum"]))
    if error.validator == "required":
        return node.key.error(error.message.replace("'", "`"))
    return node.error(error.message, schema.get("description", ""))
