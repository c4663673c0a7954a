"""The two read-only tools over MCP. Each is listed only while it is live."""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Any, BinaryIO

import anyio
from anyio.to_thread import run_sync
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.session import ServerSession
from mcp.server.stdio import stdio_server
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ToolsListChanged

import navin
from navin.errors import Refusal
from navin.generated.hooks.limits import POLL_SECONDS
from navin.integrations.api.project import Project
from navin.integrations.mcp import SUBSCRIPTION, Message
from navin.storage.layout import SERVER_NAME

_READ_ONLY = types.ToolAnnotations(
    read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False
)


class _Service:
    """Lists and runs the live tools through the SDK, and tells the client when they change."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._bus = InMemorySubscriptionBus()
        self._session: ServerSession | None = None  # of a client from before subscriptions
        self._announced = [tool.name for tool in self._project.live_tools()]

    async def run(self, wire: Any) -> None:
        server = Server(
            SERVER_NAME,
            version=navin.__version__,
            on_list_tools=self._list,
            on_call_tool=self._call,
            on_subscriptions_listen=ListenHandler(self._bus),
        )
        options = server.create_initialization_options(NotificationOptions(tools_changed=True))
        async with (
            stdio_server(anyio.wrap_file(wire), anyio.wrap_file(wire)) as (read, write),
            anyio.create_task_group() as tasks,
        ):
            tasks.start_soon(self._poll)
            await server.run(read, write, options)
            tasks.cancel_scope.cancel()

    async def _list(self, context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        self._session = context.session
        listed = [
            types.Tool(
                name=tool.name,
                description=tool.description,
                input_schema=tool.parameters,
                annotations=_READ_ONLY,
            )
            for tool in await run_sync(self._project.tools)
        ]
        await self._announce([tool.name for tool in listed])
        return types.ListToolsResult(tools=listed)

    async def _call(
        self, context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        live = {tool.name: tool for tool in await run_sync(self._project.live_tools)}
        if tool := live.get(params.name):
            answer = await run_sync(tool, params.arguments or {})
        else:
            answer = {**Refusal("gate_closed", "navin does not offer this tool now").report()}
        return types.CallToolResult(
            content=[types.TextContent(text=json.dumps(answer))], is_error=not answer["ok"]
        )

    async def _poll(self) -> None:
        while True:
            await anyio.sleep(POLL_SECONDS)
            await self._announce([tool.name for tool in await run_sync(self._project.live_tools)])

    async def _announce(self, names: list[str]) -> None:
        if names != self._announced:
            self._announced = names
            await self._bus.publish(ToolsListChanged())
            if self._session:
                await self._session.send_tool_list_changed()


class _Wire:
    """The SDK's input and output. It replays the handshake to the SDK, and drops the SDK's answers to that."""

    def __init__(self, handshake: list[Message], lines: Iterable[bytes], answers: BinaryIO) -> None:
        self._lines = chain(map(json.dumps, handshake), (line.decode(errors="replace") for line in lines))
        self._answered = [message["id"] for message in handshake if "id" in message]
        self._answers = answers
        self.flush = answers.flush

    def readline(self) -> str:
        return next(self._lines, "")

    def write(self, line: str) -> None:
        message = json.loads(line) if self._answered else {}
        about = message.get("id", message.get("params", {}).get("_meta", {}).get(SUBSCRIPTION))
        if about in self._answered:
            self._answered.remove(about)
        else:
            self._answers.write(line.encode())


def take_over(
    project: Project, handshake: list[Message], first: bytes, given: BinaryIO, answers: BinaryIO
) -> None:
    anyio.run(_Service(project).run, _Wire(handshake, chain([first], given), answers))
