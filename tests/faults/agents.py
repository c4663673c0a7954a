"""Everything that navin gives to an agent or a host."""

import json

import navin
from navin.generated.host_list import HOSTS
from navin.integrations.hooks.files import HookFiles
from navin.integrations.hooks.handler import Handler
from navin.integrations.hosts.registry import part
from tests.support.episodes import FIX


def hook(project, name, session="s", host="claude-code", **fields):
    """Handles a hook's event in this process. As in a real hook, a failure prints nothing."""
    event = {"hook_event_name": name, "session_id": session, "cwd": str(project.folder)} | fields
    files = HookFiles(str(project.folder))
    try:
        return Handler(files, "all", part(HOSTS[host], "events").HostEvent(HOSTS[host], event)).handle()
    except Exception as error:
        files.note_error(host, error)
        return {}


def hook_turn(project, session="s", call_id="call_1"):
    call = {
        "tool_name": "Grep",
        "tool_input": {"pattern": "a"},
        "tool_use_id": call_id,
        "tool_response": "a.py",
    }
    project.wait_for_background()
    said = [
        hook(project, "UserPromptSubmit", session, prompt=FIX),
        hook(project, "PostToolUse", session, **call),
        hook(project, "Stop", session),
    ]
    project.wait_for_background()
    return said


def all_that_is_said(project):
    with navin.open(project.folder) as opened:
        session = opened.session("s")
        (predict, next_action) = opened.tools(live_only=False)
        said = [
            session.begin_turn(FIX),
            session.observe("Grep", {}, "a.py"),
            predict("Bash", {"command": "python app.py"}),
            next_action(FIX, ["grep:ok"]),
            session.end_turn(),
        ]
    return json.dumps([*said, *hook_turn(project)])
