"""Turns what a person types into the prediction box into a call."""

import json

from navin.calls.request import tool_name
from navin.errors import Refusal
from navin.generated.calls.tools import MAIN_ARGUMENTS
from navin.generated.panel.typed_calls import TYPED_PATH, TYPED_URL


def read(tool: str, text: str) -> tuple[str, str]:
    """The tool, and its arguments as JSON.

    >>> read("", "npm test")
    ('exec', '{"command": "npm test"}')
    >>> read("", "src/app.py")
    ('read_file', '{"path": "src/app.py"}')
    """
    if not (tool or text):
        raise Refusal("usage", "type a command or a path")
    if not text or text.replace(" ", "").startswith(('{"', "{'", "{}")):
        return tool or "exec", text or "{}"
    tool = tool or (
        "web_fetch" if TYPED_URL.search(text) else "read_file" if TYPED_PATH.search(text) else "exec"
    )
    return tool, json.dumps({MAIN_ARGUMENTS.get(tool_name(tool), "input"): text})
