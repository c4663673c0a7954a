"""The real calls behind a finding, read again from the transcripts, with their secrets masked."""

import json

from navin.calls.call import Call, arguments
from navin.calls.failed_steps import Failed
from navin.calls.masking import masked
from navin.calls.outcome import bare
from navin.calls.request import Request, read_request
from navin.calls.shell import without_heredoc
from navin.calls.steps import Step
from navin.findings.failures import Failure
from navin.findings.finding import Finding
from navin.generated import findings as spec
from navin.generated.calls.excerpts import MAX_END_CHARS
from navin.generated.results.findings import RealCall
from navin.history.base import History
from navin.history.quotes import cut, failed_step


def latest(history: History, finding: Finding, count: int) -> list[RealCall]:
    by_call = {failure.row.id: failure for failure in finding.failures if failure.row.id in history.places}
    failures = list(by_call.values())[-count:]
    ids = {row.id for failure in failures for row in (failure.row, failure.retry) if row}
    calls = history.calls_again(ids)
    return [_evidence(failure, calls) for failure in reversed(failures) if failure.row.id in calls]


def _evidence(failure: Failure, calls: dict[str, Call]) -> RealCall:
    call = calls[failure.row.id]
    # A way round a safeguard is not shown either.
    is_changed = failure.was_followed_by in ("changed", "same")  # the same words may have got quotes
    is_repair = any(repair.how != "withheld" for repair in failure.repairs) if failure.repairs else is_changed
    retry = (
        calls.get(failure.retry.id) if failure.retry and is_repair and not failure.met_a_safeguard else None
    )
    request = read_request(call)
    failed = failed_step(failure, call, request)
    then = _asked(retry, read_request(retry), _retried_step(failure, retry)) if retry else ""
    asked, worked, *error = masked(
        [_asked(call, request, failed.step if failed else None), then, *_error_lines(failed, call)]
    )
    return {
        "path": call.path,
        "line": call.line,
        "ts": call.ts,
        "tool": masked([call.tool])[0],
        "call": cut(asked),
        "error": list(map(cut, error)),
        "then": cut(worked) if worked not in ("", asked) else None,
    }


def _retried_step(failure: Failure, retry: Call) -> Step | None:
    steps, tried = read_request(retry).steps, failure.next_try
    if tried and tried.row is failure.retry:
        return next(iter(steps[tried.retry.step :]), None)
    names = [repair.new for repair in failure.repairs if repair.new]
    return next((step for step in steps if any(name in step.simple.text for name in names)), None)


def _asked(call: Call, request: Request, step: Step | None) -> str:
    """A command ends at its first heredoc, which may hold anything. The `step` that matters is shown all the same."""
    if request.is_shell:
        start = without_heredoc(request.text[:MAX_END_CHARS])
        own = without_heredoc(step.simple.text[:MAX_END_CHARS]) if step else ""
        return start if own in start else f"{start} ... {own}"
    named = [subject.word for subject in (*request.needs, *request.creates) if subject.kind != "tool"]
    # Any argument of another tool may be a secret, so only their names are shown.
    return " ".join(dict.fromkeys(named)) or json.dumps(dict.fromkeys(arguments(call.args), "..."))


def _error_lines(failed: Failed | None, call: Call) -> list[str]:
    match = failed.diagnosis.match if failed else None
    if failed and failed.message and not match:
        return [failed.message]
    if match:
        start = match.string.rfind("\n", 0, match.start()) + 1
        return match.string[start:].split("\n")[: match[0].count("\n") + 1][: spec.MAX_ERROR_LINES]
    return [line for line in bare(call.result).split("\n") if line.strip()][-spec.MAX_ERROR_LINES :]
