"""Finds every step of a call that failed, with its message. One status cannot speak for several commands."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from navin.calls import messages
from navin.calls.blame import Diagnosis, blame, line_of
from navin.calls.call import Call
from navin.calls.diagnosis import Output
from navin.calls.printed import Printed
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.generated.calls import answers
from navin.generated.calls import messages as spec
from navin.generated.calls.shell import SHELLS
from navin.generated.calls.tools import TOOL_NAMES
from navin.generated.causes import CAUSES
from navin.spec_support.patterns import lazy_pattern

_SHELL_SPEAKERS = {*SHELLS, *spec.SHELL_SPEAKERS}
_PHRASE = lazy_pattern(r"""'([^'\n]*)'|"([^"\n]*)\"""")


class Failed(NamedTuple):
    """One step that failed, or the call of a tool that is no shell."""

    diagnosis: Diagnosis
    message: str  # the line that states the error; it is never stored
    suspects: list[Step]  # the step, or all that may have printed the message
    is_ordinary: bool = False  # it reports on the code, or is the agent's own check
    only_asks: bool = False  # it learned that something is not there
    is_refused: bool = False  # by the host, so that nothing ran

    @property
    def step(self) -> Step | None:
        return self.suspects[0] if len(self.suspects) == 1 else None


def failures_in(printed: Printed) -> list[Failed]:
    """If the call itself failed, that failure comes first."""
    failed = [_own(printed, printed.failure)] if printed.failure else []
    if not (printed.failure or printed.request.is_shell):
        return _unflagged(printed)
    if not printed.ran_to_its_end:
        return failed
    for line, among in _error_lines(printed):
        taken = [step for known in failed for step in known.suspects]
        is_known = any(known.message.startswith(line) for known in failed)
        if is_known or all(step in taken for step in among) or len(failed) == spec.MAX_FAILED_STEPS:
            continue
        found = _failure_in(printed, line, among)
        if found and not all(step in taken for step in found.suspects):
            failed.append(found)
    return failed


def is_unflagged_error(call: Call, request: Request) -> bool:
    """Whether a tool that navin does not know answers with an error, and does not say that it is one."""
    return (
        request.tool == call.tool
        and request.tool not in TOOL_NAMES
        and bool(spec.TOOL_ERROR.match(call.result))
    )


def _unflagged(printed: Printed) -> list[Failed]:
    if not is_unflagged_error(printed.call, printed.request):
        return []
    return [_own(printed, Output(printed.request, printed.ends).cause_of_failure())]


def _own(printed: Printed, failure: Diagnosis) -> Failed:
    """The call's own failure. Its message may show which step that was."""
    request = printed.request
    message = _own_message(printed, failure)
    suspects = [failure.step] if failure.step else _acting(_may_have_ended_it(printed))
    is_open = printed.ran_to_its_end and not failure.quotes_call
    if is_open and (named := _named_by(printed, message, request.steps)):
        suspects = [named]
        if not failure.match and named is not failure.step:
            failure = Output(_alone(request, named), printed.ends).cause_of_failure(failure.cause.cls)
    elif is_open and not failure.step and any(step.saves_text for step in request.steps):
        others = _without_savers(_acting(request.steps), message)
        suspects = _without_savers(suspects, message)
        if len(others) == 1 and others == suspects:
            failure = blame(_alone(request, others[0]), failure.cause, failure.match) or failure
    return _failed(printed, failure, message, suspects)


def _own_message(printed: Printed, failure: Diagnosis) -> str:
    text = printed.ends
    if words := messages.in_json(text):
        return words
    if failure.match:
        line = messages.with_sequel(line_of(failure.match).strip(), text)
        says_little = not printed.is_refused and spec.NO_MESSAGE.search(line)
        return (says_little and messages.stated_error(text)) or line
    if printed.is_refused:
        return text.partition("\n")[0]
    # What a command printed before it was stopped is not why it was stopped.
    if failure.cause.cls == "timeout":
        found = answers.HOST_TIMEOUT.search(text) or answers.KILLED_LATE.search(text)
        return line_of(found).strip() if found else ""
    return messages.stated_error(text)


def _may_have_ended_it(printed: Printed) -> list[Step]:
    steps = printed.request.steps
    visible = [step for step in steps if not step.simple.hidden and not step.is_plain]
    return visible if visible and printed.has_failing_status and printed.ran_to_its_end else steps


