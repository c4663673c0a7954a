"""Gives an answered call its class, and says why it failed or what it proves."""

from functools import lru_cache
from typing import NamedTuple

from navin.calls.blame import Diagnosis
from navin.calls.call import Call
from navin.calls.diagnosis import Output
from navin.calls.messages import error_lines
from navin.calls.request import Request
from navin.calls.subjects import Subject
from navin.generated.calls import answers, excerpts, shell, tools
from navin.generated.calls.classes import CallClass
from navin.generated.calls.reading import REMEMBERED_READINGS
from navin.spec_support.patterns import lazy_pattern

_FIRST_SIGN = lazy_pattern(r"\S")


class Outcome(NamedTuple):
    """How a call ended: its class, why it failed if it did, and the subjects that it showed to work."""

    cls: CallClass
    failure: Diagnosis | None = None
    proves: tuple[Subject, ...] = ()


def read_outcome(call: Call, request: Request) -> Outcome | None:
    """Returns None if the result is not the tool's answer, as when the person interrupted the call."""
    code = call.exit_code
    failed = call.is_error or bool(code)
    is_passed_tool = not (failed or call.denied or call.refused or request.is_shell)
    if is_passed_tool and _needs_no_reading(request, call.result):
        return _passed_tool(request, call.result)
    text = bare(call.result)
    if failed and (header := answers.EXIT_HEADER.search(text)):
        text = text[header.end() :].strip()
        code = code or int(header["code"])
    # With a status of its own the command ran, and its output may quote anything.
    if failed and answers.NO_ANSWER.search(text) and (not code or text.count("\n") < excerpts.HEAD_LINES):
        return None

    if call.denied or (failed and answers.HOST_DENIAL.search(text)):
        return _failure(Output(request, text).cause_of_failure("denied"))
    if call.refused:
        return None
    if not request.is_shell:
        return _failure(Output(request, text).cause_of_failure()) if failed else _passed_tool(request, text)
    if answers.HOST_TIMEOUT.search(text) or (failed and answers.KILLED_LATE.search(text)):
        return _failure(Output(request, text, timed_out=True).cause_of_failure("timeout"))
    text = "" if answers.SILENCE.search(text) else text
    if failed:
        return _failed_command(request, text, code)
    if hidden := Output(request, text, code).hidden_failure(has_status=call.finished):
        return _failure(hidden)
    return _passed_command(request, text, call.finished and not answers.UNFINISHED.search(text))


def _needs_no_reading(request: Request, result: str) -> bool:
    """Whether the class of a tool that passed is clear at once: it changes things, or it gave a document with text."""
    if request.tool not in tools.CONTENT_TOOLS:
        return changes_things(request.tool)
    start = _FIRST_SIGN.search(result, 0, excerpts.MAX_END_CHARS)
    return start is not None and not answers.ENVELOPE.match(result, start.start())


def _failure(found: Diagnosis) -> Outcome:
    return Outcome(found.cause.cls, found)


def bare(result: str, end: int = excerpts.MAX_END_CHARS) -> str:
    """A result without the host's wrapping. Of a long one, only both ends are kept."""
    ends = result if len(result) <= 2 * end else f"{result[:end]}\n{result[-end:]}"
    return answers.ENVELOPE.sub("", ends).replace("\r\n", "\n").strip()


@lru_cache(maxsize=REMEMBERED_READINGS)
def changes_things(tool: str) -> bool:
    if tool in tools.READ_ONLY_TOOLS:  # most calls, and a hook then need not compile the pattern
        return False
    return tool in tools.WRITING_TOOLS or bool(tools.CHANGING_TOOL.search(tool))


def _passed_tool(request: Request, text: str) -> Outcome:
    cls: CallClass = "ok"
    if changes_things(request.tool):
        cls = "changed"
    elif not text or (request.tool not in tools.CONTENT_TOOLS and answers.NOTHING_FOUND.search(text)):
        cls = "empty"
    return Outcome(cls, proves=(*request.needs, *request.creates))


def _passed_command(request: Request, text: str, finished: bool) -> Outcome:
    visible = [step for step in request.steps if finished and not step.simple.hidden]
    proves = tuple(subject for step in visible for subject in (*step.needs, *step.creates))
    if any(step.writes for step in request.steps):
        return Outcome("changed", proves=proves)
    return Outcome("ok" if text else "empty", proves=proves)


def _failed_command(request: Request, text: str, code: int | None) -> Outcome:
    found = Output(request, text, code).cause_of_failure()
    if found.cause.cls != "error":
        return _failure(found)
    if found.match is None and (negative := _negative_answer(request, text, code)):
        return negative
    ran = found.step.chain[:1] if code and found.step and not found.step.simple.hidden else []
    return Outcome("error", found, tuple(subject for subject in ran if subject != found.subject))


def _negative_answer(request: Request, text: str, code: int | None) -> Outcome | None:
    """Searches and comparisons use their status for an ordinary answer."""
    is_asked_for = any(shell.STATUS_OPTIONS.intersection(step.options) for step in request.steps[-1:])
    if is_asked_for and not any(error_lines(text, [request.steps[-1].program])):
        return Outcome("ok")
    if not request.steps or str(code or 1) not in shell.NEGATIVE_EXITS or (code is None and text):
        return None
    last = request.steps[-1]
    could_have_failed = [step for step in request.steps[:-1] if not step.simple.hidden and not step.is_plain]
    if could_have_failed and text:
        return None
    proves = () if could_have_failed else tuple(last.needs)
    if last.is_one_of(shell.SEARCHES):
        return Outcome("empty", proves=proves)
    return Outcome("ok", proves=proves) if last.is_one_of(shell.COMPARERS) else None
