"""What the world model's expectations change in the policy."""

import pytest

import navin
from tests.support.calls import bash, history, tool
from tests.support.episodes import FIX, routine
from tests.support.radar import BLOCKED, blocked_fetch, teach_two_failures

FETCH = ("WebFetch", {"url": "https://example.com/a"})
TESTS = ("Bash", {"command": "tox"})


def steer(project, trap, tools):
    project.learn(history(trap))
    project.policy("on")
    project.policy("set", "battery", "off")
    project.teach_policy(routine(tools=[*tools, "Grep", "Read", "Edit"]))
    project.policy("set", "steer", "on")


@pytest.mark.parametrize(
    ("trap", "first", "action"),
    [
        (blocked_fetch, FETCH, "web_fetch"),
        (lambda rng: [bash("tox", "tox: command not found", 127)] * 2, TESTS, "run_tests"),
    ],
)
def test_an_action_that_is_expected_to_be_useless_is_never_suggested(project, trap, first, action):
    steer(project, trap, [first])
    answer = project.policy("next", FIX)
    assert answer["p"][action] > 0.9
    assert answer["action"] != action
    assert answer["confident"] is False
    assert answer["useless"] == [action]
    assert f"expects `{action}` to be useless" in answer["reasons"][0]
    assert project.advice(FIX) == ""
    assert project.policy("status")["ab"]["scores"]["suggestions"] == 40


def test_it_is_suggested_again_once_it_works(project):
    steer(project, blocked_fetch, [FETCH])
    with navin.open(project.folder) as opened:
        assert "web_fetch" not in opened.session("a").begin_turn(FIX)
        project.observe([tool("WebFetch", **FETCH[1])] * 3)
        assert "`web_fetch`" in opened.session("b").begin_turn(FIX)


def test_an_action_that_only_sometimes_fails_or_that_gives_errors_is_suggested(project):
    steer(
        project, lambda rng: [bash("tox", "1 failed", 1), bash("tox", "tox: command not found", 127)], [TESTS]
    )
    assert "`run_tests`" in project.advice(FIX)


def test_the_backtest_names_what_it_would_never_suggest(project):
    report = project.policy(
        "backtest", project.log_of(routine(tools=[(*FETCH, BLOCKED), "Read", "Edit"], cases=100))
    )
    assert (report["radar"]["from"], report["radar"]["useless"]) == ("logs", ["web_fetch"])
    assert not project.home.exists()


def test_a_failure_that_was_foreseen_is_told_from_one_that_was_not(project):
    log = teach_two_failures(project)
    report = project.policy("backtest", log)
    assert report["folds"]["scores"]["head"]["log_loss"] < report["radar"]["log_loss_without"]

    def after(host):
        with navin.open(project.folder) as opened:
            opened.session(host).begin_turn(FIX)
            return opened.session(host).observe(
                "WebFetch", {"url": f"https://{host}/a"}, BLOCKED, is_error=True
            )

    assert "`grep`" in after("closed.example")
    assert "`list_dir`" in after("open.example")
