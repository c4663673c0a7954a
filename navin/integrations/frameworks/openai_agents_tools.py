"""The calls of the SDK's own shell and patch tools. Its hooks get neither their arguments nor their status."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from navin.calls.call import result_text
from navin.generated.calls.log_words import FAILED_RESULT
from navin.transcripts.logs.values import UNRECORDED, Record, integer, mapping, mappings

_CALLS = ("shell_call", "local_shell_call", "apply_patch_call")
_PATCH_TOOLS = {"create_file": "write_file", "update_file": "edit_file", "delete_file": "delete_file"}


class Answer(NamedTuple):
    """A finished call, in the order of the arguments of `Session.observe`."""

    tool: str
    args: Record
    result: str
    is_error: bool
    exit_code: int | None = None


class BuiltInCalls:
    """Pairs the calls in the model's responses with the results in its next request."""

    def __init__(self) -> None:
        self._asked: dict[object, Record] = {}  # a request may hold only what is new since the last

    def note(self, items: Sequence[Any]) -> None:
        for item in items:
            if (mapping(item).get("type") or getattr(item, "type", None)) in _CALLS:
                asked = mapping(item) or item.model_dump()
                self._asked[asked.get("call_id")] = asked

    def answered(self, request: Sequence[Any]) -> Iterator[tuple[str, Answer]]:
        """The calls whose results end a request, each with its id."""
        self.note(request)
        results = takewhile(lambda item: str(item.get("type")).endswith("_output"), mappings(request)[::-1])
        for result in list(results)[::-1]:
            if asked := self._asked.get(result.get("call_id")):
                yield from ((result["call_id"], answer) for answer in _answers(asked, result))
        self._asked.clear()


def _answers(asked: Record, result: Record) -> Iterator[Answer]:
    action = mapping(asked.get("action"))
    output = result.get("output")
    failed = result.get("status") == "failed"
    if change := mapping(asked.get("operation")):
        tool = _PATCH_TOOLS.get(str(change.get("type")), "edit_file")
        yield Answer(tool, {"path": change.get("path")}, result_text(output or UNRECORDED), failed)
    elif "commands" not in action:
        args = {"command": action.get("command"), "cwd": action.get("working_directory")}
        said = result_text(output)
        yield Answer("shell", args, said, bool(FAILED_RESULT.search(said)))
    elif len(ends := mappings(output)) > 1 or len(action["commands"]) == 1:
        yield from map(_command, action["commands"], ends or [{}])
    else:  # one answer for all of them
        yield _command("\n".join(action["commands"]), next(iter(ends), {}))


def _command(command: str, end: Record) -> Answer:
    outcome = mapping(end.get("outcome"))
    said = result_text({"stdout": ""} | end)
    if outcome.get("type") == "timeout":
        return Answer("shell", {"command": command}, f"{said}\nCommand timed out", True)
    code = integer(outcome.get("exit_code"))
    return Answer("shell", {"command": command}, said, bool(code), code)
