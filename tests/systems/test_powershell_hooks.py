"""The commands that `connect` writes on Windows, in the real PowerShell and in bash. Both run on Linux here."""

import json
import subprocess

import pytest

from navin.generated.host_list import HOSTS
from navin.integrations.hosts import commands, launcher
from navin.storage.system import IS_WINDOWS
from tests.support.calls import history
from tests.support.hooks import Host, navin
from tests.support.powershell import needs_pwsh, pwsh
from tests.support.project import Project
from tests.support.repositories import commit, repository

pytestmark = pytest.mark.skipif(IS_WINDOWS, reason="it imitates Windows")

GEMINI_CALL = {
    "tool_name": "read_file",
    "tool_input": {"file_path": "a.py"},
    "tool_response": {"llmContent": "x"},
}


def posix_shell(name):
    return lambda command, given, cwd: subprocess.run(
        [name, "-c", command], input=given, capture_output=True, cwd=cwd
    )


@pytest.fixture(
    params=[pytest.param(pwsh, marks=needs_pwsh), posix_shell("bash"), posix_shell("sh")],
    ids=["pwsh", "bash", "sh"],
)
def send(request):
    def to(host, event, **fields):
        given = json.dumps(host.event(event, **fields)).encode()
        done = [request.param(command, given, cwd=host.folder) for command in host.commands(event)]
        assert {(one.returncode, one.stderr) for one in done} == {(0, b"")}
        return b"".join(one.stdout for one in done)

    return to


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "Zo\u00eb's \u2019app\u2019 [1] $HOME & `co`")


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    def pretend(is_windows):
        for module in (commands, launcher):
            monkeypatch.setattr(module, "IS_WINDOWS", is_windows)

    pretend(True)
    return pretend


@pytest.mark.parametrize("user", [False, True])
def test_a_call_is_recorded_and_advice_is_given(project, send, user):
    project.go_live(history())
    host, rows = Host(project, "gemini-cli", user=user), project.world("status")["rows"]
    assert send(host, "AfterTool", **GEMINI_CALL) == b""
    assert (
        "`python3`"
        in json.loads(send(host, "BeforeAgent", prompt="Go."))["hookSpecificOutput"]["additionalContext"]
    )
    assert project.world("status")["rows"] == rows + 1


def test_python_starts_only_while_there_is_something_to_do(project, send, tmp_path, monkeypatch):
    (python := tmp_path / "python").write_text('#!/bin/sh\necho "$5"; exit 2\n')
    python.chmod(0o755)
    monkeypatch.setattr(commands, "own_python", lambda: str(python))
    host, started = Host(project), []
    for change in ([], ["on"], ["set", "skip_hint", "on"], ["off"]):
        change and project.world(*change)
        Host(project)
        started.append(set(send(host, "PostToolUse").split()) & {b"log", b"say"})
    assert started[0] == set()
    assert b"log" in started[1]
    assert started[2] == {b"log", b"say"}
    assert started[3] == set()
    python.unlink()
    project.world("on")
    assert send(host, "PostToolUse") == b""


def test_a_shared_file_keeps_the_form_that_serves_both_systems(tmp_path, send, windows, home):
    project = Project(repository(tmp_path / "team", {".gemini/settings.json": "{}\n"}))
    host = Host(project, "gemini-cli")
    commit(project.folder)
    (home / ".navin/shared.sh").unlink()
    assert send(host, "AfterTool", **GEMINI_CALL) == b""  # for a teammate who has not connected
    windows(False)
    assert Host(project, "gemini-cli").hooks == host.hooks
    assert navin(project, "doctor")["ok"]


@pytest.mark.parametrize("name", HOSTS)
def test_no_command_has_a_variable_that_a_host_would_expand(project, name):
    lines = [
        line
        for user in (False, True)
        for event in HOSTS[name].events
        for line in Host(project, name, user=user).commands(event)
    ]
    assert {after[0] for line in lines for after in line.split("$")[1:]} == {"'"}
