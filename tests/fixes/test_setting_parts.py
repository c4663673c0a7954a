"""A part of a setting goes into a file and out again, and every other byte stays."""

import json
import tomllib
from pathlib import Path

import pytest

from navin.errors import Refusal
from navin.fixes.settings.parts import Part

VALUE = '/home/it\'s a "prøject" \\ #1'
IN_JSON = Part(Path("settings.json"), f"env.NAME={VALUE}")
IN_TOML = Part(Path("config.toml"), f"policy.set.NAME={VALUE}")
IN_SCRIPT = Part(Path("env.sh"), "#!/bin/sh\nexec true")
TEXTS = [
    (IN_JSON, "{}\n"),
    (IN_JSON, '{"a":1}\n'),
    (IN_JSON, '{\n\t"env": {}\n}\n'),
    (IN_JSON, '{\n    "env": {\n        "A": "é"\n    },\n    "n": 1.50\n}\n\n'),
    (IN_TOML, ""),
    (IN_TOML, 'model = "a" # mine\n\n[other]\nb = 1\n\n'),
    (IN_TOML, '[policy]\ninherit = "all"\n# the end\n'),
    (IN_TOML, '[policy.set] # mine\nA = "1"\n\n[other]\n'),
    (IN_TOML, "[policy.set]\n"),
    (IN_TOML, '[policy]\nset = { A = "1" }\n'),
    (IN_TOML, "[policy]\nset = {}\n"),
    (IN_TOML, '[policy]\nset.A = "1"\n'),
    (IN_TOML, 'policy.set.A = "1"\n'),
    (IN_TOML, "text = '''\n[policy.set]\n'''\n"),
    (IN_SCRIPT, ""),
    (IN_SCRIPT, "export A=1\n\n"),
]
SAVED = {
    "plain": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "no last line end": lambda text: text.rstrip("\n"),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize(("part", "text"), TEXTS)
def test_taking_a_part_out_gives_back_the_very_text(part, text, saved):
    before = SAVED[saved](text)
    after, new_tables = part.put_into(before)
    assert part.is_in(after)
    assert not part.is_in(before)
    assert part.taken_from(after, new_tables) == before


def test_an_empty_json_file_is_empty_again():
    assert IN_JSON.taken_from(*IN_JSON.put_into("")) == ""


def test_a_host_reads_the_value_as_it_was_given():
    assert json.loads(IN_JSON.put_into("")[0]) == {"env": {"NAME": VALUE}}
    assert tomllib.loads(IN_TOML.put_into("")[0]) == {"policy": {"set": {"NAME": VALUE}}}


def test_a_table_stays_once_the_person_has_put_something_into_it():
    text, new_tables = IN_TOML.put_into("")
    assert IN_TOML.taken_from(text + 'MINE = "1"\n', new_tables) == '[policy.set]\nMINE = "1"\n'


@pytest.mark.parametrize(
    ("part", "text"), [(IN_JSON, '{"env": []}'), (IN_JSON, "{"), (IN_TOML, "policy = 1"), (IN_TOML, "[")]
)
def test_a_file_of_another_shape_is_refused(part, text):
    with pytest.raises(Refusal, match=part.path.name):
        part.put_into(text)
