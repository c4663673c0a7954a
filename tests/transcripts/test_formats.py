"""Each format is known by its content, so every file here has the same meaningless name."""

import json

import pytest

from tests.support import logs
from tests.support.calls import bash
from tests.support.project import write_lines


@pytest.fixture
def rows(tmp_path):
    def of(content):
        path = tmp_path / "log.txt"
        if isinstance(content, list):
            write_lines(path, content)
        else:
            path.write_text(json.dumps(content, indent=1), encoding="utf-8")
        return [(row["key"], row["cls"]) for row in logs.rows_in(tmp_path, path)[0]]

    return of


def test_claude_code_with_lists_early_results_and_subagents(rows):
    nested = [{"type": "progress", "data": {"message": line}} for line in logs.claude_call("t4", "git log")]
    log = [
        {"type": "summary", "summary": "Earlier work"},
        logs.claude_use("t1", "Bash", {"command": "python a.py"}),
        logs.claude_result("t1", "Exit code 127\nbash: python: command not found", is_error=True),
        logs.claude_result("t2", [{"type": "text", "text": "No matches found"}]),
        logs.claude_use("t2", "Grep", {"pattern": "x"}),
        logs.claude_use("t3", "Read", {"file_path": "never answered"}),
        *nested,
    ]
    assert rows(log) == [("exec|python", "not_found"), ("grep", "empty"), ("exec|git|log", "ok")]


def test_codex_with_both_kinds_of_status_and_a_late_result(rows):
    header = "Chunk ID: 1\nWall time: 0.1 seconds\n{}\nOutput:\n{}".format
    wrapped = json.dumps({"output": "", "metadata": {"exit_code": 1}})
    log = [
        logs.codex_start(),
        *logs.codex_call("c1", "exec_command", {"cmd": "go vet"}, header("Process exited with code 127", "zsh:1: command not found: go")),
        *logs.codex_call("c2", "shell", {"command": ["bash", "-lc", "rg x"]}, wrapped),
        *logs.codex_call("c3", "exec_command", {"cmd": "make test"}, header("Process running with session ID 7", "")),
        *logs.codex_call("c4", "write_stdin", {"session_id": 7}, header("Process exited with code 2", "boom")),
        *logs.codex_call("c5", "apply_patch", {"input": "*** Update File: a.go"}, "apply_patch verification failed: Failed to find expected lines"),
    ]  # fmt: skip
    assert rows(log) == [
        ("exec|go|vet", "not_found"),
        ("exec|rg", "empty"),
        ("exec|make|test", "error"),
        ("write_stdin", "ok"),
        ("edit_file|.go", "error"),
    ]


@pytest.mark.parametrize("as_document", [True, False])
def test_gemini_cli_old_and_new(rows, as_document):
    header = {"sessionId": "g1", "projectHash": "abc", "startTime": logs.TIME}
    missing = "Output: bash: python: command not found\nExit Code: 127"
    messages = [
        logs.gemini_message("g1", "run_shell_command", {"command": "python a.py"}, "executing"),
        *[logs.gemini_message("g1", "run_shell_command", {"command": "python a.py"}, output=missing)] * 2,
        logs.gemini_message("g2", "read_file", {"file_path": "a.md"}, "error", error="File not found: a.md"),
        logs.gemini_message("g3", "write_file", {"file_path": "a.md"}, "cancelled"),
    ]
    log = header | {"messages": messages} if as_document else [header, *messages]
    assert rows(log) == [("exec|python", "not_found"), ("read_file|.md", "not_found")]


def test_mini_swe_agent_with_a_turn_that_never_ran_and_a_timeout(rows):
    log = logs.mini_swe_agent(
        ("```bash\nls\n```", "<returncode>0</returncode>\n<output>\na.py\n</output>"),
        ("```bash\nls\n```\n```bash\npwd\n```", "Please give exactly one action."),
        (
            "```bash\nmake serve\n```",
            "The last command <command>make serve</command> timed out and has been killed.",
        ),
    )
    assert rows(log) == [("exec|ls", "ok"), ("exec|make|serve", "timeout")]


def test_plain_calls_as_people_type_them(rows):
    typed = {
        "Session": 7,
        "TOOL": "bash",
        "Args": '{"command": "make x"}',
        "Result": "",
        "Exit_Code": "2",
        "ms": "",
    }
    assert rows([bash("ls"), typed]) == [("exec|ls", "ok"), ("exec|make|x", "error")]


@pytest.mark.parametrize(("status", "cls"), [({}, "not_found"), ({"exit_code": 1}, "ok")])
def test_a_commands_output_decides_if_no_plain_call_has_a_status(read, status, cls):
    call = {
        "session": "s",
        "tool": "bash",
        "args": {"command": "frob a"},
        "result": "bash: frob: command not found",
    }
    rows, _ = read([call, call | {"args": {"command": "make"}, "result": "done"} | status])
    assert rows[0]["cls"] == cls
