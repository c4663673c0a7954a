"""Runs of random actions must not open the gate."""

import random

import pytest

from navin.generated.policy.flags import Flags
from navin.lifecycle import dry_run
from navin.operations import opening
from tests.support import eval_rows
from tests.support.episodes import FIX, episode, noise, routine


def tried(project, episodes):
    return dry_run.run(
        opening.policy(project.folder), eval_rows.read(project.log_of(episodes)).rows, Flags()
    ).tests


@pytest.mark.parametrize("actions", [2, 6])
@pytest.mark.slow
def test_random_actions_open_at_most_one_gate_in_a_hundred(project, actions):
    reports = [tried(project, noise(seed, actions)) for seed in range(100)]
    assert sum(report["exam"] is not None for report in reports) > 75
    assert sum(report["gate"]["open"] for report in reports) <= 1


def test_a_routine_opens_it(project):
    assert tried(project, routine())["gate"]["open"]


@pytest.mark.slow
def test_a_world_model_that_gives_each_action_away_opens_no_gate(project):
    """Each tool has an answer of its own, so the class that is expected of a call names its tool."""
    results = ["text", "Error: file not found", "Error: permission denied", "Error: timed out"]
    tools = [(f"tool_{number}", {}, result) for number, result in enumerate(results)]
    for seed in range(20):
        rng = random.Random(seed)
        runs = [episode(f"{seed}-{n}", rng.choices(tools, k=rng.randint(1, 9)), 1, FIX) for n in range(100)]
        report = project.policy("backtest", project.log_of(runs))
        assert report["radar"]["up"]
        assert report["gate"]["open"] is False
        assert report["folds"]["scores"]["head"]["accuracy"] < 0.3
