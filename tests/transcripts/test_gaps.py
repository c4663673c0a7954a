"""Nothing is left out without a word."""

import json
import re
import subprocess
import sys

import pytest

from navin.storage import store
from navin.transcripts.logs.source import zstd
from navin.transcripts.reader import Reader
from tests.support import logs
from tests.support.calls import bash
from tests.support.hooks import navin
from tests.support.project import Project, run, write_lines

LS = logs.codex_call("c1", "shell", {"command": "ls"}, "a.py")


def codex_log(folder):
    return "".join(
        f"{json.dumps(line)}\n" for line in [logs.codex_start(str(folder), str(folder)), *LS]
    ).encode()


@pytest.fixture
def sessions(home):
    (folder := home / ".codex/sessions").mkdir(parents=True)
    return folder


def test_a_compressed_log_is_found_and_a_torn_one_is_named(project, sessions):
    whole = zstd.compress(codex_log(project.folder))
    (sessions / "a.jsonl.zst").write_bytes(whole + zstd.compress(b"{}\n")[:-2])
    report = navin(project, "scan")
    assert (report["calls"], [skip["why"] for skip in report["skipped"]]) == (
        1,
        ["torn: the rest cannot be decompressed"],
    )


def test_logs_that_may_be_the_projects_are_counted_and_named(project, sessions, tmp_path):
    contents = {
        "own": codex_log(project.folder),
        "anothers": codex_log(tmp_path),
        "moved": codex_log(tmp_path / "old/my project"),
        "removed": codex_log(tmp_path / "old/another"),
        "headless": codex_log(project.folder).partition(b"\n")[2],
        "wide": codex_log(project.folder).decode().encode("utf-16"),
    }
    for name, content in contents.items():
        (sessions / f"{name}.jsonl").write_bytes(content)
    assert [log["why"] for log in navin(project, "scan")["passed_over_logs"]] == [
        f"it began in {tmp_path / 'old/my project'}, which is gone",
        "it does not say in which folder it began",
        "not UTF-8 text",
    ]
    assert "3 logs that navin could not tie to a project" in run("scan", "-p", project.folder).stdout
    assert navin(project, "scan", "--all")["passed_over"] == 2


def test_a_folder_with_an_emoji_is_found(tmp_path, home):
    project = Project(tmp_path / "🚀 app")
    name = re.sub("[^a-zA-Z0-9]", "-", str(tmp_path)) + "----app"
    write_lines(home / ".claude/projects" / name / "a.jsonl", logs.claude_call("t1", cwd=str(project.folder)))
    assert navin(project, "scan")["calls"] == 1


@pytest.mark.parametrize("within", [".gemini/tmp", ".cache/.gemini/tmp"])
def test_sessions_in_a_sandbox_and_in_a_worktree_are_found(project, home, within):
    call = logs.gemini_message(
        "g1", "read_file", {"file_path": "a.md"}, "error", error="File not found: a.md"
    )
    write_lines(home / within / "search/chats/a.jsonl", [{"sessionId": "g", "projectHash": "abc"}, call])
    (home / within / "search/.project_root").write_text(str(project.folder / ".gemini/worktrees/search"))
    assert navin(project, "scan")["calls"] == 1


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32"])
def test_a_file_that_is_not_utf8_is_called_so(project, tmp_path, encoding):
    (path := tmp_path / "calls.jsonl").write_text(json.dumps(bash("ls")), encoding=encoding)
    assert f"{path}: not UTF-8 text" in navin(project, "scan", path)["reasons"]


@pytest.mark.parametrize(
    ("lines", "kind"),
    [
        ([*LS, {"type": "response_item", "payload": {"type": "computer_call"}}], "computer_call"),
        ([*LS, {"type": "event_msg", "payload": {"type": "item_completed", "item": {"type": "DynamicToolCall"}}}], "DynamicToolCall"),
        ([*logs.claude_call("t1"), {"type": "assistant", "message": {"content": [{"type": "future_tool_use"}]}}], "future_tool_use"),
    ],
)  # fmt: skip
def test_a_record_that_looks_like_a_call_is_counted_and_named(read, lines, kind):
    rows, report = read([*lines, {"type": "note", "payload": {"type": "reasoning"}}])
    [skip] = report["skipped"]
    assert len(rows) == 1
    assert report["unread_calls"] == 1
    assert skip["line"] == 3
    assert f"`{kind}`" in skip["why"]


