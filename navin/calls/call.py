"""The one record that every host event and every imported log becomes."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping

from navin.lean import Any, NamedTuple, cast
from navin.rulebook.patterns import Pattern

_MILLISECOND_STAMPS_FROM = 1e11  # as seconds, that would be the year 5138
# Up to the 28th, so that the day is in its month.
_STORED_TIME = Pattern(
    r"(?a)2\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}\.\d{3}Z"
)


class Call(NamedTuple):
    session: str
    tool: str
    args: Any
    result: str = ""
    is_error: bool = False
    exit_code: int | None = None
    ms: float | None = None
    ts: str | None = None
    id: str | None = None
    cwd: str | None = None
    root: str | None = None  # the project's folder on the machine that made the call
    episode: str | None = None
    finished: bool = True  # false while the command still runs
    refused: bool = False  # the host says that the tool never ran
    thread: str = ""  # a subagent's id: its calls follow each other, and not its parent's


def timestamp(value: object) -> str | None:
    """ISO text or time since 1970, as UTC text that sorts by time."""
    if isinstance(value, str) and _STORED_TIME.fullmatch(value):
        return value
    from datetime import UTC, datetime  # most hooks need only `now`

    try:
        if isinstance(value, int | float):
            moment = datetime.fromtimestamp(value / 1000 if value > _MILLISECOND_STAMPS_FROM else value, UTC)
        else:
            moment = datetime.fromisoformat(str(value))
        moment = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError, OSError):
        return None
    return moment.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def now() -> str:
    seconds, milliseconds = divmod(time.time_ns() // 10**6, 1000)
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{milliseconds:03}Z"


def result_text(result: object) -> str:
    """The text that the model saw: of a string, of content blocks, of an exception or of plain data."""
    match result:
        case str():
            return result
        case None:
            return ""
        case bytes():
            return result.decode(errors="replace")
        case BaseException():
            return f"{type(result).__name__}: {result}"
        case {"stdout": out, **rest}:
            return f"{result_text(out)}\n{result_text(rest.get('stderr'))}"
        case {"content": list(blocks)}:
            return result_text(blocks)
        case [{"type": _}, *_] if all(isinstance(block, Mapping) for block in result):
            return "\n".join(
                str(cast(Mapping[str, object], block).get("text", "[block]")) for block in result
            )
    return str(result)


def arguments(args: object) -> Mapping[str, Any]:
    """The arguments by name. Hosts also send them as JSON in a string, or as one raw text."""
    if isinstance(args, str) and args.lstrip().startswith("{"):
        try:
            args = json.loads(args)
        except (ValueError, RecursionError):
            return {"input": args}
    if isinstance(args, Mapping):
        return {str(name): value for name, value in args.items()}
    return {} if args is None else {"input": args}
