"""Advice, steer, cuts and training, through hooks alone."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import navin
from navin.learners.world.learner import World
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host, python_words
from tests.support.places import ROOT, posix_only
from tests.support.project import write_lines

pytestmark = pytest.mark.slow


@pytest.fixture
def advised(project):
    project.go_live(history())
    return Host(project)


def wait_for_the_trainer(project):
    project.wait_for_background()
    return project.world("journal", "-n", 99)["events"]


def test_gemini_shows_its_own_compaction_only_in_the_transcript(project, tmp_path):
    project.go_live(history())
    host = Host(project, "gemini-cli")
    host.prompt()
    log = write_lines(
        tmp_path / "log", [{"type": "user", "content": [{"text": "<state_snapshot>a</state_snapshot>"}]}]
    )
    assert host.hears("BeforeAgent", prompt="Go.", transcript_path=str(log))
    assert not host.hears("BeforeAgent", prompt="Go.", transcript_path=str(log))


def test_a_machines_prompt_gets_nothing(advised):
    assert advised.prompt("<task-notification>done</task-notification>") == ""


def test_a_belief_that_a_call_contradicts_is_withdrawn_in_one_line(advised):
    advised.prompt()
    advised.bash("python app.py", 1)
    assert [advised.prompt(), advised.prompt()] == ["navin: the earlier advice on `python` is withdrawn.", ""]


def test_a_cut_needs_nobody_and_the_person_hears_of_it_once(advised):
    advised.flap(10)
    assert advised.project.world("status")["advise"] is False
    first, second = (advised.send("UserPromptSubmit", "new", prompt="Go.") for _ in range(2))
    assert list(first) == ["systemMessage"]
    assert "`advise` was switched off, because 0 of the last 10" in first["systemMessage"]
    assert second == {}


def test_the_person_hears_once_that_a_gate_is_open(project):
    project.learn(history())
    host = Host(project)
    first, second = (host.send("UserPromptSubmit", prompt="Go.") for _ in range(2))
    assert list(first) == ["systemMessage"]
    assert "set advise on" in first["systemMessage"]
    assert second == {}


def test_the_person_hears_once_of_a_stale_exam(project):
    project.learn(history(lambda rng: []))
    host = Host(project)
    assert host.send("UserPromptSubmit", prompt="Go.") == {}
    project.world("import", project.log_of(history(first=40, seed=1)))
    first, second = (host.send("UserPromptSubmit", prompt="Go.") for _ in range(2))
    assert "`navin agi world approve`" in first["systemMessage"]
    assert second == {}


def test_a_switch_reaches_the_next_hook(claude):
    claude.bash("ls", 1)
    claude.project.world("set", "log", "off")
    claude.bash("ls", 2)
    assert claude.project.world("status")["rows"] == 1


@pytest.mark.parametrize("typed", ['"skip_hint": true', '"skip-hint": true', '"Skip_Hint"\r\n:\t" Yes"'])
def test_the_hint_for_a_repeated_read_however_its_flag_is_typed(advised, typed):
    advised.prompt()
    path = advised.project.home / "world-model.json"
    path.write_text(path.read_text().replace('"skip_hint": false', typed))
    read = {"tool_name": "Read", "tool_input": {"file_path": "a.py"}, "tool_response": "text"}
    assert "already seen" not in advised.hears("PostToolUse", **read, tool_use_id="a")
    assert "already seen" in advised.hears("PostToolUse", **read, tool_use_id="b")


def test_steer_follows_a_turn_and_is_cut_when_ignored(project):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    host = Host(project)
    assert "`grep`" in host.prompt(FIX)
    assert "`read_file`" in host.bash("rg parse", 0)
    assert host.send("Stop", last_assistant_message="Done.") == {}
    assert project.policy("status")["live_window"] == {"outcomes": 2, "right": 1}
    for number in range(1, 9):
        host.prompt(FIX)
        host.bash("uptime", number)
    assert "steer_cut" in project.policy.events()
    assert host.prompt(FIX, "new") == ""


def test_twenty_turns_that_end_at_once_start_one_trainer(project):
    project.world("on")
    project.world("import", project.log_of(history()))
    host = Host(project)
    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(lambda number: host.send("Stop", str(number)), range(20))) == [{}] * 20
    assert [event["actor"] for event in wait_for_the_trainer(project) if event["event"] == "trained"] == [
        "auto"
    ]


def test_a_package_that_shadows_the_standard_library_does_not_stop_training(project, tmp_path):
    site = shutil.copytree(ROOT / "navin", tmp_path / "site/navin").parent
    for folder in (site, project.folder):
        (folder / "fractions.py").write_text("raise ImportError")
    project.world("on")
    project.world("import", project.log_of(history()))
    python, *words = python_words("all", project)
    subprocess.run(
        [python, *(word.replace(str(ROOT / "navin"), str(site / "navin")) for word in words)],
        input=b'{"hook_event_name": "Stop", "session_id": "s"}',
        cwd=project.folder,
        env=os.environ | {"PYTHONPATH": str(project.folder)},
        check=True,
    )
    assert "trained" in [event["event"] for event in wait_for_the_trainer(project)]


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ("raise ImportError('hunter2')", "ended with status 1 (ImportError)"),
        pytest.param(
            "import os; os.kill(os.getpid(), 9)", "was killed by signal 9", marks=posix_only("signals")
        ),
    ],
)
def test_a_background_run_that_crashes_is_in_the_journal_once(project, tmp_path, monkeypatch, fault, says):
    project.world("on")
    project.world("import", project.log_of(history()))
    (tmp_path / "psutil.py").write_text(fault)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    for _ in range(2):
        with navin.open(project.folder) as opened:
            opened.session("s").end_turn()
        events = wait_for_the_trainer(project)
    [reason] = [event["reason"] for event in events if event["event"] == "train_failed"]
    assert says in reason
    assert "hunter2" not in reason
    assert says in project.world.text("status")


def test_a_trainer_that_is_stuck_is_gone_by_its_deadline(project):
    project.world("on")
    project.world("import", project.log_of(history()))
    with World(project.folder).store.lock("train"):
        command = [
            sys.executable,
            "-m",
            "navin",
            "agi",
            "world",
            "run",
            "--deadline",
            "1",
            "-p",
            project.folder,
        ]
        assert subprocess.run(command, capture_output=True).returncode == 1
    assert "deadline of 1 s" in project.world("journal")["events"][-1]["reason"]
