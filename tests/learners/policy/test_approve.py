"""From eval logs to suggestions in one command."""

import json
import shlex

import pytest

from navin.errors import Refusal
from navin.operations import opening
from navin.operations.policy import policy_approving
from navin.questions import Answer
from tests.support.episodes import FIX, noise, routine
from tests.support.project import Project, run

pytestmark = pytest.mark.slow


def test_the_backtests_one_command_steers_an_empty_project(project):
    [command] = project.policy("backtest", project.log_of(routine(cases=100)))["next"]
    report = project.policy(*shlex.split(command)[3:])
    assert report["live"]
    assert len(report["steps"]) == 8
    assert "`grep`" in project.advice(FIX)


def test_the_steps_that_it_shows_do_the_same_by_hand(project, tmp_path):
    other = Project(tmp_path / "other")
    for step in project.policy("approve", project.log_of(routine(cases=100)), "--yes")["steps"]:
        assert run(*shlex.split(step["command"])[1:], "-p", other.folder).exit_code == 0
    assert other.policy("next", FIX) == project.policy("next", FIX)


def test_it_replaces_a_checkpoint_and_a_frozen_set_of_the_battery(on):
    on.policy("train")
    report = on.policy("approve", on.log_of(routine(cases=100)), "--yes")
    assert [step["command"].split()[3] for step in report["steps"]] == [
        "set",
        "import",
        "freeze",
        "train",
        "set",
    ]
    assert report["active"] == 2
    assert report["live"]
    assert list(report["exam"]["scores"]["suites"]) == ["default"]


def test_it_asks_once_and_a_no_changes_nothing(project, home):
    def answering(word):
        def review(offer, question):
            asked.append((offer["reward"]["verdict"], project.files(), sorted(home.rglob(".navin"))))
            return Answer(word)

        return policy_approving.run(opening.project(project.folder), [log], review=review)

    asked = []
    log = project.log_of(routine(cases=100))
    with pytest.raises(Refusal, match="nothing was changed"):
        answering("no")
    assert answering("yes")["live"]
    assert asked == [("same", {}, [])] * 2


def test_without_a_terminal_it_shows_its_steps_and_stops(project):
    result = project.policy.run("approve", project.log_of(routine(cases=100)), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["error"], len(report["steps"])) == (1, "confirmation_needed", 8)
    assert project.files() == {}


def test_runs_that_would_close_the_gate_change_nothing(steering):
    before = steering.files()
    said = steering.policy.refused("gate_closed", "approve", steering.log_of(noise(0, 6, 900)), "--yes")
    assert "nothing was changed" in said
    assert steering.files() == before


def test_logs_that_cannot_be_used_are_refused_for_their_own_fault(project):
    project.policy.refused("no_reward", "approve", project.folder / "missing.jsonl", "--yes")
    assert "held out so far" in project.policy.refused(
        "radar_down", "approve", project.log_of(routine()), "--yes"
    )
    project.policy.refused(
        "radar_down", "approve", project.log_of(routine(tools=["Grep"], cases=200)), "--yes"
    )
    assert project.files() == {}
