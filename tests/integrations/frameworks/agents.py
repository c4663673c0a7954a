"""Each framework with its own fake model. A run gives what the model saw in each request: instructions and tools."""

import asyncio

import agents
import pydantic_ai
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, SystemMessage
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from navin.integrations.frameworks import langchain, openai_agents
from navin.integrations.frameworks import pydantic_ai as pydantic_adapter

NAVINS = ("world_predict", "policy_next")
OWN = "Be brief."


def run_pydantic_ai(folder, prompt, calls, tools, is_async):
    seen = []
    steps = iter(calls)

    def model(messages, info):
        seen.append((info.instructions, [tool.name for tool in info.function_tools]))
        step = next(steps, None)
        return ModelResponse([ToolCallPart(*step) if step else TextPart("Done.")])

    agent = pydantic_ai.Agent(
        FunctionModel(model), instructions=OWN, tools=tools, capabilities=[pydantic_adapter.Navin(folder)]
    )
    result = asyncio.run(agent.run(prompt)) if is_async else with_a_loop(lambda: agent.run_sync(prompt))
    return seen, str(result.all_messages())


def run_openai_agents(folder, prompt, calls, tools, is_async, **options):
    steps = [[function_call(name, args, call_id=f"c{number}")] for number, (name, args) in enumerate(calls)]
    model = ScriptedModel([*steps, [assistant_message("Done.")]])
    agent = agents.Agent("test", instructions=OWN, model=model, tools=list(map(agents.function_tool, tools)))
    runner = openai_agents.Navin(folder)
    options = {"run_config": agents.RunConfig(tracing_disabled=True), "max_turns": 20} | options
    result = (
        asyncio.run(runner.run(agent, prompt, **options))
        if is_async
        else with_a_loop(lambda: runner.run_sync(agent, prompt, **options))
    )
    seen = [(call.system_instructions, [tool.name for tool in call.tools]) for call in model.calls]
    return seen, str(result.to_input_list())


def run_langchain(folder, prompt, calls, tools, is_async):
    seen = []
    bound = []

    class Model(GenericFakeChatModel):
        def bind_tools(self, tools, **options):
            bound[:] = sorted((tool.name for tool in tools), key=lambda name: name in NAVINS)
            return self

        def _generate(self, messages, *args, **options):
            seen.append(("".join(m.text for m in messages if isinstance(m, SystemMessage)), list(bound)))
            return super()._generate(messages, *args, **options)

    steps = [
        AIMessage("", tool_calls=[{"name": name, "args": args, "id": f"c{n}"}])
        for n, (name, args) in enumerate(calls)
    ]
    agent = create_agent(
        Model(messages=iter([*steps, "Done."])),
        tools,
        system_prompt=OWN,
        middleware=[langchain.Navin(folder)],
    )
    asked = {"messages": [("user", prompt)]}
    result = asyncio.run(agent.ainvoke(asked)) if is_async else agent.invoke(asked)
    assert list(result) == ["messages"]
    return seen, str(result)


def with_a_loop(run):
    """These frameworks leave the loop of a synchronous run open."""
    with asyncio.Runner() as runner:
        runner.get_loop()
        return run()
