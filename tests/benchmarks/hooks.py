"""`python -m tests.benchmarks.hooks`: the installed hook and the idle MCP server, against `python -c pass`."""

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

from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.hooks import Host
from tests.support.project import Project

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
IDS = count()


def hook(host, event, fields, which=0):
    def run():
        content = json.dumps(host.event(event, **fields, tool_use_id=f"call-{next(IDS)}")).encode()
        subprocess.run(
            ["/bin/sh", "-c", host.commands(event)[which]], input=content, capture_output=True, check=True
        )

    return run


def server(project):
    hello = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "bench", "version": "1"},
    }
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}) + "\n"

    def run():
        command = [sys.executable, "-m", "navin", "mcp", "-p", project.folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
            print(request, end="", file=child.stdin, flush=True)
            assert "serverInfo" in child.stdout.readline()
            child.kill()

    return run


def scenarios(folder):
    never, off, empty, full, advising, steering = (Project(folder / str(number)) for number in range(6))
    for project in (off, empty, full):
        project.world("on")
    off.world("off")
    full.world("import", full.log_of(history(sessions=11_112)))
    advising.go_live(history())
    steering.start_policy()
    steering.teach_policy(routine())
    steering.policy("set", "steer", "on")
    Host(steering).prompt("Hello.")  # it gets no suggestion, so no cut ends the scenario
    return {
        "python -c pass": lambda: subprocess.run([sys.executable, "-c", "pass"], capture_output=True),
        "never on": hook(Host(never), "PostToolUse", FILE),
        "on, then off": hook(Host(off), "PostToolUse", FILE),
        "file tool, no rows": hook(Host(empty), "PostToolUse", FILE),
        "file tool, 100,000 rows": hook(Host(full), "PostToolUse", FILE),
        "file tool, advice live": hook(Host(advising), "PostToolUse", FILE),
        "file tool, Codex": hook(Host(empty, "codex"), "PostToolUse", FILE),
        "file tool, Gemini CLI": hook(Host(empty, "gemini-cli"), "AfterTool", GEMINI),
        "shell, no rows": hook(Host(empty), "PostToolUse", SHELL),
        "shell, 100,000 rows": hook(Host(full), "PostToolUse", SHELL),
        "shell that fails": hook(Host(empty), "PostToolUseFailure", FAILING),
        "waited for, steer off": hook(Host(advising), "PostToolUse", FILE, which=1),
        "waited for, steer on": hook(Host(steering), "PostToolUse", FILE, which=1),
        "prompt, advice live": hook(Host(advising), "UserPromptSubmit", {"prompt": FIX}),
        "MCP server until its first answer, off": server(never),
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOME"] = folder
        runs = scenarios(Path(folder))
        times = {name: [] for name in runs}
        for seed in range(RUNS):
            for name, run in random.Random(seed).sample(list(runs.items()), len(runs)):
                started = time.perf_counter()
                run()
                times[name].append(time.perf_counter() - started)
        assert not list(Path(folder).rglob("hook-errors.jsonl"))
    medians = {name: statistics.median(taken) for name, taken in times.items()}
    for name, median in medians.items():
        print(f"{name:<40}{median * 1000:8.1f} ms{median / medians['python -c pass']:8.2f}x")


if __name__ == "__main__":
    main()
