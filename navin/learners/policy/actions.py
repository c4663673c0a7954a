"""What an agent did, in navin's own names."""

from typing import NamedTuple

from navin.calls.call import Call
from navin.calls.outcome import read_outcome
from navin.calls.request import read_request
from navin.calls.steps import Step
from navin.generated.calls.classes import CallClass
from navin.generated.calls.shell import INTERPRETERS
from navin.generated.policy import actions as spec

UNKNOWN = "?"
REPLIES = ("stop", "ask")


class Act(NamedTuple):
    """One thing that an agent did: the action, the key of its call, and the class of the answer."""

    action: str
    key: str
    cls: CallClass


def of_call(call: Call) -> Act | None:
    """Returns None for a bookkeeping tool. A call that was never answered counts, since the agent chose it."""
    name = spec.OWN_PREFIX.sub("", call.tool.lower())
    if name in spec.BOOKKEEPING:
        return None
    if reply := spec.TOOL_ACTIONS.get(name):
        return Act(reply, reply, "ok")
    request = read_request(call)
    outcome = read_outcome(call, request)
    unanswered: CallClass = "error" if call.is_error else "ok"
    action = _of_command(request.main) if request.main else request.tool
    return Act(action, request.key, outcome.cls if outcome else unanswered)


def of_key(key: str) -> str | None:
    """The action behind the key of a call. A key drops options, such as the `-m` before a module.

    >>> [of_key(key) for key in ("read_file|.py", "exec|npm|test", "exec|python3|pytest", "exec|python3")]
    ['read_file', 'run_tests', 'run_tests', 'run_script']
    """
    tool, *words = key.split("|")
    act = of_call(Call("", tool, {"command": " ".join(words)}, "done"))
    if act and act.action == "run_script":
        return spec.PURPOSE_ACTIONS.get(words[-1], act.action) if words else act.action
    return act.action if act else None


def of_reply(text: str) -> Act:
    action = "ask" if spec.QUESTION.search(text[-spec.MAX_REPLY_CHARS :]) else "stop"
    return Act(action, action, "ok")


def _of_command(step: Step) -> str:
    if step.edits_in_place:
        return "edit_file"
    if step.simple.writes and step.program in spec.PRINTERS:
        return "write_file"
    for verb in reversed(step.verbs):
        if action := spec.COMMAND_ACTIONS.get(verb):
            return action
    if any(spec.TEST_SCRIPT.search(link.word) for link in step.chain):
        return "run_tests"
    for link in step.chain[1:]:
        if action := spec.PURPOSE_ACTIONS.get(link.word.partition(":")[0]):
            return action
    runs_script = INTERPRETERS.search(step.program) or any(link.kind == "path" for link in step.chain)
    return "run_script" if runs_script else "exec"
