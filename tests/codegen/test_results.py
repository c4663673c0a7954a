"""Results are declared once, and the type checker holds every operation and view to them."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from codegen.analyse import analyse
from codegen.emit import emit
from navin.spec_support.yaml_nodes import SpecError
from tests.support.places import ROOT
from tests.support.specs import spec_model

RESULTS = """\
kind: results
doc: Results.
results:
  Refused:
    doc: A refusal.
    fields:
      ok: {type: bool, doc: It is false.}
  Loaf:
    doc: A loaf.
    fields:
      from: {type: text, doc: Its oven.}
      seeds: {type: optional count or text, sometimes: true, doc: Its seeds.}
  Baked:
    doc: What was baked.
    extends: [Refused]
    fields:
      loaves: {type: list of Loaf, doc: The loaves.}
"""
COMMANDS = """\
kind: commands
doc: Commands.
commands:
  bake: {doc: Bake., calls: operations.oven.bake, result: Baked, view: oven_view.baked}
"""


def compiled(folder, results=RESULTS, commands=COMMANDS):
    (folder / "bread.yaml").write_text(results, encoding="utf-8")
    (folder / "main.yaml").write_text(commands, encoding="utf-8")
    return analyse(folder)


def test_a_result_becomes_a_type_and_a_schema(tmp_path):
    files = emit(compiled(tmp_path))
    types = {}
    exec(files["navin/generated/bread.py"], types)
    assert types["Loaf"].__required_keys__ == {"from"}
    assert types["Loaf"].__optional_keys__ == {"seeds"}
    assert types["Baked"].__required_keys__ == {"ok", "loaves"}

    schema = json.loads(files["schemas/results/baked.schema.json"])
    assert schema["anyOf"] == [{"$ref": "#/$defs/Baked"}, {"$ref": "#/$defs/Refused"}]
    assert schema["$defs"]["Baked"]["required"] == ["ok", "loaves"]
    assert schema["$defs"]["Loaf"]["required"] == ["from"]


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("list of Loaf", "list of Laof", "did you mean `Loaf`?"),
        ("[Refused]", "[Refusal]", "unknown result `Refusal`"),
        ("loaves:", "ok:", "`Refused` has `ok` already"),
        ("result: Baked", "result: Bakde", "did you mean `Baked`?"),
        ("result: Baked, ", "", "result"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, says):
    with pytest.raises(SpecError, match=re.escape(says)):
        compiled(tmp_path, RESULTS.replace(old, new), COMMANDS.replace(old, new))


def test_every_result_belongs_to_a_command():
    model = spec_model()
    results = [result for spec in model.results for result in spec.results]
    used = {name for spec in model.commands for command in spec.commands for name in command.results}
    used.update(name for result in results for name in result.uses)
    assert [result.name for result in results if result.name not in used] == []


def type_errors_with(folder, new_names):
    """What mypy says of a copy of the checkout, once some fields have new names in its specs."""
    shutil.copytree(ROOT / "specs", folder / "specs", dirs_exist_ok=True)
    for (spec, result, field), new in new_names.items():
        path = folder / f"specs/{spec}.yaml"
        line = rf'(?ms)(^  {result}:$.*?^      )"?{field}"?:'
        text = re.sub(line, rf"\g<1>{new}:", path.read_text(encoding="utf-8"), count=1)
        path.write_text(text, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "codegen"], cwd=folder, check=True, capture_output=True)
    return subprocess.run([sys.executable, "-m", "mypy"], cwd=folder, capture_output=True, text=True).stdout


@pytest.mark.slow
def test_renaming_any_field_fails_the_type_check(tmp_path):
    """A run of mypy for each field would take an hour, so many are renamed at once, each to a name of its own."""
    for name in ("codegen", "navin"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    specs = spec_model().results
    fields = [
        (spec.path, own.name, field.name) for spec in specs for own in spec.results for field in own.fields
    ]
    waiting = {field: f"renamed_{number}_" for number, field in enumerate(fields)}
    assert len(waiting) > 400

    errors = type_errors_with(tmp_path, waiting)
    waiting = {field: new for field, new in waiting.items() if new not in errors}
    # One error can hide another, and a key that may be absent is only missed by its old name.
    while waiting:
        of_distinct_names = {field[-1]: field for field in waiting}.values()
        errors = type_errors_with(tmp_path, {field: waiting[field] for field in of_distinct_names})
        noticed = [
            field for field in of_distinct_names if waiting[field] in errors or f'"{field[-1]}"' in errors
        ]
        assert noticed, list(of_distinct_names)
        waiting = {field: new for field, new in waiting.items() if field not in noticed}
