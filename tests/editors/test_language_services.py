"""Run by `tests/editors/run`."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from navin.generated.policy.records import Expect
from tests.support.hooks import navin

pytestmark = pytest.mark.skipif(
    "NAVIN_TEST_EDITORS" not in os.environ, reason="tests/editors/run starts these"
)

MODULES = Path(os.environ.get("NAVIN_TEST_EDITORS", "")) / "node_modules"


def ask_json(path, position):
    command = ["node", Path(__file__).with_name("json_service.js"), path, *map(str, position.values())]
    return json.loads(subprocess.check_output(command, env=os.environ | {"NODE_PATH": str(MODULES)}))


def ask_yaml(path, position):
    command = [MODULES / ".bin/yaml-language-server", "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:

        def send(**message):
            body = json.dumps({"jsonrpc": "2.0"} | message).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()

        def until(is_wanted):
            while True:
                length = int(server.stdout.readline().partition(b":")[2])
                message = json.loads(server.stdout.read(length + 2))
                if message.get("method") == "workspace/configuration":
                    send(id=message["id"], result=[{"schemaStore": {"enable": False}}, {}, {}, {}, {}])
                elif is_wanted(message):
                    return message

        document = {"uri": path.as_uri()}
        send(id="start", method="initialize", params={"rootUri": None, "capabilities": {}})
        until(lambda message: message.get("id") == "start")
        send(method="initialized", params={})
        opened = document | {"languageId": "yaml", "version": 1, "text": path.read_text()}
        send(method="textDocument/didOpen", params={"textDocument": opened})
        diagnostics = until(lambda message: message.get("method") == "textDocument/publishDiagnostics")
        send(
            id="complete",
            method="textDocument/completion",
            params={"textDocument": document, "position": position},
        )
        completions = until(lambda message: message.get("id") == "complete")
        server.kill()
    return diagnostics["params"]["diagnostics"], completions["result"]["items"]


def asked(path, word):
    """The messages about a file, and the completions where a word starts."""
    text = path.read_text()
    before = text[: text.index(word)].split("\n")
    ask = ask_json if path.suffix == ".json" else ask_yaml
    diagnostics, completions = ask(path, {"line": len(before) - 1, "character": len(before[-1])})
    return [found["message"] for found in diagnostics], {found["label"] for found in completions}


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_a_misspelt_check_key_is_flagged_and_the_right_ones_are_offered(project, form):
    path = Path(project.policy("cases", "new", "--format", form)["file"])
    assert asked(path, "tools_ok")[0] == []
    path.write_text(path.read_text().replace("tools_ok", "tool_ok"))
    messages, offered = asked(path, "tool_ok")
    assert ["tool_ok" in message for message in messages] == [True]
    assert offered >= set(Expect.__struct_fields__) - {"files_contain"}  # the case has that one


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_tools_are_offered(project, form):
    path = Path(project.policy("cases", "new", "--format", form)["file"])
    assert "pay_invoice" in {label.strip('"') for label in asked(path, "read_file")[1]}


def test_overrides_get_the_same_help(project):
    navin(project, "spec", "init")
    path = project.home / "specs/world.yaml"
    path.write_text(path.read_text().replace("  # min_spared: 10%", "  min_spared: 25%"))
    assert asked(path, "min_spared")[0] == []
    path.write_text(path.read_text().replace("min_spared", "min_spard"))
    messages, offered = asked(path, "min_spard")
    assert ["min_spard" in message for message in messages] == [True]
    assert "min_precision" in offered
