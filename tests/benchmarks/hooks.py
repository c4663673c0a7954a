"""`python -m tests.benchmarks.hooks [PYTHON...]`: the installed hooks and the idle MCP server, against `python -c pass`.

Each PYTHON has a navin of its own, such as an earlier release, and gets a column. By default there is only this one.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from tests.support import mcp
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host
from tests.support.project import Project
from tests.support.repositories import repository

RUNS = 60
FILE = {
    "tool_name": "Read",
    "tool_input": {"file_path": "src/a.py"},
    "tool_response": {"file": {"content": "x"}},
}
SHELL = {
    "tool_name": "Bash",
    "tool_input": {"command": "cd src && pytest -q | tail"},
    "tool_response": {"stdout": "ok"},
}
FAILING = {
    "tool_name": "Bash",
    "tool_input": {"command": "cat nope"},
    "error": "Exit code 1\ncat: nope: No such file or directory",
}
GEMINI = {
    "tool_name": "read_file",
    "tool_input": {"file_path": "src/a.py"},
    "tool_response": {"llmContent": "x"},
}
GEMINI_SHELL = {
    "tool_name": "run_shell_command",
    "tool_input": SHELL["tool_input"],
    "tool_response": {"llmContent": "Output: ok"},
}
COPILOT = {
    "sessionId": "s",
    "toolName": "view",
    "toolArgs": {"path": "src/a.py"},
    "toolResult": {"resultType": "success", "textResultForLlm": "x"},
}
OPENCODE = {
    "part": {
        "tool": "read",
        "callID": "CALL_ID",
        "state": {"status": "completed", "input": {"filePath": "src/a.py"}, "output": "x"},
    }
}
PI = {
    "message": {
        "content": [{"type": "toolCall", "id": "CALL_ID", "name": "read", "arguments": {"path": "src/a.py"}}]
    },
    "toolResults": [{"toolCallId": "CALL_ID", "content": [{"type": "text", "text": "x"}]}],
}
IDS = count()


def hook(host, event, fields, which=0):
    def run():
        content = json.dumps(host.event(event, **fields, tool_use_id="CALL_ID"))
        content = content.replace("CALL_ID", f"call-{next(IDS)}").encode()
        command = ["/bin/sh", "-c", host.commands(event)[which]]
        subprocess.run(command, input=content, cwd=host.folder, capture_output=True, check=True)

    return run


def steered(host):
    """A call that follows a suggestion. It is scored, and gets the next one."""
    run = hook(
        host,
        "PostToolUse",
        {"tool_name": "Grep", "tool_input": {"pattern": "x"}, "tool_response": "a", "session": "steered"},
        which=1,
    )

    def prepare():
        host.prompt(FIX, session="steered")

    run.prepare = prepare
    return run


def server(python, project):
    request = mcp.lines(mcp.OPENING[:1])

    def run():
        command = [python, "-P", "-m", "navin", "mcp", "-p", project.folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
            print(request, end="", file=child.stdin, flush=True)
            assert "serverInfo" in child.stdout.readline()
            child.kill()

    return run


def scenarios(python, folder):
    def navin(project, *words):
        subprocess.run(
            [python, "-P", "-m", "navin", *words, "-p", project.folder], capture_output=True, check=True
        )

    def connected(project, name="claude-code"):
        navin(project, "connect", name)
        return Host(project, name, connect=False)

    never, off, empty, full, advising, steering = (Project(folder / str(number)) for number in range(6))
    for project in (off, empty, full):
        project.world("on")
    navin(off, "agi", "world", "off")
    full.world("import", full.log_of(history(sessions=11_112)))
    advising.go_live(history())
    steering.start_policy()
    steering.teach_policy(routine())
    steering.policy("set", "steer", "on")
    connected(steering).prompt("Hello.")  # it gets no suggestion, so no cut ends the scenario
    both = Project(folder / "both")
    in_git = Project(repository(folder / "in git"))
    for project in (both, in_git):
        project.go_live(history())
        project.start_policy(battery="off")
        project.teach_policy(routine())
        project.policy("set", "steer", "on")
    return {
        "python -c pass": lambda: subprocess.run([python, "-c", "pass"], capture_output=True),
        "never on": hook(connected(never), "PostToolUse", FILE),
        "on, then off": hook(connected(off), "PostToolUse", FILE),
        "file tool, no rows": hook(connected(empty), "PostToolUse", FILE),
        "file tool, 100,000 rows": hook(connected(full), "PostToolUse", FILE),
        "file tool, advice live": hook(connected(advising), "PostToolUse", FILE),
        "file tool, Codex": hook(connected(empty, "codex"), "PostToolUse", FILE),
        "file tool, Gemini CLI": hook(connected(empty, "gemini-cli"), "AfterTool", GEMINI),
        "file tool, Copilot CLI": hook(connected(empty, "copilot-cli"), "postToolUse", COPILOT),
        "file tool, OpenCode": hook(connected(empty, "opencode"), "message.part.updated", OPENCODE),
        "file tool, pi": hook(connected(empty, "pi"), "turn_end", PI),
        "shell, no rows": hook(connected(empty), "PostToolUse", SHELL),
        "shell, 100,000 rows": hook(connected(full), "PostToolUse", SHELL),
        "shell, Gemini CLI": hook(connected(empty, "gemini-cli"), "AfterTool", GEMINI_SHELL),
        "shell that fails": hook(connected(empty), "PostToolUseFailure", FAILING),
        "waited for, steer off": hook(connected(advising), "PostToolUse", FILE, which=1),
        "waited for, steer on": hook(connected(steering), "PostToolUse", FILE, which=1),
        "waited for, steer on, shell": hook(connected(steering), "PostToolUse", SHELL, which=1),
        "waited for, steer on, scored": steered(connected(both)),
        "waited for, steer on, scored, in git": steered(connected(in_git)),
        "prompt, advice and steer live": hook(connected(both), "UserPromptSubmit", {"prompt": FIX}),
        "prompt, advice live": hook(connected(advising), "UserPromptSubmit", {"prompt": FIX}),
        "end of a turn": hook(connected(advising), "Stop", {}),
        "MCP server until its first answer, off": server(python, never),
        "MCP server until its first answer, on": server(python, empty),
    }


def user_scenarios(folder):
    """Only for this navin, since a home folder has one set of these hooks."""
    never, on = Project(folder / "never"), Project(folder / "on")
    on.world("on")
    return {
        "--user, never on": hook(Host(never, user=True), "PostToolUse", FILE),
        "--user, file tool": hook(Host(on, user=True), "PostToolUse", FILE),
        "--user, waited for": hook(Host(on, user=True), "PostToolUse", FILE, which=1),
    }


def main(*pythons):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOME"] = folder
        runs = {
            (name, python): run
            for number, python in enumerate(pythons)
            for name, run in scenarios(python, Path(folder, str(number))).items()
        }
        runs |= {(name, pythons[0]): run for name, run in user_scenarios(Path(folder)).items()}
        times = {name: [] for name in runs}
        for seed in range(RUNS):
            for name, run in random.Random(seed).sample(list(runs.items()), len(runs)):
                if hasattr(run, "prepare"):
                    run.prepare()
                started = time.perf_counter()
                run()
                times[name].append(time.perf_counter() - started)
        assert not list(Path(folder).rglob("hook-errors.jsonl"))
    medians = {name: statistics.median(taken) for name, taken in times.items()}
    for name in dict.fromkeys(name for name, _ in medians):
        cells = [
            (medians[name, python], medians["python -c pass", python])
            for python in pythons
            if (name, python) in medians
        ]
        print(f"{name:<40}", *(f"{median * 1000:8.1f} ms{median / start:7.2f}x" for median, start in cells))


if __name__ == "__main__":
    main(*sys.argv[1:] or [sys.executable])
