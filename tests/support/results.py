"""Holds every JSON document that a test gets from a command to that command's shipped schema."""

import json
from functools import cache

import yaml
from jsonschema import Draft202012Validator

from codegen.model import schema_name_of
from tests.support.places import ROOT


@cache
def _schema_names():
    """By the words of each command."""
    specs = (yaml.safe_load(path.read_text(encoding="utf-8")) for path in ROOT.glob("specs/cli/*.yaml"))
    return {
        tuple(name.split()): schema_name_of(command["result"].split(" or "))
        for spec in specs
        for name, command in spec["commands"].items()
        if "result" in command
    }


@cache
def _validator(name):
    """A shipped schema allows the keys of later releases. Here, a key that it does not describe is a fault."""
    schema = json.loads((ROOT / f"schemas/results/{name}.schema.json").read_text(encoding="utf-8"))
    for definition in schema["$defs"].values():
        definition["additionalProperties"] = False
    return Draft202012Validator(schema)


def check(words, document):
    [name] = [name for command, name in _schema_names().items() if tuple(words[: len(command)]) == command]
    _validator(name).validate(document)
