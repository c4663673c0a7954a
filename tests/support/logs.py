"""Small logs in each host's own shape."""

import json

import msgspec

from navin.transcripts.reader import Reader
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows

TIME = "2026-01-05T10:00:00.000Z"


def claude_use(id_, name, args, session="c1", cwd="/app"):
    block = {"type": "tool_use", "id": id_, "name": name, "input": args}
    return {
        "type": "assistant",
        "sessionId": session,
        "cwd": cwd,
        "timestamp": TIME,
        "message": {"content": [block]},
    }


def claude_result(id_, content, session="c1", cwd="/app", **flags):
    block = {"type": "tool_result", "tool_use_id": id_, "content": content, **flags}
    return {
        "type": "user",
        "sessionId": session,
        "cwd": cwd,
        "timestamp": TIME,
        "message": {"content": [block]},
    }


def claude_call(id_, command="ls", output="a.py", **place):
    return [claude_use(id_, "Bash", {"command": command}, **place), claude_result(id_, output, **place)]


def codex_start(session="x1", cwd="/app"):
    return {"type": "session_meta", "timestamp": TIME, "payload": {"id": session, "cwd": cwd}}


def codex_call(id_, name, args, output):
    asked = {"type": "function_call", "call_id": id_, "name": name, "arguments": json.dumps(args)}
    answered = {"type": "function_call_output", "call_id": id_, "output": output}
    return [{"type": "response_item", "timestamp": TIME, "payload": item} for item in (asked, answered)]


def codex_printed(state, *blocks):
    texts = [f"Script {state}\nWall time 0.1 seconds\nOutput:\n", *blocks]
    return [{"type": "input_text", "text": text} for text in texts]


def codex_script(id_, code, *blocks, state="completed"):
    asked = {"type": "custom_tool_call", "call_id": id_, "name": "exec", "input": code}
    answered = {"type": "custom_tool_call_output", "call_id": id_, "output": codex_printed(state, *blocks)}
    return [{"type": "response_item", "timestamp": TIME, "payload": item} for item in (asked, answered)]


def gemini_message(id_, name, args, status="success", **response):
    entry = {"id": id_, "name": name, "args": args, "status": status, "timestamp": TIME}
    return {
        "type": "gemini",
        "toolCalls": [entry | {"result": [{"functionResponse": {"response": response}}]}],
    }


def mini_swe_agent(*turns, task="task-1"):
    messages = [{"role": "system", "content": "Work."}, {"role": "user", "content": "Fix the bug."}]
    for said, answer in turns:
        messages += [{"role": "assistant", "content": said}, {"role": "user", "content": answer}]
    return {"messages": messages, "trajectory_format": "mini-swe-agent-1", "instance_id": task}


def rows_in(project, path):
    """The rows of a log as plain fields, and the report on reading it."""
    with ReadingResources() as resources:
        found = LogRows(Reader(project, [path]), resources, b"salt")
        return [msgspec.to_builtins(row) for row in found], found.report()