def _error_lines(printed: Printed) -> Iterator[tuple[str, list[Step]]]:
    """Each line that may state an error, with the steps that may have failed so."""
    steps = printed.request.steps
    has_no_proof = printed.has_failing_status or not printed.call.finished
    if unproven := [step for step in steps if has_no_proof or step.simple.hidden]:
        speakers = _SHELL_SPEAKERS | {step.program for step in unproven}
        for line in dict.fromkeys(
            islice(messages.error_lines(printed.whole, speakers), spec.MAX_ERROR_LINES)
        ):
            yield line, unproven
        working = [step for step in unproven if not step.only_looks]
        if working and not printed.failure and (line := messages.complaint(printed.ends)):
            yield line, working
    if not all(step.only_looks for step in steps) and (idle := spec.IDLE_LINE.search(printed.whole)):
        yield idle[0].strip(), steps


def _failure_in(printed: Printed, line: str, among: list[Step]) -> Failed | None:
    """The failure that one line states, if it can be tied to some steps."""
    request = printed.request
    found = Output(request, line).cause_of_failure()
    if found.quotes_call:
        suspects = [found.step] if found.step else _acting(among)
    else:
        suspects = _may_have_printed(printed, line, among)
        if len(suspects) == 1 and found.step is not suspects[0]:
            found = Output(_alone(request, suspects[0]), line).cause_of_failure()
    # The agent expected a failure that it followed with `||`.
    if not suspects or any(step not in among or step.simple.then == "||" for step in suspects):
        return None
    if printed.is_report and not (found.quotes_call or found.cause.found == "in_reports"):
        found = blame(_alone(request, suspects[0]), CAUSES["failing-checks"]) or found
    return _failed(printed, found, messages.with_sequel(line, printed.whole), suspects)


def _may_have_printed(printed: Printed, line: str, among: list[Step]) -> list[Step]:
    if named := _named_by(printed, line, among):
        return [named]
    if printed.may_quote_errors:
        return []
    suspects = _without_savers([step for step in _acting(among) if not step.is_plain], line)
    return [step for step in suspects if not step.only_looks] or suspects


def _without_savers(steps: list[Step], line: str) -> list[Step]:
    """If a heredoc cannot be saved, the shell says so, or else the program under its own name."""
    if messages.speaker(line) in _SHELL_SPEAKERS:
        return steps
    return [step for step in steps if not step.saves_text] or steps


def _named_by(printed: Printed, line: str, steps: list[Step]) -> Step | None:
    """The one step whose program speaks a line, or whose words it repeats."""
    speaker = messages.speaker(line)
    speaking = [step for step in steps if step.program == speaker]
    if len(speaking) == 1 and not speaking[0].prints_text:
        return speaking[0]
    # A printed file may hold a command's word by chance, but hardly in quotes after an error.
    is_strict = printed.may_quote_errors and not speaking
    said = " ".join(spec.QUOTED.findall(line)) if is_strict else line
    others = [step for step in steps if not step.is_plain]
    quoted = [step for step in speaking or others if _is_quoted(step, said)]
    return quoted[0] if len({step.subject for step in quoted}) == 1 else None


def _is_quoted(step: Step, text: str) -> bool:
    words = (word for word in step.words if len(word) >= spec.MIN_OWN_CHARS and word in text)
    return any(re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text) for word in words)


def _failed(printed: Printed, diagnosis: Diagnosis, message: str, suspects: list[Step]) -> Failed:
    request = printed.request
    if request.is_shell and not printed.ran_to_its_end:
        return Failed(diagnosis, message, suspects, is_refused=printed.is_refused)
    if request.is_shell:
        only_looks = all(step.only_looks for step in suspects)
        is_about_code = printed.is_about_code and not all(step.is_plain for step in suspects)
        is_ordinary = is_about_code or _is_own_check(request, message)
    else:
        only_looks, is_ordinary = bool(spec.LOOKUP_TOOL.search(request.tool)), False
    only_asks = only_looks and bool(spec.PLAIN_ABSENCE.search(message))
    return Failed(diagnosis, message, suspects, is_ordinary, only_asks, printed.is_refused)


def _is_own_check(request: Request, message: str) -> bool:
    """Whether the agent wrote the message itself."""
    phrases = {"".join(found) for found in _PHRASE.findall(request.text)}
    return any(" " in words and words in phrases for words in (message, message.rpartition(": ")[2]))


def _acting(steps: list[Step]) -> list[Step]:
    """The steps that do the work, one for each command."""
    working = [step for step in steps if not step.is_setup and not step.is_remote and step.subject]
    acting = [step for step in working if not step.is_plain] or working
    return list({step.subject: step for step in acting}.values())


def _alone(request: Request, step: Step) -> Request:
    return request._replace(steps=[step], step_traits=[request.step_traits[request.steps.index(step)]])
