"""Finds every step of a call that failed, with its message. One status cannot speak for several commands."""

import re
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from navin.calls import messages
from navin.calls.blame import Diagnosis, blame, line_of
from navin.calls.call import Call
from navin.calls.diagnosis import Output
from navin.calls.outcome import Outcome, bare
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.generated.calls import answers, diagnosis
from navin.generated.calls import messages as spec
from navin.generated.calls.shell import PATTERN_READERS, SHELLS
from navin.generated.causes import CAUSES


class Failed(NamedTuple):
    """One step that failed, or the call of a tool that is no shell."""

    diagnosis: Diagnosis
    message: str  # the line that states the error; it is never stored
    output: str  # both ends of all that the call printed
    suspects: list[Step]  # the step, or all that may have printed the message
    is_ordinary: bool = False  # it reports on the code, or answers a question
    is_refused: bool = False  # by the host, so that nothing ran

    @property
    def step(self) -> Step | None:
        return self.suspects[0] if len(self.suspects) == 1 else None


class Steps(NamedTuple):
    """How the steps of one call ended. If the call itself failed, that failure comes first."""

    failed: list[Failed]
    passed: list[Step]  # their status says so, or the output holds no error that may be theirs
    reported: list[Step]  # they ran, and the output reports failures in the code
    is_first_own: bool = False

    def ids(self, row_id: str) -> list[str]:
        """The id of each failure. The call's own has that of its row."""
        first = 0 if self.is_first_own else 1
        return [failure_id(row_id, number) for number in range(first, first + len(self.failed))]


def failure_id(row_id: str, number: int) -> str:
    """Number 0 is a call's own failure, and those of its other steps count from 1."""
    return f"{row_id}.{number}" if number else row_id


def read(call: Call, request: Request, outcome: Outcome) -> Steps:
    if not (request.is_shell or outcome.failure):
        return Steps([], [], [])
    return _Reading(call, request, outcome).steps()


def muted(request: Request) -> list[Step]:
    """The steps whose errors are thrown away, or may be filtered out."""
    found = []
    is_filtered = False
    for step in reversed(request.steps):
        if is_filtered or step.simple.mutes_errors:
            found.append(step)
        is_filtered = step.simple.reads_pipe and (is_filtered or step.program in spec.FILTERS)
    return found


