"""The SDK's own client against `navin mcp`, in both eras of the protocol."""

import json
import os
from contextlib import asynccontextmanager

import anyio
import pytest
from mcp import Client, StdioServerParameters, types

from navin.integrations.hosts import commands
from tests.support.calls import history
from tests.support.episodes import FIX, routine


@asynccontextmanager
async def connected(project, mode):
    """A client, and a way to wait for its next `list_changed`."""
    server = StdioServerParameters(**commands.server(project.folder), env={"HOME": os.environ["HOME"]})
    changes = anyio.Semaphore(0)

    async def handle(message):
        if isinstance(message, types.ToolListChangedNotification):
            changes.release()

    async with Client(server, mode=mode, message_handler=handle) as client:
        if mode == "legacy":
            yield client, changes.acquire
        else:
            async with client.listen(tools_list_changed=True) as events:
                yield client, lambda: anext(events)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_both_tools_come_and_go(project, mode):
    project.learn(history())
    project.start_policy(battery="off")
    project.teach_policy(routine())

    async def story():
        async with connected(project, mode) as (client, changed):

            async def after(learner, *command):
                learner(*command)
                with anyio.fail_after(30):
                    await changed()
                return (await client.list_tools()).tools

            assert (await client.list_tools()).tools == []
            assert [tool.name for tool in await after(project.world, "set", "advise", "on")] == [
                "world_predict"
            ]
            tools = await after(project.policy, "set", "steer", "on")
            assert [(tool.name, tool.annotations.read_only_hint) for tool in tools] == [
                ("world_predict", True),
                ("policy_next", True),
            ]

            answer = await client.call_tool("policy_next", {"prompt": FIX})
            assert (answer.is_error, json.loads(answer.content[0].text)["action"]) == (False, "grep")
            assert (await client.call_tool("world_predict", {"nonsense": 1})).is_error

            assert await after(project.world, "off") == []
            refused = await client.call_tool("world_predict", {"tool": "bash"})
            assert (refused.is_error, json.loads(refused.content[0].text)["error"]) == (True, "gate_closed")

    anyio.run(story)
