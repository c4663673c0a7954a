"""Codex: JSON Lines of response items. There is no error flag, so a status is read from each output."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from navin.calls.call import Call, result_text
from navin.integrations.logs.values import Record, integer, json_object, mapping, mappings, text
from navin.spec_support.patterns import lazy_pattern
from navin.storage.clock import timestamp

if TYPE_CHECKING:
    from navin.integrations.logs.source import Source

_CALLS = ("function_call", "custom_tool_call", "local_shell_call")
_OUTPUTS = ("function_call_output", "custom_tool_call_output")
_HEADER = lazy_pattern(r"(?:Command|Chunk ID|Wall time|Exit code): ")
_EXIT = lazy_pattern(r"^(?:Process exited with code|Exit code:) (-?\d{1,5})$", re.MULTILINE)
_RUNNING = lazy_pattern(r"^Process running with session ID (\d+)$", re.MULTILINE)
_WALL_TIME = lazy_pattern(r"^Wall time: (\d+(?:\.\d+)?) seconds$", re.MULTILINE)
_FAILURE = lazy_pattern(
    r"[\w/ ]{0,40}\b(?:failed|rejected)\b|unsupported call: |(?:Wall time: .*\n)?aborted\b"
)
_ESCAPED_LINE_END = lazy_pattern(r"\\{1,2}n")
_POLL = "write_stdin"
_SCRIPT = "exec"  # runs JavaScript that calls the real tools
_TOOL_IN_SCRIPT = "tools."
_KEPT_CHARS = 20_000  # of a command that still runs


def recognises(record: Record) -> bool:
    wrapped = record.get("type") in ("session_meta", "response_item", "event_msg") and "payload" in record
    return wrapped or (record.get("type") in _CALLS and "call_id" in record)


def read(source: Source) -> Iterator[Call]:
    log = Log(source.path.stem)
    for record in source.records():
        log.line = source.line
        yield from log.take(record)
        if log.missed_a_script:
            source.skip("the end of a script whose calls navin cannot read")
    yield from log.unfinished()


class Log:
    def __init__(self, session: str) -> None:
        self.session = session
        self.root: str | None = None
        self.cwd: str | None = None
        self.asked: dict[str, Call] = {}
        self.running: dict[str, list[Call]] = {}  # by process: a command, then its polls
        self.scripts: set[str] = set()
        self.missed_a_script = (
            False  # the latest record ended one that called tools, and none of them was seen
        )
        self._unseen_scripts: set[str] = set()
        self.thread = ""
        self.line = 0
        self._has_header = False

    @property
    def is_idle(self) -> bool:
        """No call so far waits for a later line."""
        return not (self.asked or self.running or self.scripts)

    def unfinished(self) -> list[Call]:
        return [call for calls in self.running.values() for call in calls]

    def take(self, record: Record) -> Iterator[Call]:
        item = mapping(record.get("payload", record))
        kind, id_ = item.get("type"), str(item.get("call_id"))
        self.missed_a_script = kind in _OUTPUTS and id_ in self._unseen_scripts
        if not self._has_header:
            self.session = text(item.get("thread_id")) or self.session
        if record.get("type") == "session_meta" and not self._has_header:  # a fork repeats its parent's
            self.session, self._has_header = _owner(item) or self.session, True
            self.thread = text(item.get("id")) or ""
            self.root = self.cwd = text(item.get("cwd"))
        elif record.get("type") == "turn_context":
            self.cwd = text(item.get("cwd")) or self.cwd
        elif kind == "custom_tool_call" and item.get("name") == _SCRIPT:
            self.scripts.add(id_)
            if _TOOL_IN_SCRIPT in str(item.get("input")):
                self._unseen_scripts.add(id_)
        elif kind in _CALLS:
            name = "__".join(filter(None, [text(item.get("namespace")), text(item.get("name"))])) or "shell"
            args = json_object(item.get("arguments")) or item.get(
                "arguments", item.get("input", item.get("action"))
            )
            self.asked[id_] = self._call(record, name, args, id_)
        elif kind == "item_completed":
            yield from self._completed(record, mapping(item.get("item")))
        elif kind in _OUTPUTS:
            self.scripts.discard(id_)
            if id_ in self.asked:
                yield from self._output(self.asked.pop(id_), result_text(item.get("output")))

    def _call(self, record: Record, tool: str, args: object, id_: str) -> Call:
        ts = timestamp(record.get("timestamp"))
        return Call(
            self.session,
            tool,
            args,
            ts=ts,
            id=id_,
            cwd=self.cwd,
            root=self.root,
            thread=self.thread,
            line=self.line,
        )

    def _completed(self, record: Record, item: Record) -> Iterator[Call]:
        """Notes a direct call's failure. A call made by a script appears only here."""
        id_, failed = str(item.get("id")), has_failed(item)
        self.root = self.root or text(item.get("cwd"))  # for a log that lacks its start
        if id_ in self.asked:
            self.asked[id_] = self.asked[id_]._replace(is_error=failed)
        elif self.scripts and (inner := _inner_call(item)):
            self._unseen_scripts.clear()
            tool, args, result = inner
            call = self._call(record, tool, args, id_)._replace(cwd=text(item.get("cwd")) or self.cwd)
            yield call._replace(
                result=result_text(result), is_error=failed, exit_code=integer(item.get("exit_code"))
            )

    def _output(self, call: Call, output: str) -> Iterator[Call]:
        call, process = answered(call, output)
        polled = str(mapping(call.args).get("session_id")) if call.tool == _POLL else None
        if polled in self.running:
            # The end of a slow command arrives in a poll, but it is the command's result.
            command = self.running[polled][0]
            result = (command.result + call.result)[-_KEPT_CHARS:]
            ended = call.exit_code is not None
            self.running[polled][0] = command._replace(
                result=result, exit_code=call.exit_code, finished=ended
            )
            self.running[polled].append(call._replace(exit_code=None, result=call.result[:_KEPT_CHARS]))
            if ended:
                yield from self.running.pop(polled)
        elif process and polled is None:
            yield from self.running.pop(process, [])
            self.running[process] = [call._replace(finished=False)]
        else:
            yield call


