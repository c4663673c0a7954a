"""Real git repositories, and transcripts in the places where hosts keep them."""

import re
import subprocess
from itertools import count
from pathlib import Path

from tests.support import logs
from tests.support.calls import bash, no_python, read
from tests.support.project import write_lines

PYTHON = [no_python(), bash("python3 app.py")]
RENAMED = [read("lint.yml", exists=False), read("lint.yaml")]
PATTERN = [bash("ls *.orig", "(eval):1: no matches found: *.orig", 1)]

_numbers = count()


def missing(path):
    return [read(path, exists=False)]


def git(folder, *words, check=True):
    person = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    done = subprocess.run(["git", *person, *map(str, words)], cwd=folder, capture_output=True, text=True)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done.stdout


def commit(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-qm", "Change", "--allow-empty")


def repository(folder, files=None):
    folder.mkdir(parents=True, exist_ok=True)
    git(folder, "init", "-qb", "main")
    for name, text in (files or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    commit(folder)
    return folder


def once_had(folder, *names):
    """A line names a path to the whole team only if the repository knows it."""
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    commit(folder)
    git(folder, "rm", "-q", *names)
    commit(folder)


def worktree(main, folder):
    git(main, "worktree", "add", "-q", folder)
    return folder


def worked_in(folder, *calls, sessions=3, extra=(), start=1_767_600_000):
    """Leaves Claude Code's transcripts of some sessions in the home folder."""
    for _ in range(sessions):
        number = next(_numbers)
        place = {"session": f"s{number}", "cwd": str(folder)}
        lines = []
        for step, call in enumerate(calls):
            id_ = f"{number}-{step}"
            time = {"timestamp": start + number * 100 + step}
            lines.append(logs.claude_use(id_, call["tool"], call["args"], **place) | time)
            result = call["result"]
            if call.get("exit_code"):
                result = f"Exit code {call['exit_code']}\n{result}"
            lines.append(logs.claude_result(id_, result, is_error=call["is_error"], **place) | time)
        name = re.sub("[^a-zA-Z0-9]", "-", str(folder))
        write_lines(Path.home() / ".claude/projects" / name / f"s{number}.jsonl", [*lines, *extra])
