"""Runs the commands that `connect` installed, as a host would."""

import json
import shutil
import subprocess

import pytest

from navin.generated.host_list import HOSTS
from navin.integrations.hosts import commands
from navin.integrations.hosts.installers import installer_of
from tests.support.project import run

SH = shutil.which("sh")  # before any test changes the PATH
NO_PYTHON = "Exit code 127\nbash: python: command not found"


def in_sh(command):
    """The words that run a command line. On Windows that takes the shell that comes with git."""
    if not SH:
        pytest.skip("sh is not on the PATH")
    return [SH, "-c", command]


def navin(project, *words):
    result = run(*words, "-p", project.folder, "--json")
    return json.loads(result.stdout) | {"status": result.exit_code}


class Host:
    """Plays a coding agent that sends events to the hooks of one project."""

    def __init__(self, project, name="claude-code", connect=True, user=False):
        self.project = project
        self.name = name
        self.folder = project.folder  # where its sessions start
        if connect:
            options = ["--user"] if user else []
            assert navin(project, "connect", name, *options)["ok"]
        self.hooks = installer_of(name, project.folder, project.folder, user).hook_file.document["hooks"]

    def commands(self, event):
        return [hook["command"] for group in self.hooks.get(event, []) for hook in group["hooks"]]

    def feed(self, event, content, **options):
        """All that the event's hooks print."""
        printed = b""
        for command in self.commands(event):
            done = subprocess.run(
                in_sh(command),
                input=content,
                capture_output=True,
                **{"cwd": self.folder} | options,
            )
            assert (done.returncode, done.stderr) == (0, b"")
            printed += done.stdout
        return printed

    def event(self, name, session="s", **fields):
        return {"hook_event_name": name, "session_id": session, "cwd": str(self.folder)} | fields

    def send(self, name, session="s", **fields):
        reply = json.loads(self.feed(name, json.dumps(self.event(name, session, **fields)).encode()) or "{}")
        assert reply.keys() <= {"hookSpecificOutput", "systemMessage", "additionalContext"}
        assert reply.get("hookSpecificOutput", {}).keys() <= {"hookEventName", "additionalContext"}
        return reply

    def hears(self, name, session="s", **fields):
        reply = self.send(name, session, **fields)
        return reply.get("hookSpecificOutput", reply).get("additionalContext", "")

    def prompt(self, text="Go on.", session="s"):
        return self.hears(self.event_at("prompt"), session, prompt=text)

    def event_at(self, moment):
        return next(event for event, its in HOSTS[self.name].events.items() if its == moment)

    def start(self, cause):
        return self.hears(self.event_at("start"), source=cause, trigger=cause)

    def bash(self, command, id, error=None, session="s", **fields):
        """Reports a shell command in Claude Code's words, and returns what the agent hears."""
        call = {"tool_name": "Bash", "tool_input": {"command": command}, "tool_use_id": str(id)} | fields
        if error:
            return self.hears("PostToolUseFailure", session, **call, error=error)
        return self.hears("PostToolUse", session, **call, tool_response={"stdout": "done", "stderr": ""})

    def flap(self, times):
        """`python` works, and is then missing again."""
        for number in range(times):
            self.bash("python app.py", f"works-{number}")
            self.bash("python app.py", f"fails-{number}", NO_PYTHON)

    def errors(self):
        return navin(self.project, "doctor")["errors"]


def python_words(role, project):
    """The part of a hook's command that starts Python."""
    return commands.python_words("claude-code", role, project.folder)
