import threading

import pytest
from jsonschema import validate

import navin
from tests.support.calls import history
from tests.support.episodes import FIX, ROUTINE, routine


def turn(session, tools=ROUTINE, prompt=FIX, final="Done."):
    said = [session.begin_turn(prompt), *(session.observe(tool, {}, "text") for tool in tools)]
    session.end_turn(final)
    return said


def actions_in(said):
    return [text.split("`")[1] if text else None for text in said]


def test_each_step_gets_the_next_action_and_a_new_task_starts_anew(steering):
    with navin.open(steering.folder) as project:
        for _ in range(2):
            assert actions_in(turn(project.session("s"))) == ["grep", "read_file", "edit_file", "stop"]
    assert steering.policy("status")["live_window"] == {"outcomes": 8, "right": 8}


def test_what_was_learned_in_one_agent_applies_in_another(steering):
    with navin.open(steering.folder) as project:
        project.session("s").begin_turn(FIX)
        assert "`read_file`" in project.session("s").observe("shell", {"command": ["rg", "parse"]}, "a.py")


def test_bookkeeping_is_no_action(steering):
    with navin.open(steering.folder) as project:
        said = turn(project.session("s"), ["TodoWrite", "policy_next", "Grep"])
    assert actions_in(said) == ["grep", None, None, "read_file"]


@pytest.mark.parametrize("prompt", ["", "Cancel my booking."])
def test_an_intent_without_passed_runs_gets_nothing(steering, prompt):
    with navin.open(steering.folder) as project:
        assert turn(project.session("s"), prompt=prompt) == [""] * 4
    assert steering.policy("status")["live_window"]["outcomes"] == 0


def test_an_action_of_failed_runs_alone_is_one_to_avoid(own):
    blind = routine(100, 5, ["Write"], reward=0, split="train")
    own.teach_policy(
        routine() + blind + routine(200, 9, reward=0) + routine(300, 1, ["LS"], reward=0, split="train")
    )
    own.policy("set", "steer", "on")
    advice = own.advice(FIX)
    assert actions_in(advice.splitlines()) == ["grep", "write_file"]
    assert "avoid `write_file`" in advice
    assert "only failed runs" in own.policy.text("next", FIX)


def test_the_tool_and_the_command_give_the_same_answer(steering):
    tool = steering.tools()["policy_next"]
    asked = {"prompt": FIX, "prev": ["Grep", "read_file:OK"]}
    validate(asked, tool.parameters)
    answer = tool(asked)
    assert answer | {"misread": None} == steering.policy("next", FIX, "--prev", "grep:ok", "--prev", "Read")
    assert answer["action"] == "edit_file"
    assert answer["confident"]
    assert answer["evidence"][0]["counts"]["edit_file"] == 30
    assert [tool(prompt=3)["error"], tool(FIX, ["grep:fine"])["error"]] == ["usage", "usage"]
    steering.policy("off")
    assert tool(asked)["error"] == "gate_closed"


def test_a_chat_is_never_a_trajectory(steering):
    before = steering.policy("log", "-n", 1000)
    with navin.open(steering.folder) as project:
        turn(project.session("s"), prompt="Fix the zeppelin, thanks!", final="The zeppelin flies.")
    assert steering.policy("log", "-n", 1000) == before
    assert not any(b"zeppelin" in content for content in steering.files().values())


def test_both_learners_speak_through_one_session(steering):
    steering.world("import", steering.log_of(history(first=20)))
    steering.world("freeze", "--yes")
    steering.world("set", "advise", "on")
    warning, suggestion = steering.advice(FIX).splitlines()
    assert "python3" in warning
    assert "python3" not in suggestion
    assert list(steering.tools()) == ["world_predict", "policy_next"]


def test_a_host_that_keeps_context_does_not_hear_a_line_twice(steering):
    with navin.open(steering.folder) as project:
        session = project.session("s", keeps_context=True)
        assert actions_in([session.begin_turn(FIX), session.begin_turn(FIX)]) == ["grep", None]


@pytest.mark.parametrize("name", ["policy.json", "policy/active.json", "policy/live.jsonl", "policy/turns"])
def test_the_policys_files_never_raise_into_the_agent(steering, name):
    (steering.home / name).unlink(missing_ok=True)
    (steering.home / name).mkdir()
    with navin.open(steering.folder) as project:
        assert all(isinstance(text, str) for text in turn(project.session("s")))
    assert steering.world("log", "-n", 1)["rows"][0]["tool"] == "edit_file"


def test_the_policy_does_not_go_on_without_its_radar(project):
    assert "world model is off" in project.policy.refused("radar_down", "on")
    assert not project.home.exists()
    project.world("on")
    assert "needs a trained world model; run `navin agi world import`" in project.policy.refused(
        "radar_down", "on"
    )


def test_a_radar_that_goes_down_suspends_and_keeps_the_switches(steering):
    steering.world("set", "confidence_threshold", "0.9")
    status = steering.policy("status")
    assert status["enabled"]
    assert status["steer"]
    assert status["gate"]["open"] is False
    assert (steering.advice(FIX), steering.tools()) == ("", {})
    steering.policy.refused("radar_down", "train")
    steering.world("run")
    assert steering.advice(FIX)


def test_training_starts_by_itself_after_enough_turns_and_then_rests(on):
    def chat(turns):
        with navin.open(on.folder) as project:
            for _ in range(turns):
                turn(project.session("s"), [])
        for thread in threading.enumerate():
            if thread.name == "navin-reaper":
                thread.join()
        return [event["actor"] for event in on.policy("journal")["events"] if event["event"] == "trained"]

    on.policy("set", "train", "on")
    on.policy("set", "train_every", "3")
    assert [chat(2), chat(1), chat(3)] == [[], ["auto"], ["auto"]]
    assert "under 15 minutes" in on.policy("run")["reasons"][0]
