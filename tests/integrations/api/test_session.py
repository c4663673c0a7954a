import errno
import os
import subprocess
import sys
import threading
import time

import pytest
from jsonschema import validate

import navin
from navin.storage import disk
from navin.storage.system import native
from tests.support.calls import history, no_python
from tests.support.episodes import FIX, routine

WATCHED_TURNS = """
import os, sys, threading, navin

seen = []
with navin.open(sys.argv[1]) as project:
    session = project.session("s")
    session.begin_turn("a first turn reads the flags")
    session.end_turn("")
    stat = os.stat
    os.stat = lambda path: (seen.append("stat"), stat(path))[1]
    sys.addaudithook(lambda event, args: seen.append(event))
    for _ in range(3):
        said = session.begin_turn("hello") + session.observe("Bash", {"command": "ls"}, "a") + session.observe("Read", {}, "")
        session.end_turn("bye")
    print(seen, repr(said), threading.active_count())
"""


@pytest.fixture
def on(project):
    project.world("on")
    project.world("set", "train", "off")
    return project


@pytest.mark.parametrize("has_flag_file", [False, True])
def test_off_a_turn_costs_one_stat_and_no_thread_or_file(project, has_flag_file):
    if has_flag_file:
        project.world("set", "min_rows", "50")
    before = project.files()
    printed = subprocess.check_output([sys.executable, "-c", WATCHED_TURNS, project.folder], text=True)
    assert printed == "['stat', 'stat', 'stat'] '' 1\n"
    assert project.files() == before
    assert project.home.exists() == has_flag_file


def test_a_call_is_written_in_the_background_and_leaving_flushes(on, monkeypatch):
    writers = set()
    lock = native.lock

    def watched(*args):
        writers.add(threading.current_thread().name)
        return lock(*args)

    monkeypatch.setattr(native, "lock", watched)
    with navin.open(on.folder) as project:
        project.session("s").observe(
            "Bash", {"command": "npm test"}, "boom", exit_code=1, ms=12.3, episode="turn-7"
        )
    assert writers == {"navin-writer"}
    [row] = on.world("log")["rows"]
    assert [row[name] for name in ("key", "cls", "ms", "episode")] == ["exec|npm|test", "error", 12, "turn-7"]


def test_a_process_that_never_closes_still_keeps_its_calls(on):
    script = "import navin, sys; navin.open(sys.argv[1]).session('s').observe('Bash', {'command': 'ls'}, 'a')"
    subprocess.run([sys.executable, "-c", script, on.folder], check=True)
    assert on.world("status")["rows"] == 1


def test_the_api_and_an_import_give_the_same_row(on):
    calls = history(sessions=2)
    on.observe(calls)
    on.world("import", on.log_of(calls))
    rows = on.world("log", "-n", 100)["rows"]
    places = {row["id"]: at % len(calls) for at, row in enumerate(rows)}
    for row in rows:
        row |= {
            "id": "",
            "ts": "",
            "repairs": [found | {"of": places[found["of"]]} for found in row.get("repairs", [])],
            "retries": [found | {"of": places[found["of"]]} for found in row.get("retries", [])],
        }
    assert rows[: len(calls)] == rows[len(calls) :]


def test_the_log_flag_stops_the_journal(on):
    on.world("set", "log", "off")
    on.observe([no_python()])
    assert on.world("status")["rows"] == 0


def test_a_switch_reaches_a_running_agent_at_its_next_turn(project):
    project.learn(history())
    with navin.open(project.folder) as opened:
        session = opened.session("s")
        assert session.begin_turn() == ""
        assert opened.tools() == []
        project.world("set", "advise", "on")
        [predict] = opened.tools()
        asked = {"tool": "bash", "args": {"command": "python other.py"}}
        validate(asked, predict.parameters)
        assert predict.name == "world_predict"
        assert predict(**asked)["cls"] == "not_found"
        assert predict(asked)["cls"] == "not_found"
        assert "python3" in session.begin_turn()
        project.world("off")
        assert session.begin_turn() == ""
        assert opened.tools() == []
        assert predict(**asked)["error"] == "gate_closed"


