"""What holds for every host in `specs/hosts/`. `test_connecting.py` and `test_rows.py` also run over all of them."""

import json
import re
import sys

import pytest

from navin.generated.host_list import HOSTS
from navin.integrations.hosts.registry import part
from navin.transcripts.formats import recognise
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host, navin
from tests.support.places import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("name", HOSTS)]

FOLDERS = ROOT / "navin/integrations/hosts"


@pytest.fixture
def python_starts(tmp_path, monkeypatch):
    """Tells whether some events start Python, for a host that is connected from now on."""
    (python := tmp_path / "python").write_text(f"#!/bin/sh\ntouch {tmp_path}/started\n")
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))

    def starts(host):
        (tmp_path / "started").unlink(missing_ok=True)
        for event in host.hooks:
            host.feed(event, json.dumps(host.event(event)).encode())
        return (tmp_path / "started").exists()

    return starts


def test_it_is_one_folder_and_one_spec(name):
    host = HOSTS[name]
    assert {path.parent.name for path in FOLDERS.glob("*/events.py")} == {
        one.package for one in HOSTS.values()
    }
    assert set(host.events.values()) == {"start", "prompt", "call", "stop"}
    known = recognise(ROOT / f"tests/integrations/hosts/captures/{name}.transcript.jsonl").format
    assert known in part(host, "discovery").FORMATS
    assert known.name == host.title


def may_use(path, word):
    """Hosts use the same words for other things, and some load another's instruction files."""
    is_of_a_host = path.parent.parent == FOLDERS or path.parent == ROOT / "specs/hosts"
    is_event = any(word.lower() == event.lower() for host in HOSTS.values() for event in host.events)
    return is_of_a_host and (is_event or word.lower().endswith(".md"))


def test_nothing_else_names_it(name):
    host = HOSTS[name]
    own = FOLDERS / host.package, ROOT / f"specs/hosts/{host.package}.yaml", ROOT / "navin/generated"
    own_words = "|".join(map(re.escape, [name.partition("-")[0], *host.events.keys() - {"Stop"}]))
    words = re.compile(rf"(?<![a-z-])(?<!on_)(?:{own_words})(?![a-z])(?:\.md|/CLAUDE\.md)?", re.IGNORECASE)
    files = [
        path
        for folder in ("navin", "specs", "codegen")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".yaml", ".html", ".js", ".j2") and not any(map(path.is_relative_to, own))
    ]
    found = {(path, word) for path in files for word in words.findall(path.read_text(encoding="utf-8"))}
    assert {(path.name, word) for path, word in found if not may_use(path, word)} == set()


def test_the_doctor_finds_its_hook_working(on, name):
    Host(on, name)
    assert navin(on, "doctor")["hosts"][name]["hook_works"]


def test_both_learners_speak_once_and_again_after_a_compaction(project, name):
    project.go_live(history())
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    host = Host(project, name)

    def heard(said):
        return said.count("python3"), said.count("`grep`")

    assert [heard(host.prompt(FIX, session)) for session in ("s", "s", "other")] == [(1, 1), (0, 0), (1, 1)]
    for cause in {"resume", "auto"} - set(HOSTS[name].forgets_after):
        assert [host.start(cause), host.prompt(FIX)] == ["", ""]
    at_once = host.start(HOSTS[name].forgets_after[0])
    assert heard(at_once) == (HOSTS[name].events.get("SessionStart") == "start", 0)
    assert heard(at_once + host.prompt(FIX)) == (1, 1)
    assert host.prompt(FIX) == ""


def test_with_the_flags_off_no_python_starts(project, name, python_starts):
    host = Host(project, name)
    project.world("status")
    assert not python_starts(host)
    project.world("on")
    assert python_starts(host)
    project.world("off")
    assert not python_starts(host)


def test_a_cloned_flag_file_that_is_off_starts_no_python_until_it_is_edited(project, name, python_starts):
    project.home.mkdir()
    (flags := project.home / "world-model.json").write_text('{"Enabled": "no"}')
    host = Host(project, name)
    assert not python_starts(host)
    flags.write_text('{"enabled": true, "_before": {"enabled": false}}')
    assert python_starts(host)


def test_hooks_create_nothing_in_a_project_that_was_never_on(project, name):
    host = Host(project, name)
    project.world("set", "min_rows", "50")
    before = project.files()
    assert [host.send(event) for event in host.hooks] == [{}] * len(host.hooks)
    assert project.files() == before
