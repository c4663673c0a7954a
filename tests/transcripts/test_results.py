"""Results that a host words in a misleading way."""

import pytest

from tests.support import logs


def claude(tool, args, said, is_error=False, **record):
    return [logs.claude_use("t1", tool, args), logs.claude_result("t1", said, is_error=is_error) | record]


PAGE = {"url": "https://example.com/a"}
SEARCH = {"pattern": "a"}
PUSH = {"command": "git push"}
STOPPED = "The search stopped before it finished, most likely at its time limit"


@pytest.mark.parametrize(
    ("lines", "cls"),
    [
        (claude("WebFetch", PAGE, "The server returned HTTP 404 Not Found."), "not_found"),
        (claude("WebFetch", PAGE, "Sign in.", toolUseResult={"code": 403}), "denied"),
        (claude("WebFetch", PAGE, "It says: The server returned HTTP 404", toolUseResult={"code": 200}), "ok"),
        (claude("Grep", SEARCH, "No files found", toolUseResult={"filenames": [], "timedOut": True}), "timeout"),
        (claude("Grep", SEARCH, STOPPED), "timeout"),
        (claude("Grep", SEARCH, f"a.py\n{STOPPED}", toolUseResult={"filenames": ["a.py"], "timedOut": True}), "ok"),
        (claude("Bash", PUSH, "Permission for this action has been denied. Reason: no", True), "denied"),
        (claude("Bash", PUSH, "Permission for this command was denied by a built-in check", True), "denied"),
        (claude("Bash", PUSH, "PreToolUse:Bash hook error: no", True), "denied"),
        (claude("Bash", PUSH, "Not in this house.", True, toolDenialKind="permission-rule"), "denied"),
        (claude("Bash", PUSH, "Not now.", True, toolDenialKind="user-rejected"), None),
        (claude("PowerShell", {"command": "frob"}, "Exit code 127", True), "not_found"),
    ],
)  # fmt: skip
def test_claude_code(read, lines, cls):
    expected = [cls] if cls else []
    assert [row["cls"] for row in read(lines)[0]] == expected


@pytest.mark.parametrize(
    ("said", "proves"),
    [
        ("Listening", True),
        ("Command was moved to the background (ID: b1).", False),
        ("Listening\nCommand was manually backgrounded by user with ID: b1", False),
    ],
)
def test_a_command_in_the_background_proves_nothing(read, said, proves):
    assert bool(read(claude("Bash", {"command": "serve"}, said))[0][0].get("proves")) == proves


@pytest.mark.parametrize(
    ("output", "shown", "cls"),
    [
        ("Output: (empty)\nSignal: 9\nProcess Group PGID: 7", None, "error"),
        ("Output: a\nExit Code: 127\nb\nProcess Group PGID: 7", None, "ok"),
        ("Output: Exit Code: 127\nProcess Group PGID: 7", None, "ok"),
        ("Output: a\nExit Code: 127\nProcess Group PGID: 7", "a\nExit Code: 127", "ok"),
        ("Output: a\nExit Code: 127\nProcess Group PGID: 7", "a", "not_found"),
        ("Command: x\nOutput: (empty)\nError: (none)\nExit Code: 0\nSignal: (none)\nBackground PIDs: (none)", None, "empty"),
        ("Command: x\nOutput: a\nError: (none)\nExit Code: (none)\nSignal: SIGKILL", None, "error"),
    ],
)  # fmt: skip
def test_gemini_cli(read, output, shown, cls):
    message = logs.gemini_message("g1", "run_shell_command", {"command": "./report"}, output=output)
    message["toolCalls"][0]["resultDisplay"] = shown
    assert [row["cls"] for row in read([message])[0]] == [cls]


def copilot(id_, tool, args, said="", **error):
    ended = {"success": not error} | ({"error": error} if error else {"result": {"content": said}})
    return [
        {"type": "tool.execution_start", "data": {"toolCallId": id_, "toolName": tool, "arguments": args}},
        {"type": "tool.execution_complete", "data": {"toolCallId": id_} | ended},
    ]


def test_copilot_cli(read):
    advice = '\n\nTool "bash" succeeded. Additional guidance from postToolUse hooks:\nnavin: a'
    lines = [
        *copilot("1", "bash", {"command": "make"}, "boom\n<exited with exit code 2>" + advice),
        *copilot("2", "bash", {"command": "cat a"}, "<exited with exit code 2>\n<shellId: 1 completed with exit code 0>"),
        *copilot("3", "powershell", {"command": "frob"}, "<command with shellId: 8 is still running after 30 seconds.>"),
        *copilot("4", "read_powershell", {"shellId": "8"}, "<shellId: 8 completed with exit code 127>"),
        *copilot("5", "bash", {"command": "rm a"}, message="Ask first.", code="denied"),
        *copilot("6", "bash", {"command": "rm b"}, message="Not now.", code="rejected"),
    ]  # fmt: skip
    assert [(row["key"], row["cls"]) for row in read(lines)[0]] == [
        ("exec|make", "error"),
        ("exec|cat", "ok"),
        ("exec|frob", "not_found"),
        ("read_powershell", "ok"),
        ("exec|rm", "denied"),
    ]


def test_what_a_plug_in_added_to_a_result_is_no_part_of_it(read):
    asked = {
        "role": "assistant",
        "content": [{"type": "toolCall", "id": "1", "name": "bash", "arguments": PUSH}],
    }
    texts = ["\n\nCommand exited with code 127", "<navin>\nTry `grep`.\n</navin>"]
    answer = {
        "role": "toolResult",
        "toolCallId": "1",
        "isError": True,
        "content": [{"type": "text", "text": text} for text in texts],
    }
    lines = [
        {"type": "session", "id": "p", "cwd": "/app"},
        *({"type": "message", "message": one} for one in (asked, answer)),
    ]
    assert [row["cls"] for row in read(lines)[0]] == ["not_found"]
