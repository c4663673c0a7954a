"""Gives an answered call its class, and says what it blames and what it proves."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, cast

from navin.calls.blame import Hit, blame_command, blame_tool, failing_step
from navin.calls.call import Call
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.calls.subjects import Subject
from navin.generated.calls import answers, excerpts, shell, signals, tool_signals, tools
from navin.generated.calls.classes import CallClass
from navin.generated.calls.reading import REMEMBERED_READINGS
from navin.spec_support.signals import Signal


class Outcome(NamedTuple):
    cls: CallClass
    blames: Subject | None = None
    proves: tuple[Subject, ...] = ()


def read_outcome(call: Call, request: Request) -> Outcome | None:
    """None when the result is not the tool's answer."""
    text, code = _bare(call.result), call.exit_code
    failed = call.is_error or bool(code)
    if failed and (header := answers.EXIT_HEADER.search(text)):
        text, code = text[header.end() :].strip(), code or int(header["code"])
    # With a status of its own the command ran, and its output may quote anything.
    if failed and answers.NO_ANSWER.search(text) and (not code or text.count("\n") < excerpts.HEAD_LINES):
        return None

    blame = blame_command if request.is_shell else blame_tool
    if failed and answers.HOST_DENIAL.search(text):
        return Outcome("denied", blame(request, "denied", None))
    if call.refused:
        return None
    if request.is_shell and (
        answers.HOST_TIMEOUT.search(text) or (failed and answers.KILLED_LATE.search(text))
    ):
        return Outcome("timeout", blame(request, "timeout", None))
    if request.is_shell:
        text = "" if answers.SILENCE.search(text) else text
        finished = call.finished and not answers.UNFINISHED.search(text)
        return _failed_command(request, text, code) if failed else _passed_command(request, text, finished)
    return _failed_tool(request, text) if failed else _passed_tool(request, text)


def _bare(result: str) -> str:
    end = excerpts.MAX_END_CHARS
    ends = result if len(result) <= 2 * end else f"{result[:end]}\n{result[-end:]}"
    return answers.ENVELOPE.sub("", ends).replace("\r\n", "\n").strip()


def _lines(text: str) -> list[str]:
    return [line[: excerpts.MAX_LINE_CHARS].rstrip() for line in text.split("\n") if line.strip()]


def _excerpt(text: str) -> str:
    lines = _lines(text)
    return "\n".join(lines[: excerpts.HEAD_LINES] + lines[excerpts.HEAD_LINES :][-excerpts.TAIL_LINES :])


def _hits(known: Iterable[Signal[CallClass]], text: str, steps: list[Step]) -> Iterator[Hit]:
    for signal in _printable(known, steps):
        yield from (Hit(signal, match) for match in signal.matches(text))


def _printable(known: Iterable[Signal[CallClass]], steps: list[Step]) -> list[Signal[CallClass]]:
    """The signals that these commands can print."""
    verbs = {verb for step in steps for verb in step.verbs}
    return [signal for signal in known if not signal.sources or not verbs.isdisjoint(signal.sources)]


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


def _failed_tool(request: Request, text: str) -> Outcome:
    first_line = text[: excerpts.MAX_LINE_CHARS].partition("\n")[0]
    own_words = next(_hits(tool_signals.SIGNALS, first_line, []), None)
    if own_words and own_words.signal.cls == "error":
        return Outcome("error")
    general = next(_hits(signals.SIGNALS, _excerpt(text), []), None)
    hit = general if general and general.signal.cls != "error" else own_words
    cls = hit.signal.cls if hit else "error"
    return Outcome(cls, blame_tool(request, cls, hit))


def _passed_command(request: Request, text: str, finished: bool) -> Outcome:
    if hit := _hidden_failure(request, text):
        return Outcome(hit.signal.cls, blame_command(request, hit.signal.cls, hit))
    visible = [step for step in request.steps if finished and not step.simple.hidden]
    proves = tuple(subject for step in visible for subject in (*step.needs, *step.creates))
    if any(step.writes for step in request.steps):
        return Outcome("changed", proves=proves)
    return Outcome("ok" if text else "empty", proves=proves)


def _hidden_failure(request: Request, text: str) -> Hit | None:
    """A short output that is only an error, and that names a command whose status was hidden."""
    hidden = [step for step in request.steps if step.simple.hidden]
    if not hidden or text.count("\n") > 2 * excerpts.MAX_HIDDEN_LINES:
        return None
    echoed = [" ".join(step.words[1:]) for step in request.steps if step.program == "echo"]
    lines = [line for line in _lines(text) if line not in echoed]
    if not 0 < len(lines) <= excerpts.MAX_HIDDEN_LINES:
        return None
    fitting = _printable(signals.SIGNALS, hidden)
    for line in sorted(lines, key=len):  # the shortest is the quickest to rule out
        if not answers.ERROR_TRIM.search(line) and not any(signal.occurs_in(line) for signal in fitting):
            return None
    hits = _hits(signals.SIGNALS, "\n".join(lines), hidden)
    return next((hit for hit in hits if any(map(hit.comes_from, hidden))), None)


def _failed_command(request: Request, text: str, code: int | None) -> Outcome:
    excerpt = _excerpt(text)
    by_status = cast("CallClass | None", shell.EXIT_CLASSES.get(str(code)))
    is_report = answers.REPORT.search(excerpt) and not by_status
    hits = [] if is_report else _hits(signals.SIGNALS, excerpt, request.steps)
    # A version manager's shim reports a missing program with the status of a refusal.
    fitting = [hit for hit in hits if by_status in (None, hit.signal.cls) or hit.signal.blames == "program"]
    # Of the lines with the winning class, one that names a subject says most.
    alike = [hit for hit in fitting if hit.signal.cls == fitting[0].signal.cls]
    hit = next((hit for hit in alike if hit.quoted(request.needs)), alike[0] if alike else None)
    if hit is None and by_status is None and (negative := _negative_answer(request, text, code)):
        return negative

    cls = hit.signal.cls if hit else by_status or "error"
    blames = blame_command(request, cls, hit)
    step = failing_step(request.steps, hit)
    ran = step.chain[:1] if cls == "error" and code and step and not step.simple.hidden else []
    return Outcome(cls, blames, tuple(subject for subject in ran if subject != blames))


def _negative_answer(request: Request, text: str, code: int | None) -> Outcome | None:
    """Searches and comparisons use status 1 for an ordinary answer."""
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
