"""A hook can never hurt the agent: `Host.feed` checks that it exits 0 with nothing on stderr."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from navin.integrations.hosts import commands
from tests.support.calls import history
from tests.support.episodes import routine
from tests.support.hooks import Host, in_sh, navin, python_words
from tests.support.places import posix_only

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
READ = {"tool_name": "Read", "tool_input": {"file_path": "é.py"}, "tool_use_id": "1", "tool_response": "text"}


def event(host, **fields):
    return json.dumps(host.event("PostToolUse", **READ | fields), ensure_ascii=False).encode()


def all_events(host, **options):
    return b"".join(
        host.feed(name, json.dumps(host.event(name, **READ)).encode(), **options) for name in host.hooks
    )


def test_a_flag_file_that_came_with_a_clone_is_enough(project):
    project.home.mkdir()
    (project.home / "world-model.json").write_text('\ufeff{"Enabled": "yes"}', encoding="utf-8")
    Host(project).bash("ls", 1)
    assert project.world("status")["rows"] == 1


def test_a_file_tools_hook_imports_nothing_heavy(claude):
    claude.feed("PostToolUse", event(claude))
    python, *words = python_words("log", claude.project)
    done = subprocess.run(
        [python, "-Ximporttime", *words], input=event(claude, tool_use_id="2"), capture_output=True
    )
    imported = {line.rpartition(b"|")[2].strip().decode() for line in done.stderr.splitlines()}
    assert claude.project.world("status")["rows"] == 2
    assert "navin.calls.features" in imported
    assert imported.isdisjoint(
        {
            "typer",
            "yaml",
            "jsonschema",
            "jinja2",
            "lark",
            "msgspec",
            "tree_sitter",
            "pathlib",
            "logging",
            "subprocess",
        }
    )


def test_with_navin_uninstalled(on, monkeypatch):
    monkeypatch.setattr(commands, "_ENTRY", on.folder / "gone" / "entry.py")
    assert all_events(Host(on)) == b""
    monkeypatch.setattr(sys, "executable", str(on.folder / "no python"))
    assert all_events(Host(on)) == b""


@posix_only("limit on the size of files")
def test_with_a_full_disk(claude):
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    assert all_events(claude, preexec_fn=no_room) == b""
    claude.bash("ls", 2)
    assert claude.project.world("status")["rows"] == 1


@posix_only("file modes")
@pytest.mark.skipif(IS_ROOT and not shutil.which("setpriv"), reason="root writes anywhere")
def test_with_a_read_only_folder(claude):
    subprocess.run(["chmod", "-R", "a-w", claude.project.home], check=True)
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if IS_ROOT else []
    done = subprocess.run(
        [*as_a_user, "sh", "-c", claude.commands("PostToolUse")[0]], input=event(claude), capture_output=True
    )
    subprocess.run(["chmod", "-R", "u+w", claude.project.home], check=True)
    if done.stderr.startswith(b"setpriv"):
        pytest.skip("this root cannot give up its right to write anywhere")
    assert done.returncode == 0
    assert done.stdout == b""
    assert done.stderr == b""
    assert claude.project.world("status")["rows"] == 0


@pytest.mark.parametrize("garbage", [b"\xff{", b'{"v": 1, "context": 7, "watched": 7, "root": 7}'])
def test_with_corrupt_state_it_says_nothing_and_recovers(project, garbage):
    project.go_live(history())
    host = Host(project)
    assert host.prompt()
    for path in [project.world.folder / "active.json", *project.world.folder.glob("hooks/*")]:
        path.write_bytes(garbage)
    all_events(host)
    assert all_events(host) == b""
    before = project.world("status")["rows"]
    host.bash("ls", "next")
    assert project.world("status")["rows"] == before + 1


def test_garbage_goes_to_a_bounded_log(claude):
    for garbage in (b"", b"\xff\x00", b"[]", b"[" * 10**6, b"x" * 50 * 2**20, b" " * 65 * 2**20):
        assert claude.feed("PostToolUse", garbage) == b""
    assert claude.errors()[-1]["reason"] == "the input is larger than 64 MB"
    log = claude.project.world.folder / "hook-errors.jsonl"
    log.write_bytes(log.read_bytes() * 100)
    claude.feed("PostToolUse", b"")
    assert len(log.read_text().splitlines()) == 1
    assert claude.project.world("status")["rows"] == 0
    assert "hook failed" in navin(claude.project, "doctor")["problems"][-1]["problem"]


def test_a_call_of_50_mb_is_a_row(claude):
    assert claude.feed("PostToolUse", event(claude, tool_response="x" * 50 * 2**20)) == b""
    assert claude.project.world("status")["rows"] == 1


def test_under_another_locale_and_from_a_sub_folder(claude):
    (sub := claude.project.folder / "sub").mkdir()
    (sub / "json.py").write_text("raise SystemExit(2)")
    environment = {
        "PATH": os.environ["PATH"],
        "SYSTEMROOT": os.environ.get("SYSTEMROOT", ""),
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONIOENCODING": "ascii",
        "PYTHONPATH": str(sub),
    }
    failed = {"hook_event_name": "PostToolUseFailure", "error": "File does not exist. é"}
    content = event(claude, tool_input={"file_path": str(sub / "a.py")}, **failed)
    claude.feed("PostToolUseFailure", content, env=environment, cwd=sub)
    assert claude.project.world("log")["rows"][0]["name"] == "sub/a.py"


def test_a_linked_folder_is_never_written_through(claude, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (claude.project.world.folder / "hooks").symlink_to(elsewhere)
    assert all_events(claude) == b""
    assert [*elsewhere.iterdir()] == []


@pytest.mark.parametrize("steer", ["off", "on"])
def test_the_hook_that_is_waited_for_starts_python_only_if_it_may_speak(project, steer):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("set", "steer", steer)
    host = Host(project)
    host.prompt()
    waited_for = host.commands("PostToolUse")[1].replace(Path(commands.own_python()).as_posix(), "echo")
    started = subprocess.run(in_sh(waited_for), capture_output=True).stdout
    assert bool(started) == (steer == "on")
