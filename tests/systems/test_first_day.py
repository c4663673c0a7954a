"""A new person's first commands and first session, in real processes, in a folder with a space and accents."""

import json
import os
import subprocess
import sys

import pytest

from navin.generated.host_list import HOSTS
from navin.integrations.hosts import commands
from navin.learners.world.learner import World
from tests.support import mcp
from tests.support.calls import history
from tests.support.hooks import NO_PYTHON, python_words
from tests.support.project import Project
from tests.support.repositories import PYTHON, missing, worked_in


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "Caf\u00e9 \u6587 app")


def navin(project, *words, **variables):
    """What it prints on a console of Western Europe."""
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"} | variables
    done = subprocess.run(
        [sys.executable, "-m", "navin", *words],
        cwd=project.folder,
        env=environment,
        capture_output=True,
        stdin=subprocess.DEVNULL,
    )
    assert done.returncode == 0, done
    return done.stdout.decode("cp1252")


def hook(project, name, **fields):
    event = {"hook_event_name": name, "session_id": "s", "cwd": str(project.folder)} | fields
    words = python_words("all", project)
    return subprocess.run(
        words, input=json.dumps(event, ensure_ascii=False).encode(), capture_output=True, check=True
    ).stdout


def test_scan_and_fix_and_undo(project):
    before = b"# Caf\xc3\xa9\r\n\r\nRun `python app.py`.\r\n"
    (instructions := project.folder / "CLAUDE.md").write_bytes(before)
    worked_in(project.folder, *PYTHON, *missing(str(project.folder / "docs" / "old.md")))
    said = navin(project, "scan")
    assert "`python3`" in said
    assert "`docs/old.md`" in said
    assert "CLAUDE.md:3" in said
    ids = [found["id"] for found in json.loads(navin(project, "scan", "--json"))["findings"]]
    navin(project, "fix", "--yes", *ids)
    assert b"python3" in (after := instructions.read_bytes())
    assert after.count(b"\n") == after.count(b"\r\n")
    navin(project, "fix", "--undo", "--yes")
    assert instructions.read_bytes() == before
    assert "Caf\u00e9 \\u6587 app" in navin(project, "scan", "--all")


def test_every_host_connects_and_disconnects(project):
    for host in HOSTS:
        navin(project, "connect", host)  # without a terminal it asks nothing
    navin(project, "agi", "world", "on")
    assert all(
        found["hook_works"] for found in json.loads(navin(project, "doctor", "--json"))["hosts"].values()
    )
    for host in HOSTS:
        navin(project, "disconnect", host)
    assert [path.name for path in project.folder.iterdir()] == [".navin"]


def test_hooks_record_start_a_training_and_advise(project):
    project.world("on")
    project.world("import", project.log_of(history()))
    call = {"tool_name": "Bash", "tool_input": {"command": "python caf\u00e9.py"}, "tool_use_id": "1"}
    hook(project, "PostToolUseFailure", **call, error=NO_PYTHON)
    assert project.world("log", "-n", 1)["rows"][0]["name"] == "python"
    hook(project, "Stop")
    with World(project.folder).store.lock("runner"):
        project.world("set", "advise", "on")
    for session in ("asks the learners", "has a briefing"):
        assert b"`python3`" in hook(project, "UserPromptSubmit", prompt="Go.", session_id=session)
    assert not (project.world.folder / "hook-errors.jsonl").exists()


def test_several_processes_and_the_cache_give_what_one_process_does(project, home):
    worked_in(project.folder, *PYTHON, sessions=5, extra=[{"type": "note", "text": "x" * 2**21}])
    alone = {"NAVIN_PROCESSES": "1", "NAVIN_NO_CACHE": "1"}
    reports = [navin(project, "scan", "--json", **way) for way in (alone, {"NAVIN_PROCESSES": "2"}, {})]
    assert (len(set(reports)), json.loads(reports[0])["calls"]) == (1, 10)
    assert any((home / ".cache/navin").iterdir())


def test_the_mcp_server_lists_a_live_tool(project):
    project.go_live(history())
    server = commands.server(project.folder)
    with subprocess.Popen(
        [server["command"], *server["args"]], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        child.stdin.write(mcp.lines(mcp.OPENING).encode())
        child.stdin.flush()
        answers = (answer for answer in map(json.loads, child.stdout) if "id" in answer)
        assert [next(answers)["id"], next(answers)["result"]["tools"][0]["name"]] == [1, "world_predict"]


def test_a_reader_that_leaves_early_gets_no_traceback(project):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "navin", "agi", "status"],
        cwd=project.folder,
        stdout=writing,
        stderr=subprocess.PIPE,
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")
