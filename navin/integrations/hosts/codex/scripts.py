"""A script calls the real tools. Where the log has no record of those calls, they are read from its text and output."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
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
    """One script that the model ran, and what it has printed so far."""

    def __init__(self, asked: Call) -> None:
        self._asked = asked
        self._code = str(asked.args)
        self.tools: list[str] = _TOOL.findall(self._code)  # once for each place that calls one
        self.recorded: Counter[str] = Counter()  # the tools whose calls had records of their own meanwhile
        self._state = "running"
        self._printed: list[str] = []

    def hear(self, output: object) -> str | None:
        """Takes more of the script's output. If the script is still running, this returns the id of its cell."""
        blocks = [str(block["text"]) for block in mappings(output) if "text" in block]
        if not blocks:
            blocks = [result_text(output)]
        header = _HEADER.search(blocks[0])
        rest = blocks[0][header.end() :] if header else blocks[0]
        if rest:
            self._printed.append(rest)
        self._printed += blocks[1:]
        self._state = header["state"] if header else "unknown"
        return header["cell"] if header else None

    def printed(self, process: str) -> bool:
        return any(("session_id", process) in _STATUS.findall(block) for block in self._printed)

    def awaits_a_record(self) -> bool:
        """Whether the script, which has ended, started something that may still run and get its record later."""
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
        thrower = self._thrower(plan, answers, error)
        unread = 0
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
        """The prints that gave the first blocks of output, one block each."""
        certain = [step for step in prints if step.is_certain]
        leading = list(takewhile(lambda step: step.is_certain, prints))
        blocks = len(self._printed)
        # Codex joins the blocks of a long output, and then none can be told from the next.
        if self._state != "completed":
            were_joined = blocks == 1 and len(leading) > 1 and "truncated" in self._printed[0]
            return [] if were_joined else leading
        if blocks < len(certain):
            return []
        return certain if blocks == len(certain) else leading

    def _thrower(self, plan: Plan, answers: dict[int, Record], error: str) -> int | None:
        """The call whose error ended the script, if only one can be it."""
        own = [number for number, step in enumerate(plan.calls) if error.startswith(f"{step.tool} ")]
        if not own or self.recorded[plan.calls[own[0]].tool] >= len(own):
            return None
        open_ones = [number for number in own if number not in answers]
        quoted = [one for one in open_ones if str(mapping(plan.calls[one].value).get("cmd")) in error]
        for candidates in (open_ones, quoted):
            if len(candidates) == 1:
                return candidates[0]
        return None


def _known(args: Any) -> Any:
    """A call's arguments, without those that only running the script would give. None if too little is left."""
    from navin.integrations.hosts.codex.javascript import is_known

    if args is None:
        return {}
    if not isinstance(args, dict):
        return args if is_known(args) else None
    unknown = {name for name, value in args.items() if not is_known(value)}
    if unknown & {"cmd", "workdir", "..."}:
        return None
    return {name: value for name, value in args.items() if name not in unknown}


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
        if result == "{}":
            result = UNRECORDED
        return call._replace(result=result, is_error=answer.get("isError") is True), None
    whole = fields.get(_WHOLE)
    if whole is not None:
        fields = (mapping(whole) or _loosely(str(whole)) or {"output": whole}) | fields
    if "output" not in fields:
        return None
    code = _number(fields.get("exit_code"))
    process = _number(fields.get("session_id"))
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
    start = _OUTPUT.search(text)
    if not start:
        return {}
    status = _STATUS.findall(text[: start.start()])
    if not status:
        return {}
    output = text[start.end() :].removesuffix('"}').replace("\\n", "\n").replace('\\"', '"')
    return dict(status) | {"output": output}
