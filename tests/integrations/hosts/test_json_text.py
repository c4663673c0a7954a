"""Connecting and disconnecting gives a person's JSON back, byte for byte."""

import json
import random

import pytest

from navin.integrations.hosts import json_edit
from tests.support.project import run

MEMBERS = ['"a":1e400', '"b" : [ 1.0,2 ]', '"c": "\\u00e9 // \\""', '"d":{}', '"hooks": {"Other":[{"x":1}]}']
GAPS = ["", " ", "\n", "\n\t", "\n\n    "]
COMMENTS = [" // why\n", " /* a, b } */ "]


def random_object(rng, gaps):
    members = [
        rng.choice(gaps) + member + rng.choice(gaps) for member in rng.sample(MEMBERS, rng.randrange(5))
    ]
    return "{" + (",".join(members) or rng.choice(gaps)) + "}" + rng.choice(gaps)


@pytest.mark.parametrize("gaps", [GAPS, GAPS + COMMENTS], ids=["plain", "with comments"])
def test_taking_members_out_undoes_putting_them_in(gaps):
    rng = random.Random(0)
    for _ in range(500):
        text = random_object(rng, gaps)
        before, wanted = (json.loads(json_edit.bare(text)) for _ in range(2))
        wanted.setdefault("hooks", {}).setdefault(rng.choice(["Other", "New"]), []).append({"y": [2]})
        changed = json_edit.edited(text, wanted, "  ")
        assert json.loads(json_edit.bare(changed)) == wanted
        assert json_edit.edited(changed, before, "  ") == text


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_connect_and_disconnect_keep_numbers_and_layout(project, ending):
    content = '{ "limit":1e400,\n\t"allow": ["a",   "\\u00e9"], "rate": 1.50 }'.replace("\n", ending).encode()
    (path := project.folder / ".claude/settings.local.json").parent.mkdir()
    path.write_bytes(content)
    run("connect", "claude-code", "-p", project.folder)
    assert b"navin" in path.read_bytes()
    run("disconnect", "claude-code", "-p", project.folder)
    assert path.read_bytes() == content
