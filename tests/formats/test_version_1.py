"""`v1/` is what navin 0.1.0 wrote, with the answers that it gave. Every release must open it, so never remake it."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host

FIXTURE = Path(__file__).with_name("v1")
ANSWERS = json.loads((FIXTURE / "answers.json").read_text(encoding="utf-8"))


@pytest.fixture
def stored(project, home):
    shutil.copytree(FIXTURE / ".navin", project.home)
    shutil.copytree(FIXTURE / "published", home / ".navin/policy/published")
    return project


@pytest.mark.parametrize("name", ["world", "policy"])
def test_it_stands_where_it_stood_and_earns_the_same_scores(stored, name):
    cli, then = getattr(stored, name), ANSWERS[name]
    status = cli("status")
    assert {key: status[key] for key in then["status"]} == then["status"]
    assert len(cli("log", "-n", 1000)["rows"]) == status["rows"]
    assert (cli.events(), cli("checkpoints")["checkpoints"]) == (then["events"], then["checkpoints"])
    assert (cli("exam")["scores"], cli("ab")["scores"]) == (then["exam"], then["ab"])


def test_it_advises_and_predicts_as_it_did(stored):
    (warning, suggestion), then = stored.advice(FIX).splitlines(), ANSWERS["advice"].splitlines()
    assert (warning.split("`")[1::2], suggestion) == (then[0].split("`")[1::2], then[1])
    assert warning.endswith("Use `python3` instead.")
    predicted = stored.world("predict", "Bash", "--args", '{"command": "pytest -q"}')
    assert predicted["p"] == pytest.approx(ANSWERS["predict"])
    assert stored.policy("next", FIX, "--prev", "grep:ok")["p"] == pytest.approx(ANSWERS["next"])


def test_its_imports_are_remembered_and_it_learns_on(stored):
    assert stored.policy("import", stored.log_of(routine(cases=36)))["added"] == 0
    stored.world("import", stored.log_of(history(seed=1, first=40)))
    for cli in (stored.world, stored.policy):
        trained = cli("train")
        assert (trained["unreadable_rows"], trained["versus_baseline"]["verdict"]) == (0, "up")


def test_its_published_adapter_can_be_adopted(stored):
    stored.policy("rollback")
    assert stored.policy("adopt", "shop")["activated"]


def test_its_conversation_goes_on(stored):
    host = Host(stored)
    host.bash("ls", "call-2")
    assert stored.world("log", "-n", 1)["rows"][0]["previous_key"] == "grep"
    assert "not installed" not in host.prompt()
    assert host.errors() == []
