"""The one record that every host event and every imported log becomes."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, cast


class Call(NamedTuple):
    """One use of a tool by an agent, with the answer that it got."""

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
    finished: bool = True  # false while the command still runs, or if the log lacks its status
    refused: bool = False  # the host says that the tool never ran
    thread: str = ""  # a subagent's id: its calls follow each other, and not its parent's
    path: str = ""  # the log that holds the call
    line: int = 0
    denied: bool = False  # the host says that a standing rule refused it, in whatever words

    def __repr__(self) -> str:
        """Leaves out the fields from `path` on, since the stored id of an eval run is a hash of this text."""
        names = self._fields[: self._fields.index("path")]
        fields = (f"{name}={getattr(self, name)!r}" for name in names)
        return f"Call({', '.join(fields)})"


def result_text(result: object) -> str:
    """The text that the model saw, whether the result is a string, content blocks, an exception or plain data."""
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
    if type(args) is dict and set(map(type, args)) <= {str}:
        return args
    if isinstance(args, str) and args.lstrip().startswith("{"):
        try:
            args = json.loads(args)
        except (ValueError, RecursionError):
            return {"input": args}
    if isinstance(args, Mapping):
        return {str(name): value for name, value in args.items()}
    return {} if args is None else {"input": args}
