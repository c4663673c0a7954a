import random

import pytest

from tests.support import eval_rows
from tests.support.episodes import ROUTINE, episode, noise, routine, two_ways
from tests.support.places import corpus


def found_in(project, episodes):
    report = project.policy("backtest", project.log_of(episodes))
    return {one["text"]: one["goes_with"] for one in report["contrasts"]}


def test_a_contrast_has_its_sizes_and_two_runs_of_one_case_to_open(project):
    runs = routine() + routine(tools=[*ROUTINE, "WebFetch"], reward=0)
    log = project.log_of(runs)
    [found] = [one for one in project.policy("backtest", log)["contrasts"] if one["goes_with"] == "failing"]
    assert (found["kind"], found["actions"], found["p"]) == ("action", ["web_fetch"], 0.001)
    assert (found["failed"], found["passed"]) == ({"with": 40, "runs": 40}, {"with": 0, "runs": 40})
    for pair in found["examples"]:
        opened = [runs[run["line"] - 1] for run in pair.values()]
        assert [(run["case"], run["reward"]) for run in opened] == [(pair["with"]["case"], n) for n in (0, 1)]
    said = project.policy.text("backtest", log)
    assert "associations" in said
    assert f"{log}:{found['examples'][0]['with']['line']}" in said


def test_an_order_and_an_answer_are_contrasts_too(project):
    tests = ("Bash", {"command": "pytest"})
    assert found_in(
        project, routine(tools=["Read", "Edit"]) + routine(tools=["Edit", "Read"], reward=0)
    ).items() & {
        ("`read_file` then `edit_file`", "passing"),
        ("`edit_file` then `read_file`", "failing"),
        ("`edit_file` then `stop`", "passing"),
    }
    found = found_in(project, routine(tools=[tests]) + routine(tools=[(*tests, "Error: 1 failed")], reward=0))
    assert found == {"`run_tests` answering error": "failing", "`run_tests` answering ok": "passing"}


@pytest.mark.parametrize("hard", [[0, 0, 0, 1], [0, 0, 0, 0]])
def test_a_tool_that_only_hard_cases_need_is_no_contrast(project, hard):
    runs = [
        episode(f"{tool}-{case}", [tool], reward, final=f"Done {trial}.")
        for tool, rewards in (("WebFetch", hard), ("Read", [1, 1, 1, 0]))
        for case in range(30)
        for trial, reward in enumerate(rewards)
    ]
    assert found_in(project, runs) == {}


def test_a_few_cases_that_ran_often_count_as_a_few(project):
    runs = [
        episode(case, [["LS"], ["Read"]][case % 2], case % 2, final=f"{n}.")
        for case in range(4)
        for n in range(50)
    ]
    assert found_in(project, runs) == {}


def test_cases_that_ran_once_are_compared_across_cases_and_it_says_so(project):
    log = project.log_of(routine() + routine(100, tools=[*ROUTINE, "LS"], reward=0))
    said = " ".join(project.policy.text("backtest", log).split())
    assert "`list_dir`" in said
    assert "80 runs across cases" in said


def test_suites_are_never_compared_with_each_other(project):
    log = project.log_of(routine(suite="easy") + routine(100, tools=["LS"], reward=0, suite="hard"))
    assert "cannot be compared" in project.policy.text("backtest", log)


def test_the_order_of_the_runs_changes_nothing(project):
    runs = two_ways(cases=8) + noise(0, 6)
    figures = [
        [(one["text"], one["p"]) for one in project.policy("backtest", project.log_of(order))["contrasts"]]
        for order in (runs, random.Random(0).sample(runs, len(runs)))
    ]
    assert figures[0] == figures[1]


@pytest.fixture
def random_rows(project):
    runs = [run | {"case": number // 4} for number, run in enumerate(noise(0, 6, 240))]
    return eval_rows.read(project.log_of(runs)).rows


@pytest.mark.slow
def test_shuffled_rewards_seldom_give_a_contrast(random_rows):
    assert sum(bool(eval_rows.contrasts(eval_rows.shuffled(random_rows, seed))) for seed in range(1000)) <= 70


@pytest.mark.slow
@pytest.mark.parametrize("runs_in_a_case", [1, 2, 4])
def test_a_planted_contrast_is_found(random_rows, runs_in_a_case):
    assert (
        sum(eval_rows.is_found(eval_rows.planted(random_rows, seed, runs_in_a_case)) for seed in range(50))
        >= 45
    )


@pytest.mark.slow
def test_the_public_logs(tmp_path):
    found = {
        name: eval_rows.contrasts(eval_rows.read(corpus(name, tmp_path)).rows)
        for name in ("tau2-airline", "tau-airline", "swe-django")
    }
    assert len(found["tau2-airline"]) >= 5
    assert found["tau-airline"] == []
    assert found["swe-django"] == []
    assert ("`search_onestop_flight`", "failing") in [
        (one["text"], one["goes_with"]) for one in found["tau2-airline"]
    ]
