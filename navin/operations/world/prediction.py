"""A person's question to the serving head. Unlike the agent's tool, it needs no open gate."""

import json
from collections.abc import Collection
from difflib import get_close_matches

from navin.calls.request import tool_name
from navin.errors import Refusal
from navin.generated.calls.tools import ARGUMENT_NAMES, MAIN_ARGUMENTS, TOOL_NAMES
from navin.generated.results.world import Prediction
from navin.learners.world import tables
from navin.learners.world.learner import World
from navin.learners.world.serving import Serving
from navin.lifecycle import checkpoints
from navin.spec_support.hints import unknown

_EXAMPLE = """such as --args '{"command": "npm test"}'"""


def predict(world: World, tool: str, args: str = "{}") -> Prediction:
    try:
        arguments = json.loads(args)
    except (ValueError, RecursionError) as error:
        raise Refusal("usage", f"--args is not JSON ({error}); give an object, {_EXAMPLE}") from None
    if not isinstance(arguments, dict):
        raise Refusal("usage", f"--args must be a JSON object, {_EXAMPLE}")
    flags = world.enabled_flags()
    head = Serving(world, checkpoints.serving(world, world.store.state()), flags)
    report = head.predict(tool, arguments)
    fault = _unknown_tool(tool, tables.cells(head.head.mixer, "tool")) or _missing_argument(tool, arguments)
    counted_by = {table["table"] for table in report["evidence"]}
    telling = {"exact call", "subject"}
    if tool_name(tool) == "exec":  # only a command's key names its job
        telling.add("key")
    return {**report, "misread": fault, "seen_before": not fault and bool(telling & counted_by)}


def _unknown_tool(tool: str, seen: Collection[str]) -> str | None:
    if tool_name(tool) in seen or tool.lower() in TOOL_NAMES:
        return None
    known = [*seen, *(name for name, own in TOOL_NAMES.items() if own in seen)]
    return unknown("tool", tool, known if get_close_matches(tool.lower(), known) else seen)


def _missing_argument(tool: str, arguments: dict[str, object]) -> str | None:
    needed = MAIN_ARGUMENTS.get(tool_name(tool))
    given = {ARGUMENT_NAMES.get(name.lower()) for name, value in arguments.items() if value}
    if needed is None or given & {needed, "patch"} or (needed == "path" and "command" in given):
        return None
    known = [name for name, role in ARGUMENT_NAMES.items() if role == needed]
    misspelt = [name for name in arguments if name not in known and get_close_matches(name.lower(), known)]
    return unknown("argument", misspelt[0], known) if misspelt else f"the call has no `{needed}` argument"
