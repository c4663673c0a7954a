"""A script calls the real tools. Where the log has no record of those calls, they are read from its text and output."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from navin.calls.call import Call, result_text
from navin.generated.hosts.codex import RECORDED_TOOL, THROWING_TOOLS
from navin.integrations.hosts.codex import outputs
from navin.spec_support.patterns import lazy_pattern
from navin.transcripts.logs.values import UNRECORDED, Record, integer, mapping, mappings
from navin.transcripts.logs.watcher import Watcher

if TYPE_CHECKING:
    from navin.integrations.hosts.codex.javascript import Plan, Step

_HEADER = lazy_pattern(r"\AScript (?P<state>\w+)(?: with cell ID (?P<cell>\S+))?\n(?:.*\n)*?Output:\n?")
_TOOL = lazy_pattern(r"\btools\.(\w+)\(")
_STATUS = lazy_pattern(r'"(exit_code|session_id)": ?(-?\d{1,9})')
_OUTPUT = lazy_pattern(r'"output": ?"')
_ERROR = "Script error:\n"
_COMMANDS = ("exec_command", "write_stdin")
_WHOLE = ""


class Script:
    def __init__(self, asked: Call) -> None:
        self._asked, self._code = asked, str(asked.args)
        self.tools: list[str] = _TOOL.findall(self._code)  # once for each place that calls one
        self.recorded: Counter[str] = Counter()  # the tools whose calls had records of their own meanwhile
        self._state, self._printed = "running", list[str]()

    def hear(self, output: object) -> str | None:
        """Takes what it printed. If it goes on, this returns the cell under which it does."""
        blocks = [str(block.get("text", "")) for block in mappings(output) if "text" in block] or [
            result_text(output)
        ]
        header = _HEADER.search(blocks[0])
        rest = blocks[0][header.end() :] if header else blocks[0]
        self._printed += [rest] * bool(rest) + blocks[1:]
        self._state = header["state"] if header else "unknown"
        return header["cell"] if header else None

    def printed(self, process: str) -> bool:
        return any(("session_id", process) in _STATUS.findall(block) for block in self._printed)

    def awaits_a_record(self) -> bool:
        """It has ended, and what it started may still run."""
        return self._state != "failed" and not self.recorded and any(map(RECORDED_TOOL.search, self.tools))

    def calls(self, has_records: bool, watcher: Watcher) -> Iterator[outputs.Answered]:
        """With `has_records`, commands, patches and MCP calls that ran are in the log already."""
        has_error = self._state == "failed" and any(block.startswith(_ERROR) for block in self._printed[-1:])
        error = self._printed.pop().removeprefix(_ERROR) if has_error else ""

        def is_wanted(tool: str) -> bool:
            return not (has_records and RECORDED_TOOL.search(tool))

        if not any(is_wanted(tool) or error.startswith(tool) for tool in self.tools):
            return
        from navin.integrations.hosts.codex import javascript  # a hook seldom needs the parser

        if (plan := javascript.plan_of(self._code)) is None:
            watcher.unread("a script that navin cannot follow", max(1, sum(map(is_wanted, self.tools))))
            return
        answers = self._answers(plan)
        thrower, unread = self._thrower(plan, answers, error), 0
        for number, step in enumerate(plan.calls):
            call = self._asked._replace(
                tool=step.tool, args=_known(step.value), id=f"{self._asked.id}/{number}"
            )
            if number != thrower and not is_wanted(step.tool):
                continue
            if call.args is None or not (step.is_certain or number == thrower):
                unread += 1
            elif number == thrower:
                yield outputs.thrown(call, error), None
            elif found := _answered(call, answers.get(number, {})):
                yield found
            elif self._state == "completed" and step.tool in THROWING_TOOLS and not step.is_guarded:
                yield call._replace(result=UNRECORDED), None
            else:
                unread += 1
        if unread:
            watcher.unread("a script whose output cannot be matched to its calls", unread)

    def _answers(self, plan: Plan) -> dict[int, Record]:
        """By call, the fields of its answer that were printed."""
        answers: dict[int, Record] = {}
        for step, block in zip(self._aligned(plan.prints), self._printed, strict=False):
            for call, field, value in _matched(step.value, block):
                answers.setdefault(call, {}).setdefault(field, value)
        return answers

    def _aligned(self, prints: list[Step]) -> list[Step]:
        """Those that gave the first blocks. Codex joins the blocks of a long output, and then their number is off."""
        certain = [step for step in prints if step.is_certain]
        leading = next((place for place, step in enumerate(prints) if not step.is_certain), len(prints))
        blocks = len(self._printed)
        if self._state != "completed":
            return [] if blocks == 1 < leading and "truncated" in self._printed[0] else prints[:leading]
        return certain if blocks == len(certain) else prints[:leading] if blocks > len(certain) else []

    def _thrower(self, plan: Plan, answers: dict[int, Record], error: str) -> int | None:
        """The call whose error ended the script, if only one can be it."""
        own = [number for number, step in enumerate(plan.calls) if error.startswith(f"{step.tool} ")]
        if not own or self.recorded[plan.calls[own[0]].tool] >= len(own):
            return None
        open_ones = [number for number in own if number not in answers]
        quoted = [one for one in open_ones if str(mapping(plan.calls[one].value).get("cmd")) in error]
        return next((found[0] for found in (open_ones, quoted) if len(found) == 1), None)


def _known(args: Any) -> Any:
    """Without the arguments that only running the script would give. None if the call then says too little."""
    from navin.integrations.hosts.codex.javascript import is_known

    if not isinstance(args, dict):
        return {} if args is None else args if is_known(args) else None
    unknown = {name for name, value in args.items() if not is_known(value)}
    return (
        None
        if unknown & {"cmd", "workdir", "..."}
        else {name: args[name] for name in args if name not in unknown}
    )


def _matched(printed: Any, shown: Any) -> Iterator[tuple[int, str, Any]]:
    """Each call, field and value that a printed value shows."""
    from navin.integrations.hosts.codex.javascript import Answer, answers_in

    if isinstance(printed, dict | list) and isinstance(shown, str):
        with suppress(ValueError, RecursionError):
            shown = json.loads(shown)
    if isinstance(printed, Answer):
        yield printed.call, printed.field, shown
    elif isinstance(printed, dict) and isinstance(shown, dict):
        for name in printed.keys() & {"...", *shown}:
            yield from _matched(printed[name], shown.get(name, shown))
    elif isinstance(printed, list) and isinstance(shown, list) and len(printed) == len(shown):
        for pair in zip(printed, shown, strict=True):
            yield from _matched(*pair)
    elif len(calls := {answer.call for answer in answers_in(printed)}) == 1:
        fields = {answer.field for answer in answers_in(printed)}
        if fields & {_WHOLE, "output"}:
            yield calls.pop(), _WHOLE if _WHOLE in fields else "output", shown


def _answered(call: Call, fields: Record) -> outputs.Answered | None:
    if call.tool not in _COMMANDS:
        if not fields:
            return None
        said = fields.get(_WHOLE, next(iter(fields.values())))
        answer = mapping(said) or _loosely(str(said))
        has_blocks = isinstance(answer.get("content"), list)
        result = result_text(answer if has_blocks else said)
        return call._replace(
            result=UNRECORDED if result == "{}" else result, is_error=answer.get("isError") is True
        ), None
    whole = fields.get(_WHOLE)
    if whole is not None:
        fields = (mapping(whole) or _loosely(str(whole)) or {"output": whole}) | fields
    if "output" not in fields:
        return None
    code, process = (_number(fields.get(name)) for name in ("exit_code", "session_id"))
    call = call._replace(result=result_text(fields["output"]), exit_code=code)
    if code is None and process is None:
        return outputs.without_status(call), None
    return call, str(process) if code is None else None


def _number(value: object) -> int | None:
    with suppress(ValueError):
        return int(value) if isinstance(value, str) else integer(value)
    return None


def _loosely(text: str) -> Record:
    """An answer as JSON, also after Codex has cut the middle out of it."""
    with suppress(ValueError, RecursionError):
        return mapping(json.loads(text))
    if not (start := _OUTPUT.search(text)) or not (status := _STATUS.findall(text[: start.start()])):
        return {}
    output = text[start.end() :].removesuffix('"}').replace("\\n", "\n").replace('\\"', '"')
    return dict(status) | {"output": output}
