import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest

from navin.integrations.hosts.gemini_cli.transcript import project_hash
from tests.support import logs
from tests.support.calls import bash, history, tool
from tests.support.places import posix_only
from tests.support.project import read_lines, write_lines

LONG_ID = "toolu_01AbCdEfGh2345678901"


@pytest.fixture
def world(project):
    project.world("on")
    return project.world


def test_import_needs_the_flag(project):
    assert "navin agi world on" in project.world.refused("disabled", "import", project.log_of([bash("ls")]))
    assert not project.home.exists()


def test_twice_adds_nothing_and_a_grown_log_adds_its_new_calls(project, world):
    log = project.log_of([bash("ls")] * 3)
    assert [world("import", log)["added"] for _ in range(2)] == [3, 0]
    assert world("import", write_lines(log, [bash("ls")] * 5))["added"] == 2


def test_rows_that_rotated_out_do_not_come_back(project, world, monkeypatch):
    monkeypatch.setattr("navin.storage.store.ROTATE_ROWS_MB", 0.01)
    monkeypatch.setattr("navin.runtime.importing.BATCH_ROWS", 10)
    log = project.log_of(history())
    first = world("import", log)
    assert first["rows"] < first["added"]
    assert world("import", log)["added"] == 0


def test_a_resumed_session_replays_a_call_but_a_numbered_id_is_no_replay(project, world):
    files = [
        project.log_of(
            [*logs.claude_call(LONG_ID, session=name), *logs.claude_call("call_0", session=name) * 2]
        )
        for name in ("first", "resumed")
    ]
    report = world("import", *files)
    assert (report["added"], report["replayed"]) == (5, 1)


@posix_only("named pipes among its files")
def test_torn_lines_and_foreign_files_are_counted_and_named(world, tmp_path):
    good = json.dumps(bash("ls"))
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs/a.jsonl").write_text(
        f'{good}\n{good[:20]}\n{{"tool": "x", "args": 1}}\n{"[" * 100_000}\n{good}'
    )
    (tmp_path / "logs/b.png").write_bytes(bytes(range(256)))
    os.mkfifo(tmp_path / "logs/pipe")
    report = world("import", tmp_path / "logs")
    assert (report["added"], report["skipped_lines"], report["skipped_files"]) == (2, 3, 2)
    assert {(os.path.basename(skip["path"]), skip["line"]) for skip in report["skipped"]} == {
        ("a.jsonl", 2),
        ("a.jsonl", 3),
        ("a.jsonl", 4),
        ("b.png", None),
        ("pipe", None),
    }


def test_an_import_counts_what_a_person_refused(project, world):
    refused = tool("Bash", "The user doesn't want to proceed.", True, command="ls")
    assert world("import", project.log_of([bash("ls"), refused]))["unanswered"] == 1


@pytest.mark.parametrize("command", ["import", "backtest"])
@pytest.mark.parametrize(
    "content", [None, b"", b"hello\n", b'{"a": 1}', json.dumps(bash("ls")).encode("utf-16")]
)
def test_a_path_without_calls_says_which_formats_are_read(world, tmp_path, command, content):
    if content is not None:
        (tmp_path / "log").write_bytes(content)
    reasons = world.refused("no_calls", command, tmp_path / "log")
    assert all(name in reasons for name in ("Claude Code", "Codex", "Gemini CLI", "mini-swe-agent", "UTF-8"))


def test_a_mark_crlf_and_blank_lines_change_nothing(project, world):
    log = project.log_of(history(sessions=2))
    added = world("import", log)["added"]
    log.write_bytes(b"\xef\xbb\xbf" + log.read_bytes().replace(b"\n", b"\r\n\r\n"))
    again = world("import", log)
    assert (again["added"], again["known"], again["skipped"]) == (0, added, [])


@posix_only("control characters in the names of files")
def test_a_files_name_cannot_drive_the_terminal(project, world, tmp_path):
    (tmp_path / "\x1b]0;x\x07.txt").write_text("hello")
    printed = world.text("import", project.log_of([bash("ls")]), tmp_path / "\x1b]0;x\x07.txt")
    assert "\\x1b]0;x\\x07.txt" in printed


def test_without_a_path_only_this_projects_transcripts_are_found(project, world, home):
    for number, folder in enumerate((str(project.folder), f"{project.folder}-other")):
        encoded = "".join(c if c.isalnum() else "-" for c in folder)
        write_lines(home / f".claude/projects/{encoded}/s.jsonl", logs.claude_call("t", cwd=folder))
        codex = [logs.codex_start(cwd=folder), *logs.codex_call("c", "shell", {"command": "ls"}, "a")]
        write_lines(home / f".codex/sessions/2026/01/05/{number}.jsonl", codex)
        gemini = [{"sessionId": "g", "projectHash": "x"}, logs.gemini_message("g", "glob", {}, output="a")]
        write_lines(home / f".gemini/tmp/{project_hash(folder)}/chats/session.jsonl", gemini)
    assert world("import")["formats"] == {"Claude Code": 1, "Codex": 1, "Gemini CLI": 1}


@posix_only("pseudo-terminals")
def test_progress_shows_on_a_terminal_and_stays_out_of_the_json(project):
    command = [sys.executable, "-m", "navin", "agi", "world", "backtest", project.log_of(history()), "--json"]
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        command, cwd=project.folder, env=environment, stdout=subprocess.PIPE, stderr=terminal
    ) as child:
        os.close(terminal)
        drawn = b""
        with suppress(OSError):  # how Linux says that the other side has closed
            while chunk := os.read(screen, 4096):
                drawn += chunk
        os.close(screen)
        assert json.load(child.stdout)["calls"] == 360
    assert b"Reading" in drawn


def test_an_import_renews_the_rows_that_read_differently_outside_the_frozen_set(project):
    def calls(answer):
        found = history(lambda rng: [bash("kiln build", *answer)])
        return [call | {"id": f"toolu_{number:020}"} for number, call in enumerate(found)]

    project.learn(calls(["something went wrong", 3]))
    rows, frozen = (project.world.folder / name for name in ("trajectories.jsonl", "heldout.jsonl"))
    before = read_lines(rows)
    frozen_bytes = frozen.read_bytes()
    frozen_ids = {row["id"] for row in read_lines(frozen)[1:]}
    log = project.log_of(calls(["bash: kiln: command not found", 127]))

    report = project.world("import", log)
    changed = [(old, new) for old, new in zip(before, read_lines(rows), strict=True) if old != new]
    builds = {row["id"] for row in before if row["key"] == "exec|kiln|build"}
    assert builds & frozen_ids
    assert {old["id"] for old, _ in changed} == builds - frozen_ids
    assert {(old["cls"], new["cls"]) for old, new in changed} == {("error", "not_found")}
    assert (report["added"], report["renewed"], frozen.read_bytes()) == (0, len(changed), frozen_bytes)
    assert project.world("import", log)["renewed"] == 0
