"""The shell and patch tools that come with openai-agents, and its own answers for a tool that failed."""

import asyncio

import agents
from agents.editor import ApplyPatchResult
from agents.testing import ScriptedModel, assistant_message, function_call
from openai.types.responses import ResponseApplyPatchToolCall, ResponseFunctionShellToolCall

from navin.integrations.frameworks.openai_agents import Navin

ENDINGS = {
    "ls": agents.ShellCommandOutput("a.py", outcome=agents.ShellCallOutcome("exit", 0)),
    "frob": agents.ShellCommandOutput(outcome=agents.ShellCallOutcome("exit", 127)),
    "serve": agents.ShellCommandOutput(outcome=agents.ShellCallOutcome("timeout")),
}


class Editor:
    """An editor that can create a file, finds none to update, and fails to delete one."""

    def create_file(self, operation):
        return None

    def update_file(self, operation):
        raise FileNotFoundError(2, "No such file or directory", operation.path)

    def delete_file(self, operation):
        return ApplyPatchResult("failed", "It is in use.")


def shell(*commands):
    fields = {"id": commands[0], "call_id": commands[0], "status": "completed"}
    return ResponseFunctionShellToolCall(type="shell_call", action={"commands": commands}, **fields)


def patch(kind, path):
    fields = {"id": kind, "call_id": kind, "status": "completed"}
    operation = {"type": f"{kind}_file", "path": path} | ({} if kind == "delete" else {"diff": "+a"})
    return ResponseApplyPatchToolCall(type="apply_patch_call", operation=operation, **fields)


def test_they_keep_their_arguments_and_status_and_a_persons_no_leaves_no_row(project):
    project.world("on")
    steps = [
        [shell("ls", "frob"), shell("rm")],
        [shell("serve")],
        *([patch(kind, name)] for kind, name in (("create", "a.py"), ("update", "b.md"), ("delete", "c.go"))),
        [assistant_message("Done.")],
    ]
    tool = agents.ShellTool(
        executor=lambda request: agents.ShellResult([ENDINGS[line] for line in request.data.action.commands]),
        needs_approval=lambda context, action, id_: id_ == "rm",
        on_approval=lambda context, item: {"approve": False},
    )
    agent = agents.Agent("test", model=ScriptedModel(steps), tools=[tool, agents.ApplyPatchTool(Editor())])
    runner = Navin(project.folder)
    with runner.project:
        asyncio.run(runner.run(agent, "Go on.", run_config=agents.RunConfig(tracing_disabled=True)))
    assert [(row["key"], row["cls"]) for row in project.world("log")["rows"]] == [
        ("exec|ls", "ok"),
        ("exec|frob", "not_found"),
        ("exec|serve", "timeout"),
        ("write_file|.py", "changed"),
        ("edit_file|.md", "not_found"),
        ("delete_file|.go", "error"),
    ]


def test_a_failure_that_the_sdk_turns_into_a_sentence_is_no_success(project):
    @agents.function_tool(timeout=0.01)
    async def wait() -> str:
        return await asyncio.Future()

    # The tools of MCP servers get the same handler.
    @agents.function_tool(failure_error_function=agents.default_tool_error_function)
    def fire() -> str:
        raise ValueError("too cold")

    project.world("on")
    steps = [[function_call(name, {}, call_id=name)] for name in ("wait", "fire")]
    agent = agents.Agent(
        "test", model=ScriptedModel([*steps, [assistant_message("Done.")]]), tools=[wait, fire]
    )
    runner = Navin(project.folder)
    with runner.project:
        asyncio.run(runner.run(agent, "Go.", run_config=agents.RunConfig(tracing_disabled=True)))
    rows = project.world("log")["rows"]
    assert [(row["key"], row["cls"]) for row in rows] == [("wait", "timeout"), ("fire", "error")]
