"""Answers a client while no tool is live. The SDK takes a second to load, and takes over at anything else."""

from __future__ import annotations

import json
import os
import threading
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import navin
from navin.generated.hooks.limits import HANDSHAKE_VERSIONS, POLL_SECONDS, STATELESS_VERSIONS
from navin.integrations.mcp import SUBSCRIPTION, Message
from navin.storage.layout import SERVER_NAME, world_file

if TYPE_CHECKING:
    from navin.integrations.api.project import Project

_PREFIX = "io.modelcontextprotocol/"
_ABOUT = {"name": SERVER_NAME, "version": navin.__version__}
_CAPABILITIES = {"capabilities": {"tools": {"listChanged": True}}}
_STATELESS = {
    "cacheScope": "private",
    "resultType": "complete",
    "ttlMs": 0,
    "_meta": {f"{_PREFIX}serverInfo": _ABOUT},
}
_CHANGES = {"toolsListChanged": True}


def serve(folder: Path) -> None:
    # On Windows, loading a library can wait for a read of the standard input, so that gets another number.
    with open(os.dup(0), "rb") as given, open(os.dup(1), "wb") as answers, open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
        idle = _Idle(folder, answers)
        if unanswered := idle.run(given):
            from navin.integrations.mcp import server

            server.take_over(idle.project, idle.handshake, unanswered, given, answers)


def _is_greeting(params: Message) -> bool:
    """Whether an `initialize` has all that the protocol asks for. The SDK refuses any other."""
    client = params["clientInfo"]
    is_named = isinstance(client["name"], str) and isinstance(client["version"], str)
    has_capabilities = isinstance(params["capabilities"], dict)
    return is_named and has_capabilities and params["protocolVersion"] in HANDSHAKE_VERSIONS


class _Idle:
    """Answers a client's handshake and its requests for an empty list of tools, and tells it when that list changes."""

    def __init__(self, folder: Path, answers: BinaryIO) -> None:
        self._folder = folder
        self._answers = answers
        self.handshake: list[Message] = []  # what the SDK must hear, although it has been answered
        self._listeners: list[Message] = []  # for each, the parameters of a notice
        self._is_greeted = False
        self._turn = threading.Lock()  # the reader and the watcher both write
        self._ended = threading.Event()

    @cached_property
    def project(self) -> Project:
        return navin.open(self._folder)

    def run(self, given: BinaryIO) -> bytes:
        """Returns the first line that it cannot answer."""
        watcher = threading.Thread(target=self._watch, daemon=True)
        watcher.start()
        try:
            for line in given:
                with self._turn, suppress(ValueError, RecursionError, TypeError, LookupError, AttributeError):
                    if self._takes(json.loads(line)):
                        continue
                return line
            return b""
        finally:
            self._ended.set()
            watcher.join()

    def _takes(self, message: Message) -> bool:
        """Deals with a message if it can, and says whether it did."""
        method = message["method"]
        params = message.get("params", {})
        if method == "notifications/initialized" and self._is_greeted:
            self.handshake.append(message)
            return True
        if message["jsonrpc"] != "2.0" or type(message["id"]) not in (int, str):
            return False
        meta = params.get("_meta", {})
        version = meta.get(f"{_PREFIX}protocolVersion")
        if not isinstance(params.get("cursor", ""), str):
            return False
        if version in STATELESS_VERSIONS and not self._is_greeted:
            has_capabilities = isinstance(meta.get(f"{_PREFIX}clientCapabilities"), dict)
            return has_capabilities and self._takes_stateless(message, method, params)
        if method == "initialize" and _is_greeting(params) and not self._listeners:
            self._is_greeted = True
            self.handshake = [message]
            self._listeners = [{}]
            self._answer(
                message, **_CAPABILITIES, protocolVersion=params["protocolVersion"], serverInfo=_ABOUT
            )
        elif version or not self._is_greeted:
            return False
        elif method == "tools/list" and not self._has_tools():
            self._answer(message, tools=[])
        elif method == "ping":
            self._answer(message)
        else:
            return False
        return True

    def _takes_stateless(self, message: Message, method: str, params: Message) -> bool:
        if method == "server/discover":
            self._answer(message, **_CAPABILITIES, **_STATELESS, supportedVersions=sorted(STATELESS_VERSIONS))
        elif method == "subscriptions/listen" and params["notifications"] == _CHANGES:
            listener = {"_meta": {SUBSCRIPTION: message["id"]}}
            self._listeners.append(listener)
            self._send(
                method="notifications/subscriptions/acknowledged",
                params=listener | {"notifications": _CHANGES},
            )
        elif method == "tools/list" and not self._has_tools():
            self._answer(message, **_STATELESS, tools=[])
        else:
            return False
        # The first request tells the SDK which era of the protocol the client speaks.
        if method == "subscriptions/listen" or not self.handshake:
            self.handshake.append(message)
        return True

    def _has_tools(self) -> bool:
        """A project that was never switched on needs no learner."""
        return os.path.isdir(world_file(self._folder)) and bool(self.project.live_tools())

    def _watch(self) -> None:
        had_tools = False
        while not self._ended.wait(POLL_SECONDS):
            with self._turn, suppress(OSError):
                has_tools = self._has_tools()
                if has_tools != had_tools:
                    for params in self._listeners:
                        self._send(method="notifications/tools/list_changed", params=params)
                had_tools = has_tools

    def _answer(self, request: Message, **result: object) -> None:
        self._send(id=request["id"], result=result)

    def _send(self, **fields: object) -> None:
        self._answers.write(json.dumps({"jsonrpc": "2.0", **fields}).encode() + b"\n")
        self._answers.flush()
