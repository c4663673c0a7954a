"""The findings, from a project's transcripts and its call log. It trains nothing and writes nothing."""

import difflib
import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from navin.calls.call import Call, arguments
from navin.calls.masking import masked
from navin.calls.outcome import bare, read_outcome
from navin.calls.request import read_request
from navin.errors import Refusal
from navin.generated import findings as spec
from navin.generated.calls.classes import USELESS
from navin.generated.calls.excerpts import MAX_END_CHARS
from navin.generated.world.records import Row
from navin.integrations.reading.reader import Progress, Reader, quiet
from navin.learners.world.findings import Failure, Finding
from navin.learners.world.learner import World
from navin.learners.world.rows import row_of
from navin.operations import Report
from navin.operations.importing import CallRows
from navin.operations.instructions import Instructions
from navin.storage import disk, layout

Places = dict[str, tuple[str, int]]  # the file and the line of a row's call


def run(
    world: World,
    paths: Sequence[Path] | None,
    show: str | None = None,
    count: int = 10,
    progress: Progress = quiet,
) -> Report:
    if fault := world.overrides.current.fault:
        raise fault
    salt, logged = _salt(world), {row.id: row for row in world.store.rows}
    read = CallRows(Reader(world.project, paths, progress), salt)
    rows, places = _transcribed(read, may_be_empty=bool(logged) and not paths)
    only_logged = [row for id_, row in logged.items() if id_ not in rows]
    every = [*only_logged, *rows.values()]
    if not every:
        raise Refusal("no_calls", "every call in these logs was refused by a person or cancelled")
    progress("Looking for mistakes", 0, 1)
    survey = world.survey(world.flags.read().flags, every)
    kept, instructions = world.kept(survey.findings), Instructions(world.project)
    report = {
        "ok": True,
        "project": str(world.project),
        "paths": list(map(str, paths or [])),
        **read.report(),
        "calls": len(every),
        "useless": sum(row.cls in USELESS for row in every),
        "sessions": len({row.session for row in every}),
        "from_call_log": len(only_logged),
        "unreadable_rows": world.store.rows.unreadable,
        "unnamed": survey.unnamed,
        "discarded": len(survey.findings) - len(kept),
        "min_sessions": world.params.finding.min_sessions,
        "listed": count,
    }
    if show is None:
        return report | {"findings": [_described(found, places, instructions) for found in kept]}
    found = _chosen(survey.findings, show)
    failures = [failure for failure in found.failures if failure.row.id in places][-spec.MAX_SHOWN_CALLS :]
    calls = _read_again(CallRows(Reader(world.project, paths, progress), salt), failures) if failures else {}
    shown = [_evidence(failure, calls) for failure in reversed(failures) if failure.row.id in calls]
    return report | {"findings": [_described(found, places, instructions)], "shown": shown}


def _salt(world: World) -> bytes:
    """The call log's own, so that a call has the same id there and in a transcript."""
    with suppress(OSError):
        return disk.read(world.store.folder / layout.SALT).strip()
    return secrets.token_bytes(16)


def _transcribed(read: CallRows, may_be_empty: bool) -> tuple[dict[str, Row], Places]:
    rows: dict[str, Row] = {}
    places: Places = {}
    try:
        for call, fields in read:
            rows[fields["id"]] = row_of(fields)
            if "cause" in fields:
                places[fields["id"]] = call.path, call.line
    except Refusal as refusal:
        if not (may_be_empty and refusal.code == "no_calls"):
            raise
    return rows, places


def _described(found: Finding, places: Places, instructions: Instructions) -> Report:
    latest = {
        failure.row.session: places[failure.row.id] for failure in found.failures if failure.row.id in places
    }
    examples = [
        {"path": path, "line": line} for path, line in list(latest.values())[::-1][: spec.MAX_EXAMPLES]
    ]
    sources = [
        {"path": line.path, "line": line.number, "text": _cut(masked([line.text[:MAX_END_CHARS]])[0])}
        for line in instructions.sources(found)
    ]
    return found.report() | {"examples": examples, "sources": sources}


def _chosen(findings: list[Finding], wanted: str) -> Finding:
    """By its id, or by the start or the end of that."""
    word = wanted.strip().lower()
    fitting = [found for found in findings if word and (found.id.startswith(word) or found.id.endswith(word))]
    fitting = [found for found in fitting if found.id == word] or fitting
    if len(fitting) == 1:
        return fitting[0]
    close = [found.id for found in fitting] or difflib.get_close_matches(
        word, [found.id for found in findings], n=1
    )
    hint = f"did you mean {' or '.join(f'`{id_}`' for id_ in close)}?" if close else "`navin scan` lists them"
    raise Refusal("unknown_finding", f"no finding has the id `{wanted}`; {hint}")


def _read_again(read: CallRows, failures: list[Failure]) -> dict[str, Call]:
    """Keeping every call of the first reading would take as much memory as the transcripts."""
    wanted = {row.id for failure in failures for row in (failure.row, failure.retry) if row}
    return {fields["id"]: call for call, fields in read if fields["id"] in wanted}


def _evidence(failure: Failure, calls: dict[str, Call]) -> Report:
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
        "call": _cut(asked),
        "error": list(map(_cut, error)),
        "then": _cut(worked) or None,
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


def _cut(text: str) -> str:
    return text if len(text) <= spec.MAX_SHOWN_CHARS else text[: spec.MAX_SHOWN_CHARS] + "..."