def test_a_host_that_keeps_context_hears_a_line_once(project):
    project.go_live(history())
    with navin.open(project.folder) as opened:
        session = opened.session("s", keeps_context=True)
        assert session.begin_turn()
        assert not session.begin_turn()


def test_skip_hint_is_for_a_read_that_repeats_with_the_same_answer(project):
    def hinted(tool, *results):
        """The places, among some calls of a tool, of those that got the hint."""
        with navin.open(project.folder) as opened:
            session = opened.session("s")
            said = [session.observe(tool, {"path": "a.py"}, result) for result in results]
        return [place for place, text in enumerate(said) if "already seen" in text]

    project.go_live(history())
    assert hinted("Read", "a", "a") == []
    project.world("set", "skip_hint", "on")
    assert hinted("Read", "a", "a", "b") == [1]
    for other in ("Bash", "Write", "delete_file", "send_mail", "pay_invoice", "lookup"):
        assert hinted(other, "a", "a") == []
    project.world("set", "advise", "off")
    assert hinted("Read", "a", "a") == []


def test_a_turns_end_starts_training_in_another_process(project, monkeypatch):
    project.world("on")
    project.world("import", project.log_of(history()))
    monkeypatch.setattr("navin.learners.world.head.fit", None)  # so it cannot happen in this one
    with navin.open(project.folder) as opened:
        for _ in range(3):
            opened.session("s").end_turn("Done.")
            opened.flush()
    for thread in threading.enumerate():
        if thread.name == "navin-reaper":
            thread.join()
    events = project.world("journal")["events"]
    assert [event["actor"] for event in events if event["event"] == "trained"] == ["auto"]
    assert project.world("status")["gate"]["open"]


@pytest.mark.parametrize(
    "name",
    ["world-model.json", "world/active.json", "world/trajectories.jsonl", "world/salt", "world/live.jsonl"],
)
@pytest.mark.parametrize(
    "damage", [lambda path: path.write_bytes(b"\xff{"), os.mkdir], ids=["garbage", "folder"]
)
def test_navins_own_files_never_raise_into_the_agent(project, name, damage):
    project.go_live(history())
    (project.home / name).unlink(missing_ok=True)
    damage(project.home / name)
    with navin.open(project.folder) as opened:
        session = opened.session("s")
        assert isinstance(session.begin_turn("hello"), str)
        assert session.observe("Bash", {"command": "python a.py"}, "ok") == ""
        session.end_turn("bye")
        assert all("ok" in tool("Bash", {}) for tool in opened.tools())


def test_one_strange_call_does_not_cost_the_others(on):
    class Unprintable:
        def __str__(self):
            raise RuntimeError

    with navin.open(on.folder) as project:
        for result in (
            b"\xff",
            Unprintable(),
            FileNotFoundError(2, "No such file or directory"),
            {"stdout": ""},
        ):
            project.session("s").observe("Bash", {"command": "ls", "when": time}, result)
    assert [row["cls"] for row in on.world("log")["rows"]] == ["ok", "not_found", "empty"]


def test_advice_and_steering_pause_while_calls_cannot_be_recorded(project, monkeypatch):
    def full_disk(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    def after_a_call():
        session.observe("Grep", {"pattern": "a"}, "a.py")
        opened.flush()
        return session.begin_turn(FIX), [tool.name for tool in opened.tools()]

    project.go_live(history())
    project.policy("on")
    project.policy("set", "battery", "off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    with navin.open(project.folder) as opened:
        session = opened.session("s")
        with monkeypatch.context() as patched:
            patched.setattr(disk, "add_lines", full_disk)
            assert after_a_call() == ("", [])
        said, tools = after_a_call()
    assert "Use `python3`" in said
    assert "`grep`" in said
    assert tools == ["world_predict", "policy_next"]