class _Reading:
    """Ties the errors in one call's output to its steps."""

    def __init__(self, call: Call, request: Request, outcome: Outcome) -> None:
        self._call, self._request, self._outcome = call, request, outcome
        self._has_failed = call.is_error or bool(call.exit_code)

    def steps(self) -> Steps:
        failure = self._outcome.failure
        failed = [self._own(failure)] if failure else []
        if self._was_run:
            self._add_others(failed)
        silent = self._without_error(failed) if self._was_run else []
        reported = [
            step for step in silent if step.simple.hidden and not step.is_plain and self._has_failing_report
        ]
        passed = [step for step in silent if step not in reported]
        return Steps(failed, passed, reported, is_first_own=failure is not None)

    @cached_property
    def _was_run(self) -> bool:
        failure = self._outcome.failure
        return self._request.is_shell and not (
            failure and (self._is_refused or failure.cause.cls == "timeout")
        )

    @cached_property
    def _is_refused(self) -> bool:
        return self._call.denied or bool(answers.HOST_DENIAL.search(self._ends))

    @cached_property
    def _ends(self) -> str:
        text = bare(self._call.result)
        header = answers.EXIT_HEADER.search(text)
        return text[header.end() :].strip() if header else text

    @cached_property
    def _text(self) -> str:
        return bare(self._call.result, spec.MAX_SEARCHED_CHARS)

    def _own(self, failure: Diagnosis) -> Failed:
        """The call's own failure. Its message may show which step that was."""
        if failure.match:
            message = messages.with_sequel(line_of(failure.match).strip(), self._ends)
            if not self._is_refused and spec.NO_MESSAGE.search(message):
                message = messages.stated_error(self._ends) or message
        elif failure.cause.cls == "timeout" or self._is_refused:
            message = self._host_message(failure)
        else:
            message = messages.stated_error(self._ends)
        suspects = [failure.step] if failure.step else self._acting(self._may_have_ended_it)
        if (
            self._was_run
            and not failure.quotes_call
            and (named := self._named_by(message, self._request.steps))
        ):
            suspects = [named]
            if not failure.match and named is not failure.step:
                failure = Output(self._alone(named), self._ends).cause_of_failure(failure.cause.cls)
        return Failed(
            failure, message, self._ends, suspects, self._is_ordinary(message, suspects), self._is_refused
        )

    def _host_message(self, failure: Diagnosis) -> str:
        """What a command printed before it was stopped is not why it was stopped."""
        if failure.cause.cls != "timeout":
            return self._ends.partition("\n")[0]
        found = answers.HOST_TIMEOUT.search(self._ends) or answers.KILLED_LATE.search(self._ends)
        return line_of(found).strip() if found else ""

    def _add_others(self, failed: list[Failed]) -> None:
        steps = self._request.steps
        unproven = [
            step for step in steps if self._has_failed or step.simple.hidden or not self._call.finished
        ]
        speakers = {*SHELLS, *spec.SHELL_SPEAKERS, *(step.program for step in unproven)}
        lines = (
            list(islice(messages.error_lines(self._text, speakers), spec.MAX_ERROR_LINES)) if unproven else []
        )
        candidates = [(line, unproven) for line in dict.fromkeys(lines)]
        if idle := spec.IDLE_LINE.search(self._text):
            candidates.append((idle[0].strip(), steps))
        for line, among in candidates:
            if len(failed) == spec.MAX_FAILED_STEPS or any(
                known.message.startswith(line) for known in failed
            ):
                continue
            found = self._failure_in(line, among)
            taken = [step for known in failed for step in known.suspects]
            if found and not all(step in taken for step in found.suspects):
                failed.append(found)

    def _failure_in(self, line: str, among: list[Step]) -> Failed | None:
        """The failure that one line states, if it can be tied to some steps."""
        found = Output(self._request, line).cause_of_failure()
        if found.quotes_call:
            suspects = [found.step] if found.step else self._acting(among)
        elif named := self._named_by(line, among):
            suspects = [named]
            found = Output(self._alone(named), line).cause_of_failure()
        elif self._may_quote_errors:
            return None
        else:
            suspects = [step for step in self._acting(among) if not step.is_plain]
            suspects = [step for step in suspects if not step.only_looks] or suspects
            if len(suspects) == 1:
                found = Output(self._alone(suspects[0]), line).cause_of_failure()
        # The agent expected a failure that it followed with `||`.
        if not suspects or any(step not in among or step.simple.then == "||" for step in suspects):
            return None
        is_ordinary = self._is_ordinary(line, suspects)
        if self._is_report and not (found.quotes_call or found.cause.found == "in_reports"):
            found = blame(self._alone(suspects[0]), CAUSES["failing-checks"]) or found
        return Failed(found, messages.with_sequel(line, self._text), self._ends, suspects, is_ordinary)

    def _named_by(self, line: str, steps: list[Step]) -> Step | None:
        """The one step whose program speaks a line, or whose words it repeats."""
        speaker = messages.speaker(line)
        speaking = [step for step in steps if step.program == speaker]
        if len(speaking) == 1 and not speaking[0].prints_text:
            return speaking[0]
        # A printed file may hold a command's word by chance, but hardly in quotes after an error.
        is_strict = self._may_quote_errors and not speaking
        said = " ".join(spec.QUOTED.findall(line)) if is_strict else line
        others = [step for step in steps if not step.is_plain]
        quoted = [step for step in speaking or others if _is_quoted(step, said)]
        return quoted[0] if len({step.subject for step in quoted}) == 1 else None

    def _without_error(self, failed: list[Failed]) -> list[Step]:
        suspects = [step for known in failed for step in known.suspects]
        if not self._call.finished or self._has_failed or any(not known.suspects for known in failed):
            return []
        passed = []
        is_cut_off = False  # by a failure before `&&`
        for step in self._request.steps:
            has_failed = step in suspects
            if not (has_failed or is_cut_off) and (not step.simple.hidden or self._is_heard(step)):
                passed.append(step)
            is_cut_off = (has_failed or is_cut_off) and step.simple.then == "&&"
        return passed

    def _is_heard(self, step: Step) -> bool:
        """Whether the output would show the step's error."""
        is_redirected = step in muted(self._request) or (step.simple.writes and not step.is_plain)
        return not (is_redirected or step.simple.then in ("||", "&") or self._is_running)

    @cached_property
    def _is_running(self) -> bool:
        return bool(answers.UNFINISHED.search(self._ends))

    @cached_property
    def _has_failing_report(self) -> bool:
        return bool(spec.FAILING_REPORT.search(self._ends))

    def _is_ordinary(self, message: str, suspects: list[Step]) -> bool:
        if not self._request.is_shell:
            return bool(spec.LOOKUP_TOOL.search(self._request.tool) and spec.PLAIN_ABSENCE.search(message))
        if not self._was_run:
            return False
        if all(step.only_looks for step in suspects) and spec.PLAIN_ABSENCE.search(message):
            return True
        is_own_check = not {message, message.rpartition(": ")[2]}.isdisjoint(self._quoted_text)
        is_about_code = self._is_report or diagnosis.WORK_OUTPUT.search(self._ends)
        return is_own_check or bool(is_about_code and not all(step.is_plain for step in suspects))

    @cached_property
    def _quoted_text(self) -> list[str]:
        """The texts in quotes that the agent wrote, one of which may be the message of a check of its own."""
        return [
            quoted[1:-1]
            for quoted in re.findall(r"'[^'\n]*'|\"[^\"\n]*\"", self._request.text)
            if " " in quoted
        ]

    @cached_property
    def _is_report(self) -> bool:
        return bool(answers.REPORT.search(self._ends))

    @cached_property
    def _may_quote_errors(self) -> bool:
        return any(step.prints_text and not _prints_only_code(step) for step in self._request.steps)

    @cached_property
    def _may_have_ended_it(self) -> list[Step]:
        visible = [step for step in self._request.steps if not step.simple.hidden and not step.is_plain]
        return visible if visible and self._has_failed and self._was_run else self._request.steps

    def _acting(self, steps: list[Step]) -> list[Step]:
        """The steps that do the work, one for each command."""
        working = [step for step in steps if not step.is_setup and not step.is_remote and step.subject]
        acting = [step for step in working if not step.is_plain] or working
        return list({step.subject: step for step in acting}.values())

    def _alone(self, step: Step) -> Request:
        request = self._request
        own = request.step_traits[request.steps.index(step)]
        return request._replace(steps=[step], step_traits=[own])


def _is_quoted(step: Step, text: str) -> bool:
    words = (word for word in step.words if len(word) >= spec.MIN_OWN_CHARS and word in text)
    return any(re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text) for word in words)


def _prints_only_code(step: Step) -> bool:
    if step.is_one_of(diagnosis.PRINTERS):
        return False
    # A search that numbers its lines starts none of them as an error does.
    if (
        step.program in PATTERN_READERS
        and step.program != "sed"
        and any("n" in option for option in step.options)
    ):
        return True
    paths = [subject.value for subject in step.needs if subject.kind == "path"]
    return bool(paths) and all(map(spec.SOURCE_FILE.search, paths))
