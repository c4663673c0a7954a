"""`create_agent(model, tools, middleware=[Navin(".")])`"""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest
from langchain.agents.middleware.types import PrivateStateAttr, ToolCallRequest
from langchain_core.messages import HumanMessage, SystemMessage, ToolMessage
from langchain_core.tools import StructuredTool
from langgraph.errors import GraphBubbleUp
from langgraph.runtime import Runtime

from navin.integrations.api.session import Session
from navin.integrations.frameworks.common import Place, finish, live_names, opened


class _State(AgentState[Any]):
    """The agent's state, with the name of navin's session for this run."""

    navin_session: NotRequired[Annotated[str, PrivateStateAttr]]


class Navin(AgentMiddleware[_State, Any]):
    """Middleware that records an agent's tool calls, and adds navin's advice and live tools to its requests."""

    state_schema = _State

    def __init__(self, project: Place = ".") -> None:
        self.project = opened(project)
        self.tools = [
            StructuredTool(
                name=tool.name, description=tool.description, args_schema=tool.parameters, func=tool.function
            )
            for tool in self.project.tools(live_only=False)
        ]

    def before_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        messages = state["messages"]
        thread = runtime.execution_info and runtime.execution_info.thread_id
        name = str(thread or next((message.id for message in messages), ""))
        prompts = [message.text for message in messages if isinstance(message, HumanMessage)]
        self.project.session(name).begin_turn(prompts[-1] if prompts else "")
        return {"navin_session": name}

    def after_agent(self, state: _State, runtime: Runtime[Any]) -> None:
        messages = state["messages"]
        finish(self.project, self._session(state), messages[-1].text if messages else "")

    def wrap_model_call(self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Any]) -> Any:
        return handler(self._advised(request))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[Any]]
    ) -> Any:
        return await handler(self._advised(request))

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        with self._observing(request) as observed:
            return observed(handler(request))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        with self._observing(request) as observed:
            return observed(await handler(request))

    def _session(self, state: Any) -> Session:
        return self.project.session(state.get("navin_session", ""))

    def _advised(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        hidden = {tool.name for tool in self.tools} - live_names(self.project)
        request = request.override(
            tools=[tool for tool in request.tools if getattr(tool, "name", None) not in hidden]
        )
        if not (advice := self._session(request.state).advice()):
            return request
        system = request.system_message or SystemMessage("")
        own = system.content
        content = (
            f"{own}\n\n{advice}".lstrip()
            if isinstance(own, str)
            else [*own, {"type": "text", "text": advice}]
        )
        return request.override(system_message=system.model_copy(update={"content": content}))

    @contextmanager
    def _observing(self, request: ToolCallRequest) -> Iterator[Callable[[Any], Any]]:
        call = request.tool_call
        started = time.monotonic()

        def observed(answer: Any) -> Any:
            is_message = isinstance(answer, ToolMessage)
            result = answer.content if is_message else answer
            failed = is_message and answer.status == "error"
            self._session(request.state).observe(
                call["name"], call["args"], result, failed, ms=(time.monotonic() - started) * 1000
            )
            return answer

        try:
            yield observed
        except GraphBubbleUp:
            raise  # an interrupt is no answer
        except Exception as error:
            observed(error)
            raise
