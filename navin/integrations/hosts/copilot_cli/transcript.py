"""Copilot CLI: JSON Lines of events. A call has one for its start and one for its end."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from navin.calls.call import Call, arguments, result_text
from navin.calls.request import tool_name
from navin.generated.hosts.copilot_cli import ADDED_BY_HOOKS, ENDED, POLLS, RUNNING
from navin.storage.clock import timestamp
from navin.transcripts.logs.values import Record, continued, integer, mapping, text
from navin.transcripts.logs.watcher import Watcher

if TYPE_CHECKING:
    from navin.transcripts.logs.source import Source

_ENDING_CHARS = 400
_NAMING_THE_MODEL = {
    "session.start": "selectedModel",
    "session.model_change": "newModel",
    "tool.execution_complete": "model",
}


def sessions_folder() -> str:
    return os.path.join(os.environ.get("COPILOT_HOME") or os.path.expanduser("~/.copilot"), "session-state")


def recognises(record: Record) -> bool:
    return record.get("type") in ("session.start", "tool.execution_start") and "data" in record


def folder_of(record: Record) -> str | None:
    data = mapping(record.get("data"))
    return text(mapping(data.get("context", data)).get("cwd"))


def read(source: Source) -> Iterator[Call]:
    log = Log(source.path.parent.name if source.path.stem == "events" else source.path.stem, source)
    for record in source.records():
        yield from log.take(record)
    yield from log.running.values()
    source.lack_results(log.asked)


class Log:
    """Takes a transcript's records in order, and gives each call once it is known how the call ended."""

    def __init__(self, session: str, watcher: Watcher) -> None:
        self.session = session
        self._watcher = watcher
        self.root: str | None = None
        self.cwd: str | None = None
        self.asked: dict[str, Call] = {}
        self.running: dict[str, Call] = {}  # by shell

    def take(self, record: Record) -> Iterator[Call]:
        kind = text(record.get("type"))
        data = mapping(record.get("data"))
        id_ = str(data.get("toolCallId"))
        thread = text(record.get("agentId")) or text(data.get("parentToolCallId")) or ""
        if not thread and kind in _NAMING_THE_MODEL:
            self._watcher.name_model(data.get(_NAMING_THE_MODEL[kind]))
        if kind in ("session.start", "session.resume", "session.context_changed"):
            self.session = text(data.get("sessionId")) or self.session
            self.cwd = folder_of(record) or self.cwd
            self.root = self.root or self.cwd
        elif kind == "tool.execution_start":
            self.asked[id_] = Call(
                self.session,
                str(data.get("toolName")),
                data.get("arguments"),
                ts=timestamp(record.get("timestamp")),
                id=id_,
                cwd=self.cwd,
                root=self.root,
                thread=thread,
                line=self._watcher.line,
            )
        elif kind == "tool.execution_complete" and id_ in self.asked:
            yield from self.ended(self.asked.pop(id_), data)
        elif kind == "tool.execution_complete":
            self._watcher.unread("a result whose call is not in the log")
        else:
            self._watcher.pass_over(kind)

    def ended(self, call: Call, data: Record) -> list[Call]:
        """The calls that this result settles."""
        call = _answered(call, data)
        is_poll = call.tool in POLLS
        if not (is_poll or tool_name(call.tool) == "exec"):
            return [call]
        ending = call.result[-_ENDING_CHARS:]
        ended = ENDED.search(ending)
        running = RUNNING.search(ending)
        code = int(ended["code"]) if ended else integer(mapping(data.get("shellExecution")).get("exitCode"))
        note = ended or running
        output = call.result.rpartition(note[0])[0] if note else call.result
        if not is_poll:
            call = call._replace(result=output, exit_code=code, finished=code is not None)
            if not running:
                return [call]
            replaced = self.running.pop(running["shell"], None)
            self.running[running["shell"]] = call
            return [replaced] if replaced else []
        shell = str(arguments(call.args).get("shellId"))
        if shell not in self.running or call.is_error:
            return [call]
        self.running[shell] = continued(self.running[shell], output, code)
        return [call] if code is None else [self.running.pop(shell), call]


def _answered(call: Call, data: Record) -> Call:
    """`success` only says that the tool ran."""
    error = mapping(data.get("error"))
    said = result_text(error.get("message") or mapping(data.get("result")).get("content"))
    added = ADDED_BY_HOOKS.search(said)
    return call._replace(
        result=said[: added.start()] if added else said,
        is_error=data.get("success") is False,
        refused=error.get("code") == "rejected",
        denied=error.get("code") == "denied",
    )
