"""`Agent(model, capabilities=[Navin(".")])`"""

import copy
import time
from collections.abc import Callable
from typing import Any, Self

from pydantic_ai import AgentRunResult, FunctionToolset, RunContext, Tool
from pydantic_ai.capabilities import AbstractCapability, WrapToolExecuteHandler
from pydantic_ai.exceptions import ApprovalRequired, CallDeferred
from pydantic_ai.messages import ToolCallPart, ToolReturnPart
from pydantic_ai.models import ModelRequestContext
from pydantic_ai.toolsets import AbstractToolset

from navin.integrations.frameworks.common import Place, finish, live_names, opened


class Navin(AbstractCapability[Any]):
    """A capability that records an agent's tool calls, and adds navin's advice and live tools to its requests."""

    def __init__(self, project: Place = ".") -> None:
        self.project = opened(project)
        self._session = self.project.session("")

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        own = copy.copy(self)
        own._session = self.project.session(str(ctx.conversation_id or ctx.run_id))
        return own

    def get_instructions(self) -> Callable[[RunContext[Any]], str | None]:
        return lambda ctx: self._session.advice() or None

    def get_toolset(self) -> AbstractToolset[Any]:
        tools: list[Tool[Any]] = [
            Tool.from_schema(tool.function, tool.name, tool.description, tool.parameters)
            for tool in self.project.tools(live_only=False)
        ]
        return FunctionToolset(tools).filtered(lambda ctx, tool: tool.name in live_names(self.project))

    async def before_run(self, ctx: RunContext[Any]) -> None:
        parts = [ctx.prompt] if isinstance(ctx.prompt, str) else ctx.prompt or []
        self._session.begin_turn("\n".join(part for part in parts if isinstance(part, str)))

    async def after_run(self, ctx: RunContext[Any], *, result: AgentRunResult[Any]) -> AgentRunResult[Any]:
        finish(self.project, self._session, result.output)
        return result

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        """A call to an unknown tool reaches no tool hook. Only the answer for the model shows it."""
        for part in request_context.messages[-1].parts:
            if isinstance(part, ToolReturnPart) and part.retry and part.retry.cause == "unknown_tool":
                self._session.observe(part.tool_name, None, part.content, is_error=True)
        return request_context

    async def on_tool_validate_error(
        self, ctx: RunContext[Any], *, call: ToolCallPart, error: Exception, **_: Any
    ) -> Any:
        self._session.observe(call.tool_name, call.args, f"Invalid arguments: {error}", is_error=True)
        raise error

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        args: Any,
        handler: WrapToolExecuteHandler,
        **_: Any,
    ) -> Any:
        started = time.monotonic()

        def observe(result: object) -> None:
            shown = getattr(result, "return_value", result)
            self._session.observe(call.tool_name, call.args, shown, ms=(time.monotonic() - started) * 1000)

        try:
            result = await handler(args)
        except (ApprovalRequired, CallDeferred):
            raise  # the tool has not answered yet
        except Exception as error:
            observe(error)
            raise
        observe(result)
        return result