def server_call(id_, kind, content):
    blocks = [
        {"type": "server_tool_use", "id": id_, "name": kind, "input": {}},
        {"type": f"{kind}_tool_result", "tool_use_id": id_, "content": content},
    ]
    return [{"type": "assistant", "sessionId": "c1", "message": {"content": [block]}} for block in blocks]


@pytest.mark.parametrize(
    ("kind", "content", "has_passed"),
    [
        ("advisor", {"type": "advisor_result", "text": "Test it first."}, True),
        ("advisor", {"type": "advisor_redacted_result", "encrypted_content": "abc"}, True),
        ("advisor", {"type": "advisor_tool_result_error", "error_code": "unavailable"}, False),
        ("web_search", [{"type": "web_search_result", "url": "https://example.com"}], True),
        ("code_execution", {"type": "code_execution_result", "stdout": "", "return_code": 1}, False),
    ],
)
def test_a_tool_that_the_models_server_ran_is_a_call(read, kind, content, has_passed):
    [row], report = read(server_call("srvtoolu_1", kind, content))
    assert row["tool"] == kind
    assert (row["cls"] == "ok") == has_passed
    assert report["unread_calls"] == 0


def test_a_server_tool_that_never_answered_is_not_unread(read):
    _, report = read([*logs.claude_call("t1"), server_call("srvtoolu_1", "advisor", {})[0]])
    assert report["without_result"] == 1
    assert report["unread_calls"] == 0


def test_a_call_without_a_result_is_counted_unless_another_log_has_it(project, tmp_path):
    first, second = (logs.claude_call(f"toolu_01A09q90qw90lq917835lq{number}") for number in range(2))
    write_lines(tmp_path / "logs/a.jsonl", [first[0], second[0]])
    write_lines(tmp_path / "logs/b.jsonl", first)
    assert navin(project, "scan", tmp_path / "logs")["without_result"] == 1


def test_keys_of_a_plain_call_that_are_ignored_are_named(project):
    path = project.log_of([bash("ls") | {"ReturnCode": 1}, bash("make") | {"returncode": 2, "error": "boom"}])
    assert navin(project, "scan", path)["ignored_keys"] == {"returncode": 2, "error": 1}
    assert "`returncode` in 2 calls, `error` in 1 call" in run("scan", path, "-p", project.folder).stdout


def test_an_import_says_how_many_rows_were_kept(project, monkeypatch):
    for module in ("navin.runtime.recording", store.__name__):
        monkeypatch.setattr(f"{module}.ROTATE_ROWS_MB", 0.01)
    monkeypatch.setattr("navin.runtime.importing.BATCH_ROWS", 10)
    project.world("on")
    path = project.log_of([bash(f"echo {number}") for number in range(200)])
    said = run("agi", "world", "import", path, "-p", project.folder).stdout
    kept = project.world("status")["rows"]
    assert 0 < kept < 200
    assert f"{kept} of them. The call log is full, so its oldest {200 - kept} rows" in " ".join(said.split())


@pytest.mark.parametrize(
    ("error", "status", "says"),
    [("KeyboardInterrupt", 130, "Stopped."), ("MemoryError", 1, "too little memory")],
)
def test_trouble_at_the_start_gives_a_message(tmp_path, error, status, says):
    (tmp_path / "msgspec.py").write_text(f"raise {error}")
    done = subprocess.run(
        [sys.executable, "-m", "navin", "scan"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == status
    assert says in done.stderr
    assert done.stderr.count("\n") == 1


def test_running_out_of_memory_is_a_refusal(project, monkeypatch):
    monkeypatch.setattr(Reader, "size", lambda self: bytearray(2**62))
    assert navin(project, "scan")["error"] == "out_of_memory"
