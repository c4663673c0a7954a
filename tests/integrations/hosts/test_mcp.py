"""The SDK's own client against `navin mcp`, in both eras of the protocol."""

import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager

import anyio
import pytest
from mcp import Client, StdioServerParameters, types

from navin.integrations.hosts import commands
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.mcp import CLIENT, OPENING

pytestmark = pytest.mark.slow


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
            assert not answer.is_error
            assert json.loads(answer.content[0].text)["action"] == "grep"
            assert (await client.call_tool("world_predict", {"nonsense": 1})).is_error

            assert await after(project.world, "off") == []
            refused = await client.call_tool("world_predict", {"tool": "bash"})
            assert refused.is_error
            assert json.loads(refused.content[0].text)["error"] == "gate_closed"

    anyio.run(story)


def answers(project, script, requests):
    """A server's answers to some requests, and whether it loaded the SDK for them."""
    lines = [json.dumps({"jsonrpc": "2.0"} | request) for request in requests]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script, project.folder], text=True, **pipes) as child:
        found = []
        for line in lines:
            print(line, file=child.stdin, flush=True)
            if '"id"' in line:
                found.append(json.loads(child.stdout.readline()))
        return found, child.communicate()[1].endswith("True")


IDLE = "import sys; from navin.integrations.mcp import idle; idle.serve(sys.argv[1]); sys.stderr.write(str('mcp' in sys.modules))"
SDK = "import sys, navin; from navin.integrations.mcp import server; i = sys.stdin.buffer; server.take_over(navin.open(sys.argv[1]), [], i.readline(), i, sys.stdout.buffer)"
STATELESS = CLIENT | {"protocolVersion": "2026-07-28", "clientCapabilities": {}}
META = {"_meta": {f"io.modelcontextprotocol/{name}": value for name, value in STATELESS.items()}}


@pytest.mark.parametrize(
    "requests",
    [
        [
            *OPENING,
            {"id": "3", "method": "ping"},
        ],
        [
            {"id": 1, "method": "server/discover", "params": META},
            {
                "id": 2,
                "method": "subscriptions/listen",
                "params": META | {"notifications": {"toolsListChanged": True}},
            },
            {"id": 3, "method": "tools/list", "params": META},
        ],
    ],
    ids=["handshake", "stateless"],
)
def test_the_idle_server_answers_as_the_sdk_does_and_hands_over_without_a_seam(project, requests):
    project.world("on")
    params = requests[-1].get("params", {}) | {"name": "world_predict"}
    more = [*requests, {"id": 4, "method": "tools/call", "params": params}]
    expected, _ = answers(project, SDK, more)
    found, has_loaded_sdk = answers(project, IDLE, requests)
    assert found == expected[:-1]
    assert not has_loaded_sdk
    found, has_loaded_sdk = answers(project, IDLE, more)
    assert found == expected
    assert has_loaded_sdk


def without(fields, name):
    return {key: value for key, value in fields.items() if not key.endswith(name)}


LIST = {"id": 9, "method": "tools/list", "params": META}
INCAPABLE = {"_meta": without(META["_meta"], "clientCapabilities")}


@pytest.mark.parametrize(
    ("before", "faulty", "after"),
    [
        ([], {"method": "server/discover", "params": INCAPABLE}, [LIST]),
        pytest.param(
            [LIST | {"id": 1}], {"method": "tools/list", "params": INCAPABLE}, [LIST], marks=pytest.mark.slow
        ),
        pytest.param([LIST | {"id": 1}], {"method": "tools/list"}, [LIST], marks=pytest.mark.slow),
        pytest.param([], {"method": "initialize", "params": CLIENT}, [], marks=pytest.mark.slow),
        pytest.param(
            [],
            {"method": "initialize", "params": without(OPENING[0]["params"], "clientInfo")},
            [],
            marks=pytest.mark.slow,
        ),
    ],
    ids=["discover", "list", "no envelope", "no capabilities", "no client"],
)
def test_the_idle_server_refuses_what_the_sdk_refuses(project, before, faulty, after):
    requests = [*before, faulty | {"id": 5}, *after]
    found, _ = answers(project, IDLE, requests)
    assert [answer["id"] for answer in found if "error" in answer] == [5]
    assert found == answers(project, SDK, requests)[0]
