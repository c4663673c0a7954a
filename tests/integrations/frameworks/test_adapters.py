from contextlib import suppress
from functools import partial

import agents
import pytest

import navin
from tests.integrations.frameworks.agents import OWN, run_langchain, run_openai_agents, run_pydantic_ai
from tests.support.calls import history
from tests.support.episodes import FIX, routine
from tests.support.learners import WorldDriver

OWN_TOOLS = ["read_file", "grep", "bash"]


def read_file(path: str) -> str:
    """Reads a file."""
    raise FileNotFoundError(2, "No such file or directory", path)


def grep(pattern: str) -> str:
    """Searches."""
    return "a.py"


def bash(command: str) -> str:
    """Runs a command."""
    return "fine"


@pytest.fixture(params=[run_pydantic_ai, run_openai_agents, run_langchain], ids=lambda run: run.__name__[4:])
def framework(request):
    return request.param


@pytest.fixture
def opened(project):
    with navin.open(project.folder) as opened:
        yield opened


@pytest.fixture(params=[False, True], ids=["sync", "async"])
def run(request, framework, opened):
    return partial(framework, opened, FIX, tools=[read_file, grep, bash], is_async=request.param)


def test_off_it_changes_nothing(run, project):
    seen, _ = run([("grep", {"pattern": "a"})])
    assert seen == [(OWN, OWN_TOOLS)] * 2
    assert not project.home.exists()


def test_results_and_exceptions_are_observed(run, project, opened):
    project.world("on")
    with suppress(FileNotFoundError):  # two of the frameworks let it end the run
        run([("grep", {"pattern": "a"}), ("grep", {}), ("read_file", {"path": "gone.py"})])
    opened.flush()
    rows = project.world("log")["rows"]
    assert [(row["key"], row["cls"]) for row in rows] == [
        ("grep", "ok"),
        ("grep", "error"),
        ("read_file|.py", "not_found"),
    ]
    assert len({row["session"] for row in rows}) == 1


def test_a_call_to_an_unknown_tool_is_observed_once(run, project, opened):
    project.world("on")
    run([("deploy", {}), ("grep", {"pattern": "a"})])
    opened.flush()
    rows = project.world("log")["rows"]
    assert [(row["key"], row["cls"]) for row in rows] == [("deploy", "not_found"), ("grep", "ok")]


def test_advice_and_the_tool_come_and_leave_with_a_cut(run, project):
    project.go_live(history())
    predict = "world_predict", {"tool": "bash", "args": {"command": "python a.py"}}
    WorldDriver(project).act(9, as_advised=False)
    seen, said = run([predict, ("bash", {"command": "python a.py"}), predict])
    instructions, tools = seen[0]
    assert instructions.startswith(OWN)
    assert "Use `python3`" in instructions
    assert tools == [*OWN_TOOLS, "world_predict"]
    assert said.count("p_useless") == 1
    assert seen[-1] == (OWN, OWN_TOOLS)
    assert "advise_cut" in project.world.events()


def test_each_request_holds_only_the_latest_suggestion(run, project):
    project.start_policy(battery="off")
    project.teach_policy(routine())
    project.policy("set", "steer", "on")
    seen, _ = run([("grep", {"pattern": "a"})])
    assert [(text.split("`")[1::2], tools[-1]) for text, tools in seen] == [
        (["grep"], "policy_next"),
        (["read_file"], "policy_next"),
    ]
    assert project.policy("status")["live_window"] == {"outcomes": 2, "right": 1}


def test_a_callers_own_hooks_and_filter_still_run(project):
    heard = []

    class Hooks(agents.RunHooks):
        async def on_agent_start(self, context, agent):
            heard.append("start")

        async def on_tool_end(self, context, agent, tool, result):
            heard.append(result)

    def shout(data):
        data.model_data.instructions = "LOUD"
        return data.model_data

    project.go_live(history())
    config = agents.RunConfig(tracing_disabled=True, call_model_input_filter=shout)
    seen, _ = run_openai_agents(
        project.folder, FIX, [("grep", {"pattern": "a"})], [grep], True, hooks=Hooks(), run_config=config
    )
    assert heard == ["start", "a.py"]
    assert seen[0][0].startswith("LOUD\nnavin: ")
