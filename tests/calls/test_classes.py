"""The class of an answer. These cases are model-labelled."""

import pytest

from tests.support.calls import bash, row_of, tool
from tests.support.places import data
from tests.support.project import read_lines

COMMANDS = [
    # command, output, status, class, name
    ("cat notes.txt", "permission denied: no such file or directory", 0, "ok", None),
    ("rg needle src", "", 1, "empty", None),
    ("git grep -n needle", "", 1, "empty", None),
    ("which rg", "rg not found", 1, "empty", None),
    ("diff a.txt b.txt", "1c1\n< a\n> b", 1, "ok", None),
    ("true", "", 0, "empty", None),
    ("mkdir -p out", "", 0, "changed", None),
    ("echo hi > a.txt", "", 0, "changed", None),
    ("sed -i s/a/b/ a.txt", "", 0, "changed", None),
    ("git commit -m 'Fix it'", "[main 1a2b] Fix it", 0, "changed", None),
    ("ls > /dev/null", "", 0, "empty", None),
    ("python a.py", "bash: line 1: python: command not found", 127, "not_found", "python"),
    ("python a.py", "zsh:1: command not found: python", 127, "not_found", "python"),
    ("python a.py", "/bin/sh: 1: python: not found", 127, "not_found", "python"),
    ("python a.py", "fish: Unknown command: python", 127, "not_found", "python"),
    ("python a.py", "pyenv: python: command not found", 127, "not_found", "python"),
    ("python a.py", "python : The term 'python' is not recognized as the name of a cmdlet", 1, "not_found", "python"),
    ("python a.py", "'python' is not recognized as an internal or external command,", 1, "not_found", "python"),
    ("FOO=1 timeout 5 tsc -p .", "timeout: failed to run command 'tsc': No such file or directory", 127, "not_found", "tsc"),
    ("bash -lc 'cd web && yarn build'", "bash: yarn: command not found", 127, "not_found", "yarn"),
    ("cd web && python a.py | tail -3", "bash: python: command not found", 0, "not_found", "python"),
    ("cd web && python a.py | tail -3", "bash: cd: web: No such file or directory", 1, "not_found", "web"),
    ("cd web && python3 a.py", "python3: can't open file '/p/web/a.py': [Errno 2] No such file or directory", 2, "not_found", "web/a.py"),
    ("make lint || true", "make: *** No rule to make target 'lint'.  Stop.", 0, "not_found", "make lint"),
    ("cat build.log | tail", "bash: python: command not found", 0, "ok", None),
    ("python3 -m pytest", "/usr/bin/python3: No module named pytest", 1, "not_found", "python3 -m pytest"),
    ("npm run lint", 'npm ERR! Missing script: "lint"', 1, "not_found", "npm run lint"),
    ("pnpm lint", ' ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command "lint" not found', 254, "not_found", "pnpm lint"),
    ("yarn lint", 'error Command "lint" not found.', 1, "not_found", "yarn lint"),
    ("bun run lint", 'error: Script not found "lint"', 1, "not_found", "bun run lint"),
    ("cargo nextest run", "error: no such command: `nextest`", 101, "not_found", "cargo nextest"),
    ("./gradlew lint", "Task 'lint' not found in root project 'app'.", 1, "not_found", "./gradlew lint"),
    ("mvn lint", '[ERROR] Unknown lifecycle phase "lint". You must specify a valid one', 1, "not_found", "mvn lint"),
    ("rake lint", "rake aborted!\nDon't know how to build task 'lint'", 1, "not_found", "rake lint"),
    ("just lint", "error: Justfile does not contain recipe `lint`.", 1, "not_found", "just lint"),
    ("ninja docs", "ninja: error: unknown target 'docs'", 1, "not_found", "ninja docs"),
    ("docker compose up", "docker: 'compose' is not a docker command.", 1, "not_found", "docker compose"),
    ("uv run pytest", "error: Failed to spawn: `pytest`", 2, "not_found", "uv run pytest"),
    ("curl -f https://api.example.com/v1?k=1", "curl: (22) The requested URL returned error: 404", 22, "not_found", "api.example.com"),
    ("./deploy.sh", "bash: ./deploy.sh: Permission denied", 126, "denied", "deploy.sh"),
    ("git push", " ! [remote rejected] main -> main (protected branch hook declined)", 1, "denied", "git push"),
    ("pip install x", "error: externally-managed-environment", 1, "denied", "pip install"),
    ("docker ps", "permission denied while trying to connect to the Docker daemon socket", 1, "denied", "docker ps"),
    ("timeout 5 make serve", "", 124, "timeout", "make serve"),
    ("npm run dev", "Command timed out after 2m 0s", 143, "timeout", "npm run dev"),
    ("git push", " ! [rejected] main -> main (fetch first)", 1, "error", "git push"),
    ("pytest", "E   FileNotFoundError: [Errno 2] No such file or directory: 'a'\n1 failed in 0.1s", 1, "error", "pytest"),
    ("tsc", "a.ts(4,2): error TS2307: Cannot find module 'x'", 2, "error", "tsc"),
    ("npm test", "Tests: 1 failed, 2 passed", 1, "error", "npm test"),
]  # fmt: skip

TOOLS = [
    (tool("Read", "Error: permission denied", file_path="a.log"), "ok"),
    (tool("Read", "File does not exist.", True, file_path="a.py"), "not_found"),
    (tool("read_file", "PermissionError: [Errno 13] Permission denied: 'a'", True, path="a"), "denied"),
    (tool("Edit", "String to replace not found in file.", True, file_path="a.py"), "error"),
    (tool("Write", "File created", file_path="a.py"), "changed"),
    (tool("Glob", "No files found", pattern="*.rs"), "empty"),
    (tool("Skill", "Unknown skill: ship", True, skill="ship"), "not_found"),
    (tool("WebFetch", "Request failed with status code 403", True, url="https://example.com"), "denied"),
    (
        tool("Bash", "Permission to use Bash with command rm x has been denied.", True, command="rm x"),
        "denied",
    ),
    (tool("send_mail", "sent", to="a@example.com"), "changed"),
]


@pytest.mark.parametrize(("command", "output", "code", "cls", "name"), COMMANDS)
def test_a_command_gets_its_class_and_its_blame(command, output, code, cls, name):
    row = row_of(bash(command, output, code))
    assert (row.cls, row.name) == (cls, name)


@pytest.mark.parametrize(("call", "cls"), TOOLS)
def test_a_tool_gets_its_class(call, cls):
    assert row_of(call).cls == cls


@pytest.mark.parametrize(
    "text",
    [
        "The user doesn't want to proceed with this tool use.",
        "[Request interrupted by user for tool use]",
        "<tool_use_error>Sibling tool call errored</tool_use_error>",
    ],
)
def test_a_persons_no_or_a_cancellation_leaves_no_row(text):
    assert row_of(tool("Bash", text, True, command="ls")) is None


def test_every_public_case_gets_its_class():
    cases = read_lines(data("cases/classes.jsonl"))
    expected = [case.pop("expect") for case in cases]
    assert [(row := row_of(case)) and row.cls for case in cases] == expected