def has_failed(item: Record) -> bool:
    return item.get("status") in ("failed", "declined")


def _owner(meta: Record) -> str | None:
    """A subagent's calls belong to the session that started it."""
    spawn = mapping(mapping(mapping(meta.get("source")).get("subagent")).get("thread_spawn"))
    return text(meta.get("parent_thread_id")) or text(spawn.get("parent_thread_id")) or text(meta.get("id"))


def _inner_call(item: Record) -> tuple[str, object, object] | None:
    match item.get("type"):
        case "CommandExecution":
            words = item.get("command")
            line = words[-1] if isinstance(words, list) and words[1:2] in (["-lc"], ["-c"]) else words
            return "exec_command", {"cmd": line}, item.get("aggregated_output")
        case "FileChange":
            changes = mapping(item.get("changes")).items()
            patch = "\n".join(
                f"*** {str(mapping(how).get('type')).title()} File: {path}" for path, how in changes
            )
            return "apply_patch", patch, item
        case "McpToolCall":
            blocks = mappings(mapping(item.get("result")).get("content"))
            return (
                f"mcp__{item.get('server')}__{item.get('tool')}",
                item.get("arguments"),
                blocks or item.get("error"),
            )
    return None


def answered(call: Call, output: str) -> tuple[Call, str | None]:
    """The call with its result, and the id of its process if that still runs."""
    if metadata := mapping((wrapped := json_object(output)).get("metadata")):
        return call._replace(
            result=result_text(wrapped.get("output")), exit_code=integer(metadata.get("exit_code"))
        ), None
    header, found, body = output.partition("\nOutput:")
    if not (_HEADER.match(output) and (found or _EXIT.search(output))):
        failed = bool(_FAILURE.match(output))
        # A refusal quotes the command's own output with its line ends escaped.
        result = _ESCAPED_LINE_END.sub("\n", output) if failed else output
        return call._replace(result=result, is_error=call.is_error or failed), None
    code, process, seconds = (pattern.search(header) for pattern in (_EXIT, _RUNNING, _WALL_TIME))
    ended = call._replace(
        result=body.removeprefix("\n"),
        exit_code=int(code[1]) if code else None,
        ms=float(seconds[1]) * 1000 if seconds else None,
    )
    return ended, process[1] if process else None
