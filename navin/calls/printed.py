"""What one call printed, and what kind of output that is. Each answer is worked out only if it is asked for."""

from functools import cached_property

from navin.calls.call import Call
from navin.calls.outcome import Outcome, bare
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.generated.calls import answers, diagnosis
from navin.generated.calls import messages as spec
from navin.generated.calls.shell import PATTERN_READERS


class Printed:
    """A call with its output and the outcome that it has as a whole."""

    def __init__(self, call: Call, request: Request, outcome: Outcome) -> None:
        self.call = call
        self.request = request
        self.failure = outcome.failure
        self.has_failing_status = call.is_error or bool(call.exit_code)
        self.is_refused = bool(self.failure and (call.denied or answers.HOST_DENIAL.search(self.ends)))
        is_stopped = self.is_refused or bool(self.failure and self.failure.cause.cls == "timeout")
        self.ran_to_its_end = request.is_shell and not is_stopped

    @cached_property
    def ends(self) -> str:
        text = bare(self.call.result)
        header = answers.EXIT_HEADER.search(text)
        return text[header.end() :].strip() if header else text

    @cached_property
    def whole(self) -> str:
        return bare(self.call.result, spec.MAX_SEARCHED_CHARS)

    @cached_property
    def is_report(self) -> bool:
        return bool(answers.REPORT.search(self.ends))

    @cached_property
    def is_about_code(self) -> bool:
        return self.is_report or bool(spec.ABOUT_CODE.search(spec.STACK_FRAME.sub("", self.ends)))

    @cached_property
    def may_quote_errors(self) -> bool:
        """Whether a step prints a log or a text, in which any error may stand."""
        return any(step.prints_text and not _prints_only_code(step) for step in self.request.steps)


def _prints_only_code(step: Step) -> bool:
    if step.is_one_of(diagnosis.PRINTERS):
        return False
    # A search that numbers its lines starts none of them as an error does.
    is_search = step.program in PATTERN_READERS and step.program != "sed"
    if is_search and any("n" in option for option in step.options):
        return True
    paths = [subject.value for subject in step.needs if subject.kind == "path"]
    return bool(paths) and all(map(spec.SOURCE_FILE.search, paths))
