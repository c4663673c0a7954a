"""`await Navin(".").run(agent, prompt)`, in place of `Runner.run`; likewise `run_sync` and `run_streamed`."""

import dataclasses
import inspect
import json
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from agents import (
    Agent,
    ApplyPatchTool,
    FunctionTool,
    LocalShellTool,
    RunConfig,
    RunHooks,
    Runner,
    RunResult,
    RunResultStreaming,
    ShellTool,
)
from agents.run_config import CallModelData, ModelInputData, ToolErrorFormatterArgs

from navin.calls.call import arguments, result_text
from navin.generated.calls.log_words import HANDLED_FAILURE
from navin.integrations.api.project import Project
from navin.integrations.frameworks.common import Place, finish, live_names, opened
from navin.integrations.frameworks.openai_agents_tools import BuiltInCalls
from navin.runtime.telling import joined
from navin.runtime.tools import Tool
from navin.transcripts.logs.values import mappings


class Navin:
    """A runner that records an agent's tool calls, and adds navin's advice and live tools to its requests."""

    def __init__(self, project: Place = ".") -> None:
        self.project = opened(project)

    async def run(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        with self._prepared(starting_agent, input, options) as prepared:
            return await Runner.run(**prepared)

    def run_sync(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        with self._prepared(starting_agent, input, options) as prepared:
            return Runner.run_sync(**prepared)

    def run_streamed(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResultStreaming:
        with self._prepared(starting_agent, input, options) as prepared:
            return Runner.run_streamed(**prepared)

    @contextmanager
    def _prepared(self, agent: Agent[Any], input: Any, options: dict[str, Any]) -> Iterator[dict[str, Any]]:
        given = options.get("run_config") or {}
        config = RunConfig(**given) if isinstance(given, dict) else given
        session_id = getattr(options.get("session"), "session_id", config.group_id)
        name = options.get("conversation_id") or session_id
        run = _Run(self.project, name or secrets.token_hex(8), options.get("hooks") or RunHooks(), config)
        run.session.begin_turn(_last_prompt(input))

        own = {tool.name: self._tool(tool) for tool in self.project.tools(live_only=False)}
        tools = [*(tool for tool in agent.tools if tool.name not in own), *own.values()]
        config = dataclasses.replace(
            config,
            call_model_input_filter=run.advise,
            tool_error_formatter=run.note_error,
            tool_not_found_behavior="return_error_to_model",  # a tool that has just left must not end the run
        )
        try:
            yield options | {
                "starting_agent": agent.clone(tools=tools),
                "input": input,
                "hooks": run,
                "run_config": config,
            }
        except Exception as error:
            run.note_crash(error)
            raise

    def _tool(self, tool: Tool) -> FunctionTool:
        async def invoke(context: object, given: str) -> str:
            return json.dumps(tool(dict(arguments(given))))

        return FunctionTool(
            tool.name,
            tool.description,
            tool.parameters,
            invoke,
            strict_json_schema=False,
            is_enabled=lambda context, agent: tool.name in live_names(self.project),
        )


def _last_prompt(input: Any) -> str:
    if isinstance(input, str):
        return input
    prompts = [item.get("content") for item in mappings(input) if item.get("role") == "user"]
    return result_text(prompts[-1]) if prompts else ""


class _Run(RunHooks[Any]):
    """One run's hooks and filters. The caller's own still run."""

    def __init__(self, project: Project, name: str, theirs: RunHooks[Any], config: RunConfig) -> None:
        self.session = project.session(name)
        self._project = project
        self._theirs = theirs
        self._config = config
        self._running: dict[object, tuple[str, object, float]] = {}
        self._errors: dict[object, Exception] = {}
        self._built_in = BuiltInCalls()
        self._built_in_tools: set[str] = set()  # those that ran since the last request
        self._built_in_context: Any = None
        for hook in dir(theirs):
            if hook.startswith("on_") and hook not in vars(_Run):
                setattr(self, hook, getattr(theirs, hook))

    async def on_tool_start(self, context: Any, agent: Any, tool: Any) -> None:
        if isinstance(tool, ShellTool | LocalShellTool | ApplyPatchTool):
            self._built_in_context = context
            self._built_in_tools.add(tool.name)
        else:
            asked = tool.name, getattr(context, "tool_arguments", None), time.monotonic()
            self._running[getattr(context, "tool_call_id", None)] = asked
        await self._theirs.on_tool_start(context, agent, tool)

    async def on_tool_end(self, context: Any, agent: Any, tool: Any, result: object) -> None:
        id_ = getattr(context, "tool_call_id", None)
        self._observe(id_, self._errors.pop(id_, result))
        await self._theirs.on_tool_end(context, agent, tool, result)

    async def on_llm_end(self, context: Any, agent: Any, response: Any) -> None:
        self._built_in.note(response.output)
        await self._theirs.on_llm_end(context, agent, response)

    async def on_agent_end(self, context: Any, agent: Any, output: Any) -> None:
        finish(self._project, self.session, output)
        await self._theirs.on_agent_end(context, agent, output)

    async def advise(self, data: CallModelData[Any]) -> ModelInputData:
        self._observe_built_in(data.model_data.input)
        theirs = self._config.call_model_input_filter
        request: ModelInputData = await _awaited(theirs(data)) if theirs else data.model_data
        advice = self.session.advice()
        if not advice:
            return request
        return ModelInputData(request.input, joined(request.instructions or "", advice))

    async def note_error(self, failure: ToolErrorFormatterArgs[Any]) -> str | None:
        """Only here does an exception show; `on_tool_end` gets a stock sentence."""
        if failure.error:
            self._errors[failure.call_id] = failure.error
        elif failure.kind == "tool_not_found":
            self.session.observe(failure.tool_name, None, failure.default_message, is_error=True)
        theirs = self._config.tool_error_formatter
        message: str | None = await _awaited(theirs(failure)) if theirs else None
        return message

    def note_crash(self, error: Exception) -> None:
        """Records a tool whose exception ended the run. If several were running, the one at fault is not known."""
        if len(self._running) == 1:
            self._observe(next(iter(self._running)), error.__cause__ or error)

    def _observe_built_in(self, request: list[Any]) -> None:
        tools = self._built_in_tools
        if not tools:
            return
        self._built_in_tools = set()
        for id_, answer in self._built_in.answered(request):
            if all(self._built_in_context.is_tool_approved(tool, id_) is not False for tool in tools):
                self.session.observe(*answer)

    def _observe(self, id_: object, result: object) -> None:
        if running := self._running.pop(id_, None):
            name, args, started = running
            has_failed = isinstance(result, str) and bool(HANDLED_FAILURE.search(result))
            self.session.observe(name, args, result, has_failed, ms=(time.monotonic() - started) * 1000)


async def _awaited(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value
