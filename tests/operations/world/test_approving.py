"""One notice, one command and one question, from a stale exam to live advice."""

import os
import subprocess
import sys

import pytest

from navin.errors import Refusal
from navin.operations import opening
from navin.operations.world import approving
from navin.questions import Answer
from tests.support.calls import bash, history, no_python
from tests.support.hooks import Host
from tests.support.panel import Panel
from tests.support.places import posix_only
from tests.support.simulation import IGNORES, months
from tests.support.studies import PNPM, PYTHON

pytestmark = pytest.mark.slow

APPROVE = "navin agi world approve"


@pytest.fixture
def stale(project):
    """Its frozen set is from before the mistake began."""
    project.learn(history(lambda rng: []))
    project.world("import", project.log_of(history(seed=1, first=40)))
    return project


def told(host):
    return host.send("UserPromptSubmit", prompt="Go.").get("systemMessage", "")


@posix_only("pseudo-terminals")
@pytest.mark.parametrize("answer", ["y", "n"])
def test_it_shows_the_lines_and_the_evidence_and_asks_once(stale, answer):
    before, (keyboard, terminal) = stale.files(), os.openpty()
    os.write(keyboard, f"{answer}\n".encode())
    command = [sys.executable, "-m", *APPROVE.split(), "-p", stale.folder]
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True)
    shown = [
        "Use `python3` instead.",
        "advice would have spared",
        "cannot be compared",
        "Give your agent this advice?",
    ]
    assert [done.stderr.count(text) for text in shown] == [1] * 4
    agreed = answer == "y"
    assert (done.returncode == 0, bool(stale.advice()), stale.files() != before) == (agreed,) * 3


def test_without_a_terminal_it_needs_yes(stale):
    before = stale.files()
    stale.world.refused("confirmation_needed", "approve")
    assert APPROVE in stale.world.refused("gate_closed", "set", "advise", "on")
    assert "Use `python3` instead." in stale.world.run("approve").stdout
    assert stale.files() == before
    assert stale.world.text("status").rstrip().endswith(f"{APPROVE} -p '{stale.folder}'")

    report = stale.world("approve", "--yes")
    assert [line["text"] for line in report["lines"]] == [stale.advice()]
    assert report["live"]
    assert stale.world.events()[-4:] == ["frozen", "trained", "activated", "advise_on"]
    assert stale.world("approve", "--yes")["changed"] is False
    assert stale.world("status")["next"] is None


def test_with_an_open_gate_it_freezes_nothing(project):
    project.learn(history())
    assert (project.world("approve", "--yes")["freezes"], project.world.events().count("frozen")) == (None, 1)
    assert project.advice()


@pytest.mark.parametrize("sessions", [3, 40])
def test_it_opens_no_gate_without_evidence(project, sessions):
    project.world("on")
    project.world("import", project.log_of(history(lambda rng: [], sessions)))
    assert "more sessions are needed" in project.world.refused("gate_closed", "approve", "--yes")
    assert project.world("status")["frozen"] is None


def test_it_does_not_replace_a_tampered_set(stale):
    (stale.world.folder / "heldout.jsonl").write_text("")
    stale.world.refused("tampered", "approve", "--yes")


def test_what_happens_while_the_person_reads_is_respected(stale):
    def trains(offer, question):
        stale.world("train")
        return Answer("yes")

    def rolls_back(offer, question):
        stale.world("rollback")
        return Answer("yes")

    with pytest.raises(Refusal, match="changed meanwhile"):
        approving.run(opening.world(stale.folder), review=rolls_back)
    assert (stale.world.events().count("frozen"), stale.advice()) == (1, "")
    assert approving.run(opening.world(stale.folder), review=trains)["active"] == 3


def test_the_panel_shows_the_same_before_it_asks(stale):
    with Panel(stale) as panel:
        panel.part("world/outlook")
        assert "See the new advice" in panel.part("world/summary")
        _, asked = panel.do("world/approve")
        assert asked["error"] == "confirmation_needed"
        assert "Use `python3`" in "".join(asked["said"])
        assert panel.do("world/approve", yes=True)[1]["live"]


def test_someone_who_came_too_late_for_a_notice_gets_another(stale):
    host = Host(stale)
    assert APPROVE in told(host)
    assert told(host) == ""
    stale.world("import", stale.log_of(history(lambda rng: [bash("python app.py")], 20, seed=2, first=80)))
    stale.world.refused("gate_closed", "approve", "--yes")
    assert told(host) == ""
    stale.world("import", stale.log_of(history(sessions=300, seed=3, first=100)))
    assert APPROVE in told(host)
    assert told(host) == ""


def test_no_notice_comes_for_a_gate_with_nothing_behind_it(project):
    project.learn(history())
    project.observe([bash("python app.py")])
    host = Host(project)
    assert told(host) == ""
    project.observe([no_python()])
    assert "set advise on" in told(host)


def test_a_new_mistake_that_the_old_set_keeps_back_gets_a_notice(project):
    project.go_live(history())
    drift = [no_python(), *PNPM.calls(False), *[bash("git status", "boom", 1)] * 9]
    project.world("import", project.log_of(history(lambda rng: drift, seed=1, first=40)))
    stale = [project.world("train")["stale"] for _ in range(2)]
    assert stale[0] == []
    assert "would allow 1 more warning" in stale[1][0]
    assert "pnpm" not in project.advice()
    assert APPROVE in told(Host(project))
    project.world("approve", "--yes")
    assert "pnpm" in project.advice()


def test_steady_work_gives_one_notice_and_then_advice_in_every_session(tmp_path):
    with months(tmp_path / "project") as life:
        life.work(100, [PYTHON], IGNORES)
    [(session, _)] = life.notices
    assert [bool(said) for said in life.heard] == [False] * session + [True] * (100 - session)
