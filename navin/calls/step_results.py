"""How each step of a call ended, also where a pipe or a later command hides its status."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from navin.calls import messages
from navin.calls.call import Call
from navin.calls.failed_steps import failures_in
from navin.calls.outcome import Outcome
from navin.calls.printed import Printed
from navin.calls.request import Request
from navin.calls.steps import Step
from navin.generated.calls import answers
from navin.generated.calls import messages as spec


class StepResults:
    """The steps of one call that failed, and those that did not."""

    def __init__(self, call: Call, request: Request, outcome: Outcome) -> None:
        self.printed = Printed(call, request, outcome)
        self.failed = failures_in(self.printed)

    def ids(self, row_id: str) -> list[str]:
        """The id of each failure."""
        first = 0 if self.printed.failure else 1
        return [failure_id(row_id, number) for number in range(first, first + len(self.failed))]

    @cached_property
    def passed(self) -> list[Step]:
        """The steps whose status says that they worked, or of which the output holds no error."""
        return [step for step in self._without_error if step not in self.reported]

    @cached_property
    def reported(self) -> list[Step]:
        """The steps that ran, while the output reports failures in the code."""
        hidden = [step for step in self._without_error if step.simple.hidden and not step.is_plain]
        return hidden if hidden and spec.FAILING_REPORT.search(self.printed.ends) else []

    def noise(self) -> Iterator[tuple[Step, str]]:
        """The lines that read as errors, from a command whose status shows that it worked."""
        printed = self.printed
        if self.failed or printed.may_quote_errors:
            return
        for step in self._without_error:
            if not (step.simple.hidden or step.is_plain):
                lines = islice(messages.error_lines(printed.ends, [step.program]), spec.MAX_ERROR_LINES)
                yield from ((step, messages.with_sequel(line, printed.ends)) for line in lines)

    @cached_property
    def _without_error(self) -> list[Step]:
        printed = self.printed
        has_ended_well = printed.ran_to_its_end and printed.call.finished and not printed.has_failing_status
        if not has_ended_well or any(not own.suspects for own in self.failed):
            return []
        if answers.UNFINISHED.search(printed.ends):
            return []
        suspects = [step for own in self.failed for step in own.suspects]
        unheard = muted(printed.request)
        found = []
        is_cut_off = False  # by a failure before `&&`
        for step in printed.request.steps:
            is_unknown = step.simple.hidden and (step in unheard or _hides_its_error(step))
            if not (step in suspects or is_cut_off or is_unknown):
                found.append(step)
            is_cut_off = (step in suspects or is_cut_off) and step.simple.then == "&&"
        return found


def failure_id(row_id: str, number: int) -> str:
    """Number 0 is a call's own failure, and those of its other steps count from 1."""
    return f"{row_id}.{number}" if number else row_id


def muted(request: Request) -> list[Step]:
    """The steps whose errors are thrown away, or may be filtered out."""
    found = []
    is_filtered = False
    for step in reversed(request.steps):
        if is_filtered or step.simple.mutes_errors:
            found.append(step)
        is_filtered = step.simple.reads_pipe and (is_filtered or _drops_errors(step))
    return found


def _drops_errors(step: Step) -> bool:
    return step.program in spec.FILTERS and not any(map(spec.KEEPS_ERRORS.search, step.words[1:]))


def _hides_its_error(step: Step) -> bool:
    writes_a_log = bool(step.simple.writes) and not step.is_plain
    return writes_a_log or step.simple.then in ("||", "&")
