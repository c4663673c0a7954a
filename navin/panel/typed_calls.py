"""Turns what a person types into the prediction box into a call."""

import json
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from navin.calls.request import tool_name
from navin.errors import Refusal
from navin.generated.calls.tools import MAIN_ARGUMENTS
from navin.generated.panel.typed_calls import TYPED_ARGUMENTS, TYPED_KINDS, TYPED_PATH, TYPED_URL


class TypedCall(NamedTuple):
    """A call, and a sentence that says how it was read."""

    tool: str
    args: str  # as JSON
    reading: str


def read(tool: str, text: str, project: Path) -> TypedCall:
    if not (tool or text):
        raise Refusal("usage", "type a command or a path")
    if not text or text.replace(" ", "").startswith(('{"', "{'", "{}")):
        return _of_tool(tool or "exec", text or "{}")
    if tool:
        return _of_tool(tool, _arguments(tool, text))
    tool = _likely_tool(text, project)
    reading = f"navin read this as {TYPED_KINDS[tool]}. Name a tool if you meant something else."
    return TypedCall(tool, _arguments(tool, text), reading)


def _of_tool(tool: str, args: str) -> TypedCall:
    return TypedCall(tool, args, f"navin read this as a call of `{tool}` with `{args}`.")


def _arguments(tool: str, text: str) -> str:
    name = (TYPED_ARGUMENTS | MAIN_ARGUMENTS).get(tool_name(tool), "input")
    return json.dumps({name: text}, ensure_ascii=False)


def _likely_tool(text: str, project: Path) -> str:
    """A file that is there decides, and otherwise the look of the text."""
    if TYPED_URL.search(text):
        return "web_fetch"
    with suppress(OSError, ValueError):
        path = project / text
        if path.is_file():
            is_program = path.stat().st_mode & stat.S_IXUSR and "/" in text and path.suffix in ("", ".sh")
            return "exec" if is_program else "read_file"
    return "read_file" if TYPED_PATH.search(text) else "exec"
