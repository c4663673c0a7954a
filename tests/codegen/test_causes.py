"""A new cause is one entry, and a mistake in it is reported at its place."""

import shutil

import pytest

from codegen.analyse import analyse
from codegen.emit import emit
from navin.spec_support.yaml_nodes import SpecError
from tests.support.places import ROOT

FAMILY = """\
kind: causes
title: Kilns
doc: A family.
order: 1
causes:
  cold-kiln:
    class: not_found
    text: "{name} finds the kiln cold."
    fix: Light it first.
    blames: command
    example: {run: kiln build}
    signals:
      - {match: '^the kiln is (?:cold|out)$', says: the kiln is cold, unlike: the kiln is cooling}
"""


def compiled(folder, text):
    (folder / "calls").mkdir()
    for name in ("classes.yaml", "diagnosis.yaml"):
        shutil.copy(ROOT / "specs/calls" / name, folder / "calls")
    (folder / "kilns.yaml").write_text(text, encoding="utf-8")
    return analyse(folder)


def test_an_entry_becomes_code_and_a_reference_page(tmp_path):
    files, generated = emit(compiled(tmp_path, FAMILY)), {}
    exec(files["navin/generated/causes.py"], generated)
    [signal] = generated["CAUSES"]["cold-kiln"].signals
    assert [found[0] for found in signal.matches("the kiln is out", "the kiln is out")] == ["the kiln is out"]
    assert "Light it first." in files["docs/reference/causes.md"]


def test_a_near_miss_keeps_what_it_does_not_change_of_the_example(tmp_path):
    text = FAMILY.replace("the kiln is cooling", "[the kiln is cooling, {run: cat log, status: 2}]")
    [cause] = compiled(tmp_path, text).causes()
    assert [(miss.args["command"], miss.says, miss.status) for miss in cause.near_misses] == [
        ("kiln build", "the kiln is cooling", 1),
        ("cat log", "the kiln is cold", 2),
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("says: the kiln is cold", "says: the kiln is warm", 13, "does not match this example"),
        ("(?:cold|out)", "(?:cold|out", 13, "missing )"),
        (", unlike: the kiln is cooling", "", 13, "`unlike` is a required property"),
        ("the kiln is cooling", "[]", 13, "a near miss"),
        ("the kiln is cooling", "the kiln is cold", 13, "the signal's own example"),
        ("the kiln is cooling", "{rnu: kiln fire}", 13, "did you mean `run`?"),
        ("class: not_found", "class: notfound", 7, "did you mean `not_found`?"),
        ("blames: command", "blames: comand", 10, "did you mean `command`?"),
        ("{name}", "{nam}", 8, "did you mean `name`?"),
        ("    fix: Light it first.\n", "", 6, "must say what to do"),
        (FAMILY[FAMILY.index("    signals") :], "", 6, "can never be found"),
    ],
)
def test_a_faulty_entry(tmp_path, old, new, line, says):
    with pytest.raises(SpecError, match=rf"^specs/kilns\.yaml:{line}:") as error:
        compiled(tmp_path, FAMILY.replace(old, new))
    assert says in str(error.value)
