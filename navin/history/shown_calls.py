"""The real calls behind a finding, read again from the transcripts, with their secrets masked."""

import json
from pathlib import Path

from navin.calls.call import Call, arguments
from navin.calls.masking import masked
from navin.calls.outcome import bare, read_outcome
from navin.calls.request import read_request
from navin.findings.finding import Failure, Finding
from navin.generated import findings as spec
from navin.generated.calls.excerpts import MAX_END_CHARS
from navin.generated.results.findings import RealCall
from navin.history.base import History


def latest(history: History, finding: Finding, count: int) -> list[RealCall]:
    failures = [failure for failure in finding.failures if failure.row.id in history.places][-count:]
    ids = {row.id for failure in failures for row in (failure.row, failure.retry) if row}
    paths = [Path(history.places[failure.row.id][0]) for failure in failures]
    calls = history.calls_again(ids, paths) if failures else {}
    return [_evidence(failure, calls) for failure in reversed(failures) if failure.row.id in calls]


def _evidence(failure: Failure, calls: dict[str, Call]) -> RealCall:
    call = calls[failure.row.id]
    # A way round a safeguard is not shown either.
    is_shown = any(repair.how != "withheld" for repair in failure.repairs)
    retry = calls.get(failure.retry.id) if failure.retry and is_shown else None
    asked, worked, *error = masked([_asked(call), _asked(retry) if retry else "", *_error_lines(call)])
    return {
        "path": call.path,
        "line": call.line,
        "ts": call.ts,
        "tool": masked([call.tool])[0],
        "call": cut(asked),
        "error": list(map(cut, error)),
        "then": cut(worked) or None,
    }


def _asked(call: Call) -> str:
    request = read_request(call)
    if request.is_shell:
        first, heredoc, rest = request.text[:MAX_END_CHARS].partition("<<")
        return first + heredoc + rest.partition("\n")[0]
    named = [subject.word for subject in (*request.needs, *request.creates) if subject.kind != "tool"]
    # Any argument of another tool may be a secret, so only their names are shown.
    return " ".join(dict.fromkeys(named)) or json.dumps(dict.fromkeys(arguments(call.args), "..."))


def _error_lines(call: Call) -> list[str]:
    outcome = read_outcome(call, read_request(call))
    match = outcome.failure.match if outcome and outcome.failure else None
    if match:
        start = match.string.rfind("\n", 0, match.start()) + 1
        return match.string[start:].split("\n")[: match[0].count("\n") + 1][: spec.MAX_ERROR_LINES]
    return [line for line in bare(call.result).split("\n") if line.strip()][-spec.MAX_ERROR_LINES :]


def cut(text: str) -> str:
    """Shortens a long text."""
    return text if len(text) <= spec.MAX_SHOWN_CHARS else text[: spec.MAX_SHOWN_CHARS] + "..."
