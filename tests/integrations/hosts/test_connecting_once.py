"""Hooks that name no project, and what connecting keeps out of git."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from navin.generated.hooks.limits import UNANSWERED_PROMPTS
from navin.generated.host_list import HOSTS
from navin.integrations.hosts import commands
from navin.integrations.hosts.registry import part
from navin.operations import opening
from navin.operations.hosts import connecting
from tests.support import mcp
from tests.support.calls import history
from tests.support.hooks import Host, navin
from tests.support.project import Project, run
from tests.support.repositories import commit, git, repository, worktree

pytestmark = pytest.mark.slow

EACH_HOST = pytest.mark.parametrize("host", HOSTS)


@pytest.fixture
def repo(on):
    repository(on.folder, {"src/a.py": ""})
    return on


def rows(folder):
    return Project(folder).world("status")["rows"]


def works_in(host, folder, id_):
    host.folder = folder
    host.bash("ls", id_, session=f"s{id_}")


def test_one_connection_serves_sub_folders_worktrees_a_copy_and_a_move(repo, tmp_path):
    host = Host(repo, user=True)
    works_in(host, repo.folder / "src", 1)
    works_in(host, worktree(repo.folder, tmp_path / "feature") / "src", 2)
    works_in(host, shutil.copytree(repo.folder, tmp_path / "copy"), 3)
    assert rows(repo.folder) == 2
    assert rows(tmp_path / "copy") == 3
    works_in(host, repo.folder.rename(tmp_path / "moved"), 4)
    assert rows(tmp_path / "moved") == 3
    assert navin(Project(tmp_path / "moved"), "doctor")["problems"] == []


def test_a_copy_of_a_projects_own_hooks_writes_into_the_copy(repo, tmp_path):
    works_in(Host(repo), shutil.copytree(repo.folder, tmp_path / "copy"), 1)
    assert rows(repo.folder) == 0
    assert rows(tmp_path / "copy") == 1


@pytest.mark.parametrize("forced", [[], ["-f", ".navin"]])
def test_a_cloned_flag_file_switches_nothing_on(repo, tmp_path, forced):
    git(repo.folder, "add", "-A", *forced)
    commit(repo.folder)
    git(tmp_path, "clone", "-q", repo.folder, "clone")
    host = Host(repo, user=True)
    clone = Project(tmp_path / "clone")
    before = clone.files()
    works_in(host, clone.folder, 1)
    assert host.prompt() == ""
    assert clone.files() == before
    assert "navin agi world on" in [problem["fix"] for problem in navin(clone, "doctor")["problems"]]
    clone.world("on")
    works_in(host, clone.folder, 2)
    assert rows(clone.folder) == 1


def test_a_pulled_flag_does_not_undo_off_and_an_older_on_counts(repo):
    host = Host(repo, user=True)
    flags = repo.home / "world-model.json"
    (repo.world.folder / "consent.json").unlink()
    works_in(host, repo.folder, 1)
    switched_on = flags.read_bytes()
    repo.world("off")
    flags.write_bytes(switched_on)
    works_in(host, repo.folder, 2)
    assert rows(repo.folder) == 1


def test_no_python_starts_where_navin_is_not_on(repo, tmp_path, monkeypatch):
    (python := tmp_path / "python").write_text(f"#!/bin/sh\necho >> {tmp_path}/started\n")
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    host = Host(repo, user=True)
    beside = worktree(repo.folder, tmp_path / "feature")
    repo.world("off")
    for folder in (tmp_path, repo.folder / "src", beside, repository(repo.folder / "inner")):
        works_in(host, folder, 1)
    repo.world("on")
    works_in(host, repo.folder / "inner", 1)
    assert not (tmp_path / "started").exists()
    works_in(host, beside, 1)
    assert (tmp_path / "started").exists()


def test_with_two_sets_of_hooks_one_answers_and_the_other_takes_over_if_it_stops(project):
    project.go_live(history())
    project.world("set", "skip_hint", "on")
    own = Host(project)
    users = Host(project, user=True)
    call = {
        "tool_name": "Read",
        "tool_input": {"file_path": "a"},
        "tool_use_id": "1",
        "tool_response": "text",
    }
    for _ in range(4):
        heard = [host.prompt() for host in (users, own)]
    assert heard + [host.hears("PostToolUse", **call) for host in (own, users)] == [""] * 4
    for _ in range(UNANSWERED_PROMPTS + 1):
        own.prompt()
    assert "already seen" in own.hears("PostToolUse", **call | {"tool_use_id": "2"})


@EACH_HOST
def test_disconnecting_the_user_leaves_nothing(project, home, host):
    assert run("connect", host, "--user", "-p", home).exit_code == 0
    settings = [path for path in home.rglob("*") if path.is_file() and path.suffix != ".sh"]
    assert settings
    assert not any(b"python" in path.read_bytes() or bytes(home) in path.read_bytes() for path in settings)
    assert "--user" in navin(project, "disconnect", host)["notes"][0]
    navin(project, "disconnect", host, "--user")
    assert [*home.iterdir()] == []
    assert project.files() == {}


@EACH_HOST
def test_its_own_files_stay_out_of_git(repo, host):
    rules = (repo.folder / ".git/info/exclude").read_bytes()
    navin(repo, "connect", host)
    assert git(repo.folder, "status", "--short") == ""
    assert navin(repo, "connect", host)["changes"] == []
    navin(repo, "disconnect", host)
    assert (repo.folder / ".git/info/exclude").read_bytes() == rules


OWN_SETTINGS = {"toml": 'model = "m"\n', "json": '{"model": "m"}\n', "js": ""}


@EACH_HOST
@pytest.mark.parametrize("state", ["tracked", "not yet added", "committed by mistake"])
def test_no_path_of_the_machine_reaches_a_file_that_git_may_share(repo, host, state):
    names = HOSTS[host].hook_file, HOSTS[host].server_file
    for name in names:
        (repo.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (repo.folder / name).write_text(OWN_SETTINGS[name.rpartition(".")[2]])
    if state == "committed by mistake":
        for name in names:
            (repo.folder / name).unlink(missing_ok=True)
        navin(repo, "connect", host)
    if state != "not yet added":
        git(repo.folder, "add", "-f", *names)
    notes = navin(repo, "connect", host)["notes"]
    is_all_navins = state == "not yet added" and names[1].endswith(".js")
    assert any("MCP server is left out" in note for note in notes) != is_all_navins
    commit(repo.folder)
    assert git(repo.folder, "grep", "-l", "-e", "python", "-e", "prøject", check=False) == ""
    assert navin(repo, "doctor")["hosts"][host]["hook_works"]


def test_shared_hooks_do_nothing_for_a_teammate_who_has_not_connected(repo, tmp_path, monkeypatch):
    repository(repo.folder, {".claude/settings.local.json": "{}"})
    host = Host(repo)
    works_in(host, repo.folder, 1)
    monkeypatch.setenv("HOME", str(tmp_path))
    works_in(host, repo.folder, 2)
    assert rows(repo.folder) == 1


def test_someone_elses_server_of_the_same_name_stays(project):
    (path := project.folder / ".mcp.json").write_text(
        text := '{"mcpServers": {"navin": {"command": "maps"}}}'
    )
    assert "another server" in navin(project, "connect", "claude-code")["notes"][0]
    assert navin(project, "doctor")["ok"]
    navin(project, "disconnect", "claude-code")
    assert path.read_text() == text


def test_without_a_host_it_offers_those_that_it_finds(project):
    assert navin(project, "connect")["error"] == "usage"
    for name in ("claude-code", "codex"):
        part(HOSTS[name], "discovery").user_folder().mkdir()
    refused = navin(project, "connect")
    assert "`navin connect codex`" in refused["reasons"][-1]
    assert project.files() == {}
    assert connecting.connect(opening.project(project.folder), ask=lambda question: "Codex" in question)[
        "hosts"
    ] == ["codex"]
    assert "deletes transcripts after 30 days" in run("connect", "claude-code", "-p", project.folder).stdout


@pytest.mark.parametrize("user", [False, True])
def test_hooks_survive_when_an_upgrade_moves_the_package(on, monkeypatch, user):
    with monkeypatch.context() as patch:
        patch.setattr(commands, "_ENTRY", on.folder / "python3.0/navin/hook/entry.py")
        host = Host(on, user=user)
    host.bash("ls", 1)
    assert rows(on.folder) == 1
    assert navin(on, "doctor")["ok"]


def test_the_users_server_serves_the_folder_that_it_starts_in(project, home):
    project.go_live(history())
    Host(project, user=True)
    server = json.loads((home / ".claude.json").read_text())["mcpServers"]["navin"]
    with subprocess.Popen(
        [server["command"], *server["args"]],
        cwd=project.folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as child:
        os.write(child.stdin.fileno(), mcp.lines(mcp.OPENING).encode())
        answers = (line for line in child.stdout if "id" in json.loads(line))  # a notification may come first
        assert b"world_predict" in next(answers) + next(answers)
