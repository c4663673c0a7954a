"""Codex: JSON Lines of response items, and of the records that it keeps of commands, patches and MCP calls."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from navin.calls.call import Call, result_text
from navin.generated.calls.reading import MAX_RUNNING_CHARS
from navin.generated.hosts.codex import FIRST_VERSION_WITH_RECORDS
from navin.integrations.hosts.codex.outputs import Answered, answered, has_failed
from navin.integrations.hosts.codex.scripts import Script
from navin.storage.clock import timestamp
from navin.transcripts.logs.values import (
    UNRECORDED,
    Record,
    continued,
    integer,
    json_object,
    mapping,
    mappings,
    text,
)
from navin.transcripts.logs.watcher import Watcher

if TYPE_CHECKING:
    from navin.transcripts.logs.source import Source

IN_SCRIPT = "exec-"  # starts the id of a call that a script made

_CALLS = ("function_call", "custom_tool_call", "local_shell_call")
_OUTPUTS = ("function_call_output", "custom_tool_call_output")
_SEARCHES = ("web_search_call", "tool_search_call")  # the log has only their status
_POLL = "write_stdin"
_SCRIPT = "exec"
_WAIT = "wait"


def recognises(record: Record) -> bool:
    wrapped = record.get("type") in ("session_meta", "response_item", "event_msg") and "payload" in record
    return wrapped or (record.get("type") in _CALLS and "call_id" in record)


def read(source: Source) -> Iterator[Call]:
    log = Log(source.path.stem, source)
    for record in source.records():
        yield from log.take(record)
    yield from log.unfinished()
    source.lack_results([*log.asked, *log.scripts])
    if log.cells:
        source.unread("scripts that had not ended when the log did", len(log.cells))
    for line in log.unrecorded:
        source.line = line
        source.unread("a script whose calls left no record")


class Log:
    """Takes a transcript's records in order, and gives each call once it is known how the call ended."""

    def __init__(self, session: str, watcher: Watcher) -> None:
        self.session = session
        self._watcher = watcher
        self.root: str | None = None
        self.cwd: str | None = None
        self.asked: dict[str, Call] = {}
        self.running: dict[str, list[Call]] = {}  # by process: a command, then its polls
        self.scripts: dict[str, Script] = {}  # by call id, until their first answer
        self.cells: dict[str, Script] = {}  # those that went on after it
        self.unrecorded: dict[int, Script] = {}  # by line, those that ended before any record
        self.thread = ""
        self.has_records = False  # of the calls that scripts make
        self._direct: set[str] = set()  # the ids of the model's own calls
        self._awaited: set[str] = set()  # the processes of this turn, whose end may get a record
        self._has_header = self._has_scripts = False

    @property
    def is_idle(self) -> bool:
        """Whether no call so far waits for a later line."""
        return not (self.asked or self.running or self.scripts or self.cells)

    def unfinished(self) -> list[Call]:
        return [call for calls in self.running.values() for call in calls]

    def take(self, record: Record) -> Iterator[Call]:
        item = mapping(record.get("payload", record))
        kind = item.get("type")
        id_ = str(item.get("call_id"))
        if not self._has_header:
            self.session = text(item.get("thread_id")) or self.session
        if record.get("type") == "session_meta" and not self._has_header:  # a fork repeats its parent's
            self._has_header = True
            self.session = _owner(item) or self.session
            self.thread = text(item.get("id")) or ""
            self.has_records = _keeps_records(item)
            self.root = self.cwd = _folder(item)
        elif record.get("type") == "turn_context":
            self.cwd = _folder(item) or self.cwd
            if self.thread in ("", self.session):
                self._watcher.name_model(item.get("model"))
        elif kind == "custom_tool_call" and item.get("name") == _SCRIPT:
            self.scripts[id_] = Script(self._call(record, _SCRIPT, item.get("input"), id_))
            self._has_scripts = True
        elif kind in _CALLS:
            name = "__".join(filter(None, [text(item.get("namespace")), text(item.get("name"))])) or "shell"
            as_given = item.get("arguments", item.get("input", item.get("action")))
            args = json_object(item.get("arguments")) or as_given
            self.asked[id_] = self._call(record, name, args, id_)
            self._direct.add(id_)
        elif kind in _SEARCHES:
            yield self._search(record, item)
        elif kind == "item_completed":
            yield from self._completed(record, mapping(item.get("item")))
        elif kind in _OUTPUTS:
            yield from self._settled(self._heard(id_, item.get("output")))
        elif kind in ("task_complete", "turn_aborted"):
            self._awaited.clear()  # what Codex kills when it exits has not failed
        else:
            self._watcher.pass_over(kind or record.get("type"))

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
            line=self._watcher.line,
        )

    def _search(self, record: Record, item: Record) -> Call:
        query = mapping(item.get("action") or item.get("arguments")).get("query")
        id_ = str(item.get("call_id") or item.get("id") or record.get("timestamp"))
        call = self._call(record, str(item["type"]).removesuffix("_call"), {"query": query}, id_)
        return call._replace(result=UNRECORDED, is_error=has_failed(item))

    def _completed(self, record: Record, item: Record) -> Iterator[Call]:
        """Notes how a direct call ended. A call made by a script appears here, whenever it ends."""
        id_ = str(item.get("id"))
        process = str(item.get("process_id"))
        inner = _inner_call(item)
        self.root = self.root or _folder(item)  # for a log that lacks its start
        ending: Record = {"is_error": has_failed(item), "exit_code": integer(item.get("exit_code"))}
        if id_ in self.asked:
            self.asked[id_] = self.asked[id_]._replace(is_error=ending["is_error"])
        elif inner and process in self.running:
            if process in self._awaited:
                command = self.running[process][0]
                self.running[process][0] = command._replace(
                    result=result_text(inner[2]), finished=True, **ending
                )
        elif id_ in self._direct or item.get("source") == "user_shell":
            return
        elif inner and (self._has_scripts or id_.startswith(IN_SCRIPT)):
            tool, args, result = inner
            self.has_records = True
            self._credit(tool, process)
            call = self._call(record, tool, args, id_)
            yield call._replace(cwd=_folder(item) or self.cwd, result=result_text(result), **ending)
        elif not inner:
            self._watcher.pass_over(item.get("type"))

    def _credit(self, tool: str, process: str) -> None:
        """Counts a record for the script that probably made its call, since the record does not say which."""
        running = [
            script for script in (*self.scripts.values(), *self.cells.values()) if tool in script.tools
        ]
        earlier = [line for line, script in self.unrecorded.items() if script.printed(process) or not running]
        if earlier:
            del self.unrecorded[earlier[-1]]
            return
        for script in running:
            script.recorded[tool] += 1

    def _heard(self, id_: str, output: object) -> Iterator[Answered]:
        script = self.scripts.pop(id_, None)
        if call := self.asked.pop(id_, None):
            yield answered(call, result_text(output))
            script = (
                self.cells.pop(str(mapping(call.args).get("cell_id")), None) if call.tool == _WAIT else None
            )
        if script and (cell := script.hear(output)):
            self.cells[cell] = script
        elif script:
            if self.has_records and script.awaits_a_record():
                self.unrecorded[self._watcher.line] = script
            for call, process in script.calls(self.has_records, self._watcher):
                if self.has_records:  # the status in a poll is its command's, which has a record of its own
                    call = call._replace(exit_code=None)
                yield call, process

    def _settled(self, answers: Iterable[Answered]) -> Iterator[Call]:
        for call, process in answers:
            polled = str(mapping(call.args).get("session_id")) if call.tool == _POLL else None
            if polled in self.running:
                yield from self._polled(polled, call)
            elif process and polled is None:
                yield from self.running.pop(process, [])
                self.running[process] = [call._replace(finished=False)]
                self._awaited.add(process)
            else:
                yield call

    def _polled(self, process: str, poll: Call) -> Iterator[Call]:
        calls = self.running[process]
        if not calls[0].finished:
            calls[0] = continued(calls[0], poll.result, poll.exit_code)
        calls.append(poll._replace(exit_code=None, result=poll.result[:MAX_RUNNING_CHARS]))
        if poll.exit_code is not None:
            yield from self.running.pop(process)


def _keeps_records(meta: Record) -> bool:
    version = [int(part) for part in str(meta.get("cli_version"))[:20].split(".")[:2] if part.isdecimal()]
    return meta.get("history_mode") != "legacy" and version >= list(map(int, FIRST_VERSION_WITH_RECORDS))


def _folder(item: Record) -> str | None:
    folder = text(item.get("cwd"))
    if not (folder and folder.startswith("file://")):
        return folder
    from urllib.parse import unquote  # slow to import

    return unquote(folder.removeprefix("file://"))


def _owner(meta: Record) -> str | None:
    """A subagent's calls belong to the session that started it."""
    spawn = mapping(mapping(mapping(meta.get("source")).get("subagent")).get("thread_spawn"))
    return text(meta.get("parent_thread_id")) or text(spawn.get("parent_thread_id")) or text(meta.get("id"))


def _inner_call(item: Record) -> tuple[str, object, object] | None:
    """The tool, the arguments and the result in the record of a command, a patch or an MCP call."""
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
